"""The quick half of a spoken conversation: it listens, asks the floor and hands work on.

It touches no device and reads no clock. Whatever has audio calls `hear` and `speak` for each
block, whether that is a sound card, a telephone line or a test running faster than real time.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future
from typing import Any

import numpy as np

from sds.audio import BLOCK, MS, RATE, Samples, silence
from sds.audio.echo import EchoGuard
from sds.audio.playback import Playback
from sds.audio.speech import LEAD_IN, SHORTEST_SPEECH, Sound, SpeechDetector
from sds.audio.vad import VoiceDetector
from sds.floor.endings import Ending
from sds.floor.floor import Floor
from sds.floor.rules import Do, Phase
from sds.voice.responder import Responder

FEED_EVERY = 200 * MS  # for recognisers that work while the user speaks
LONGEST_KEPT_PAUSE = 600 * MS  # more silence would only give a recogniser room to imagine words
LONGEST_ECHO = 700 * MS  # a voice that stops this soon after the reply is held may be our own


class Loop:
    def __init__(
        self,
        responder: Responder,
        detector: VoiceDetector,
        worker: Executor,  # runs one job at a time, in order
        *,
        push_to_talk: bool = False,
        interruptible: bool = True,
        chores: Iterable[Callable[[], None]] = (),  # short jobs for idle moments
    ) -> None:
        self.floor = Floor()
        self.muted = self._push_to_talk = push_to_talk
        self._responder, self._worker = responder, worker
        self._guard = EchoGuard(interruptible=interruptible)
        self._detector = SpeechDetector(detector)
        self._chores = deque(chores)
        self._jobs: deque[Future[Any]] = deque()
        self._draft: Future[Ending | None] | None = None
        self._wanted = threading.Event()  # cleared when the draft under way is discarded
        self._unfed: list[Samples] = []
        self._beyond_doubt = 0  # how much of the turn's speech cannot have been an echo
        self._start(responder.open)

    def speak(self, length: int) -> Samples:
        """The next samples for the loudspeaker. Any thread may call this."""
        return self._playback.pull(length)

    def hear(self, near: Samples, far: Samples) -> None:
        """Take a block from the microphone, with the block that was played meanwhile."""
        block = self._guard.clean(near, far)
        if self.muted or (self._playback.urgent and self.floor.phase is Phase.SPEAKING):
            block = silence(BLOCK)
        sound = self._detector.classify(block)
        self._keep(block)
        self._collect()
        patience_s = None if self.muted else self._responder.state.patience_s
        self._obey(self.floor.hear(sound, None if patience_s is None else int(patience_s * RATE)))
        if sound is Sound.SPEECH:
            self._guard.user_spoke()
            self._beyond_doubt += BLOCK * self._guard.beyond_doubt
        if self.floor.phase is Phase.LISTENING and len(self._unfed) * BLOCK >= FEED_EVERY:
            self._feed()
        elif self.floor.phase is Phase.WAITING and self._chores and not self._jobs:
            self._submit(self._chores.popleft())

    def toggle_mute(self) -> None:
        self.muted = not self.muted

    def _collect(self) -> None:
        """Tell the floor of the work that has ended."""
        while self._jobs and self._jobs[0].done():
            self._jobs.popleft().result()  # a job's exception is raised here
        if self._draft and self._draft.done():
            draft, self._draft = self._draft, None
            self._obey(self.floor.prepared(draft.result()))
        if self._playback.finished:
            self._obey(self.floor.finished())

    def _obey(self, commands: Iterable[Do]) -> None:
        for command in commands:
            match command:
                case Do.HOLD:
                    self._playback.hold()
                case Do.RESUME:
                    self._playback.resume()
                case Do.OPEN_TURN:
                    self._beyond_doubt = 0
                    self._submit(self._responder.begin_turn, self._playback)
                case Do.PREPARE:
                    self._feed()
                    self._wanted = threading.Event()
                    self._wanted.set()
                    doubt = self._beyond_doubt < SHORTEST_SPEECH // 2
                    self._draft = self._submit(self._responder.prepare, doubt, self._wanted.is_set)
                case Do.DISCARD:
                    self._wanted.clear()
                    self._draft = None
                case Do.FORGET_TURN:
                    self._close_turn()
                case Do.ANSWER:
                    self._close_turn()
                    self.muted |= self._push_to_talk
                    self._start(self._responder.answer, self.floor.pause)
                case Do.PROMPT:
                    self.muted |= self._push_to_talk
                    self._start(self._responder.prompt)

    def _close_turn(self) -> None:
        self._unfed.clear()
        if not self._playback.finished and self.floor.spoken < LONGEST_ECHO:
            self._guard.measure_again()

    def _keep(self, block: Samples) -> None:
        """Between turns, only the lead-in to the next one is kept."""
        self._unfed.append(block)
        between_turns = self.floor.phase in (Phase.WAITING, Phase.SPEAKING)
        del self._unfed[: -(LEAD_IN if between_turns else LONGEST_KEPT_PAUSE) // BLOCK]

    def _feed(self) -> None:
        if self._unfed:
            self._submit(self._responder.feed, np.concatenate(self._unfed))
            self._unfed = []

    def _start(self, speak: Callable[..., None], *arguments: object) -> None:
        self._playback = Playback()
        self._submit(speak, self._playback, *arguments)

    def _submit(self, job: Callable[..., Any], *arguments: object) -> Future[Any]:
        self._jobs.append(self._worker.submit(job, *arguments))
        return self._jobs[-1]
