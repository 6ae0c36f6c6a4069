"""The loop, run in a simulated room on virtual time: exactly, and faster than real time."""

import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor, Future
from functools import partial
from typing import Any

import numpy as np

from sds.audio import BLOCK, MS, RATE, Samples, blocks, silence
from sds.audio.speech import HISS
from sds.floor.rules import Phase
from sds.turn import TurnRecord
from sds.voice.engines import Engines
from sds.voice.loop import Loop

AUDIBLE = 10 ** (-40 / 20)


class VirtualWorker(Executor):
    """Does one job at a time, and keeps each result back for as long as the job took."""

    def __init__(self, cost: Callable[[str], int] | None = None) -> None:
        """`cost` gives a job's time in samples, from its name. By default it is measured."""
        self._cost = cost
        self._queue: deque[tuple[Future[Any], partial[Any]]] = deque()
        self._deliver: Callable[[], None] | None = None
        self._busy_for = 0

    def submit(self, fn: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        self._queue.append((Future(), partial(fn, *args, **kwargs)))
        return self._queue[-1][0]

    def advance(self, samples: int) -> None:
        self._busy_for -= samples
        while self._busy_for <= 0:
            if self._deliver:
                self._deliver()
                self._deliver = None
            if not self._queue:
                self._busy_for = 0
                return
            future, job = self._queue.popleft()
            began = time.perf_counter()
            self._deliver = partial(future.set_result, job())
            took = round((time.perf_counter() - began) * RATE)
            self._busy_for += self._cost(job.func.__name__) if self._cost else took


class Room:
    """A conversation, with a microphone that also picks up hiss and the loudspeaker's echo."""

    def __init__(
        self,
        engines: Engines,
        *,
        echo: Samples | None = None,  # the impulse response from loudspeaker to microphone
        cost: Callable[[str], int] | None = None,
        **options: Any,  # the loop's
    ) -> None:
        self.records: list[TurnRecord] = []
        self.echo = echo
        self.audible: list[int] = []  # the times, in samples, of the blocks that the system filled
        self.now = 0
        self._worker = VirtualWorker(cost)
        self.loop = Loop(engines, self._worker, self.records.append, **options)
        self._reverberating = silence(0)
        self._random = np.random.default_rng(0)

    def play(self, samples: Samples) -> None:
        """Make this sound in the room."""
        for block in blocks(samples):
            far = self.loop.speak(BLOCK)
            if np.abs(far).max() > AUDIBLE:
                self.audible.append(self.now)
            hiss = self._random.standard_normal(BLOCK, np.float32) * np.float32(HISS)
            self.loop.hear((block + hiss + self._echo_of(far)).clip(-1, 1), far)
            self._worker.advance(BLOCK)
            self.now += BLOCK

    def wait(self, seconds: float) -> None:
        self.play(silence(round(seconds * RATE)))

    def settle(self, longest_s: float = 60) -> None:
        """Wait until nobody has spoken for a second."""
        deadline, calm_since = self.now + longest_s * RATE, self.now
        while self.now - calm_since < RATE and self.now < deadline:
            self.play(silence(50 * MS))
            if self.loop.floor.phase is not Phase.WAITING:
                calm_since = self.now

    def _echo_of(self, far: Samples) -> Samples:
        fresh = np.convolve(far, self.echo) if self.echo is not None and far.any() else silence(0)
        total = silence(max(len(fresh), len(self._reverberating), BLOCK))
        total[: len(fresh)] += fresh
        total[: len(self._reverberating)] += self._reverberating
        self._reverberating = total[BLOCK:]
        return total[:BLOCK]
