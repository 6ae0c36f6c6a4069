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

from sds import plugins
from sds.agent import Exchange
from sds.audio import BLOCK, MS, RATE, Samples, silence
from sds.audio.echo import EchoGuard
from sds.audio.playback import Playback
from sds.audio.speech import LEAD_IN, SHORTEST_SPEECH, Sound, SpeechDetector
from sds.floor.floor import Floor
from sds.floor.rules import Do, Phase
from sds.floor.waiting import Cues
from sds.turn import TurnRecord
from sds.voice.engines import Engines
from sds.voice.responder import Responder

READ_EVERY = 600 * MS  # while the user speaks, so that little is left to recognise at the end
LONGEST_ECHO = 700 * MS  # a voice that stops this soon after the reply is held may be our own


class Loop:
    """One conversation. `speak` and `toggle_mute` are for any thread, and the rest for one."""

    def __init__(
        self,
        engines: Engines,
        worker: Executor,  # runs one job at a time, in order
        report: Callable[[TurnRecord], None],  # called by the worker, as each reply starts
        opening: Exchange | None = None,  # in place of the domain's own
        *,
        push_to_talk: bool = False,
        interruptible: bool = True,
        spare: Callable[[], bool] = lambda: True,  # whether there is processor time to spare
    ) -> None:
        self.floor = Floor()
        self.muted = self._push_to_talk = push_to_talk
        self._responder, self._worker = Responder(engines, report, opening), worker
        self._guard = EchoGuard(interruptible=interruptible)
        self._detector = SpeechDetector(plugins.create("vad", engines.vad))
        self._jobs: deque[Future[Any]] = deque()
        self._draft: Future[Cues | None] | None = None
        self._wanted = threading.Event()  # cleared when the draft under way is discarded
        self._unfed: list[Samples] = []
        self._beyond_doubt = 0  # how much of the turn's speech cannot have been an echo
        self._typed, self._spare = "", spare
        self._start(self._responder.open)

    @property
    def latest(self) -> Exchange:
        """The one whose record was last reported."""
        return self._responder.latest

    def speak(self, length: int) -> Samples:
        """The next samples for the loudspeaker."""
        return self._playback.pull(length)

    def hear(self, near: Samples, far: Samples) -> None:
        """Take a block from the microphone, with the block that was played meanwhile."""
        block = self._guard.clean(near, far)
        if self.muted or (self._playback.urgent and self.floor.phase is Phase.SPEAKING):
            block = silence(BLOCK)
        sound = self._detector.classify(block)
        self._keep(block)
        self._collect()
        patience_s = None if self.muted else self.latest.state.patience_s
        patience = None if patience_s is None else int(patience_s * RATE)
        self._obey(self.floor.hear(sound, patience, thrifty=not self._spare()))
        if sound is Sound.SPEECH:
            self._guard.user_spoke()
            self._beyond_doubt += BLOCK * self._guard.beyond_doubt
            if len(self._unfed) * BLOCK >= READ_EVERY and not self._jobs and self._spare():
                self._feed()
                self._submit(self._responder.keep_up)

    def type(self, text: str) -> None:
        """Take a whole turn from a keyboard or a keypad."""
        self._typed = text
        self._obey(self.floor.typed())

    def toggle_mute(self) -> None:
        self.muted = not self.muted

    def close(self) -> None:
        """End the conversation. The worker still has a job to do."""
        self._obey([Do.DISCARD, Do.SETTLE])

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
                    self._suspect_echo()
                case Do.ANSWER:
                    self._suspect_echo()
                    self._reply(self._responder.answer, self.floor.pause)
                case Do.ANSWER_TEXT:
                    self._submit(self._responder.begin_turn, self._playback)
                    self._reply(self._responder.answer_text, self._typed)
                case Do.PROMPT:
                    self._reply(self._responder.prompt)
                case Do.SETTLE:
                    self._submit(self._responder.settle)

    def _suspect_echo(self) -> None:
        if not self._playback.finished and self.floor.spoken < LONGEST_ECHO:
            self._guard.suspect()

    def _keep(self, block: Samples) -> None:
        """Only the end of a silence is kept: more would give a recogniser room to imagine words."""
        self._unfed.append(block)
        if self.floor.phase is not Phase.LISTENING:
            del self._unfed[: -LEAD_IN // BLOCK]

    def _feed(self) -> None:
        if self._unfed:
            self._submit(self._responder.feed, np.concatenate(self._unfed))
            self._unfed = []

    def _reply(self, job: Callable[..., None], *arguments: object) -> None:
        self.muted |= self._push_to_talk
        self._start(job, *arguments)

    def _start(self, job: Callable[..., None], *arguments: object) -> None:
        self._playback = Playback()
        self._submit(job, self._playback, *arguments)

    def _submit(self, job: Callable[..., Any], *arguments: object) -> Future[Any]:
        self._jobs.append(self._worker.submit(job, *arguments))
        return self._jobs[-1]
