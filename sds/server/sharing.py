"""Calls take turns with the large models.

One run uses every core and tens of megabytes, so several at once would only finish later and
multiply the memory. Each model has a thread of its own, whose heap the next run reuses.
"""

from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import dataclass, replace

from sds.agent import Agent
from sds.asr import Recogniser, Utterance
from sds.audio import Samples
from sds.turn import Expectation, Transcript
from sds.voice.engines import Engines
from sds.voice.speaker import Speaker


class Shared:
    def __init__(self, engines: Engines) -> None:
        self._engines = engines
        self._ear, self._mouth = ThreadPoolExecutor(1, "asr"), ThreadPoolExecutor(1, "tts")

    def for_call(self, agent: Agent) -> Engines:
        recogniser = _Recogniser(self._engines.recogniser, self._ear)
        speaker = _Speaker(self._engines.speaker, self._say_in_turn)
        return replace(self._engines, agent=agent, recogniser=recogniser, speaker=speaker)

    def _say_in_turn(self, clause: str, pace: float) -> Samples:
        def say() -> Samples:
            self._ear.submit(lambda: None).result()  # those who wait in silence come first
            return self._engines.speaker.say(clause, pace)

        return self._mouth.submit(say).result()


@dataclass(frozen=True)
class _Recogniser:
    recogniser: Recogniser
    queue: Executor

    def listen(self, expectation: Expectation) -> Utterance:
        return _Utterance(self.recogniser.listen(expectation), self.queue)


@dataclass(frozen=True)
class _Utterance:
    utterance: Utterance
    queue: Executor

    def feed(self, samples: Samples) -> None:
        self.utterance.feed(samples)

    def transcript(self) -> Transcript:
        return self.queue.submit(self.utterance.transcript).result()


class _Speaker(Speaker):
    """A reply's first clause does not queue, because a caller is waiting for it in silence."""

    def __init__(self, speaker: Speaker, in_turn: Callable[[str, float], Samples]) -> None:
        self._speaker, self._in_turn = speaker, in_turn
        self._first = False

    def practise(self, text: str, pace: float = 1.0) -> None:
        self._first = True
        self._speaker.practise(text, pace)

    def say(self, clause: str, pace: float = 1.0) -> Samples:
        first, self._first = self._first, False
        return self._speaker.say(clause, pace) if first else self._in_turn(clause, pace)
