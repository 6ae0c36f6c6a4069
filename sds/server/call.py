"""One call: a line's sound goes into the voice loop, and its replies come out in real time."""

import asyncio
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor
from dataclasses import replace
from typing import Any, Protocol

import numpy as np

from sds.audio import BLOCK, MS, RATE, Samples, silence
from sds.floor.rules import Phase
from sds.server.held import Held
from sds.server.settings import Refusal
from sds.server.store.models import Turn
from sds.server.telephone import Keypad
from sds.turn import TurnRecord
from sds.voice.engines import Engines
from sds.voice.loop import Loop

FRAME = 20 * MS
GAP = 300 * MS  # some lines send nothing while nobody speaks, so this much nothing is a silence
DEAD = 120_000 * MS  # and this much is a line that has gone
MOST_AHEAD = 10_000 * MS  # of real time; sound is not to be sent faster than it is spoken
KEY = 40 * MS  # the shortest tone, so that keys cannot be sent without limit either
LONGEST_CALL_S = 3600
NO_ECHO = silence(BLOCK)  # browsers and telephone networks have taken it out already

Event = dict[str, Any]


class Line(Protocol):
    telephone: bool  # its text is keys, and a goodbye ends the call

    async def receive(self) -> Samples | str | None:
        """16 kHz sound or text. None when the caller has hung up."""

    async def play(self, frame: Samples) -> None:
        """Send the next 20 ms."""

    async def notify(self, event: Event) -> None:
        """A `turn`, a `phase`, `over`, or `clear`: drop what is sent and not yet played."""


def as_event(turn: Turn) -> Event:
    return {"type": "turn", **turn.model_dump(mode="json")}


async def ticks() -> AsyncIterator[None]:
    """One for each frame. After a short stall they catch up."""
    due = time.monotonic()
    while True:
        yield
        due = max(due + FRAME / RATE, time.monotonic() - 1)
        await asyncio.sleep(due - time.monotonic())


class Call:
    def __init__(
        self,
        line: Line,
        held: Held,
        engines: Engines,
        worker: Executor,
        keypad: Keypad,
        spare: Callable[[], bool],
    ) -> None:
        """It blocks, and goes on from the conversation's latest reply."""
        self._line, self._held, self._keypad = line, held, keypad
        self._speaker = engines.speaker
        self._unsent: deque[Turn] = deque()
        self._opened = False
        self._unheard = silence(0)
        self._since_sound = 0
        self._phase: Phase | None = None
        if recovered := held.recover():
            self._unsent.append(recovered)
        self.loop = Loop(engines, worker, self._report, held.latest(), spare=spare)

    async def run(self) -> None:
        """Until either side ends it."""
        halves = [asyncio.create_task(self._listen()), asyncio.create_task(self._speak())]
        try:
            first = asyncio.FIRST_COMPLETED
            done, _ = await asyncio.wait(halves, timeout=LONGEST_CALL_S, return_when=first)
            for half in done:
                half.result()
        finally:
            for half in halves:
                half.cancel()
            await asyncio.gather(*halves, return_exceptions=True)

    def _report(self, record: TurnRecord) -> None:
        if self._opened:  # the first is the stored reply, spoken again
            self._unsent.append(self._held.note(replace(self.loop.latest, record=record)))
        self._opened = True
        self._speaker.practise(record.system.text, record.system.pace)  # so that it does not queue

    async def _listen(self) -> None:
        ahead, then = 0.0, time.monotonic()
        while (got := await self._line.receive()) is not None:
            now, length = time.monotonic(), KEY if isinstance(got, str) else len(got)
            ahead, then = max(-MOST_AHEAD, ahead + length - (now - then) * RATE), now
            if ahead > MOST_AHEAD:
                raise Refusal(429, "sound is coming faster than it can be spoken")
            if isinstance(got, str):
                expectation = self.loop.latest.state.expectation
                self._type(self._keypad.press(got, expectation) if self._line.telephone else got)
            else:
                self._since_sound = 0
                self._hear(got)
            await asyncio.sleep(0)  # one line's backlog must not hold up the others

    async def _speak(self) -> None:
        async for _ in ticks():
            await self._tell()
            if self._since_sound > DEAD:
                return
            parted = self._line.telephone and self.loop.latest.state.ended
            if self._phase is Phase.WAITING and (parted or self._held.over()):
                await self._line.notify({"type": "over"})
                return
            await self._line.play(self.loop.speak(FRAME))
            self._type(self._keypad.wait(FRAME))
            self._since_sound += FRAME
            if self._since_sound >= GAP:
                self._hear(silence(GAP if self._since_sound == GAP else FRAME))

    async def _tell(self) -> None:
        while self._unsent:
            await self._line.notify(as_event(self._unsent.popleft()))
        before, self._phase = self._phase, self.loop.floor.phase
        if self._phase is not before:
            if before is Phase.SPEAKING and self._phase is not Phase.WAITING:
                await self._line.notify({"type": "clear"})
            await self._line.notify({"type": "phase", "phase": self._phase.name.lower()})

    def _hear(self, samples: Samples) -> None:
        sound = np.concatenate([self._unheard, samples])
        whole = len(sound) - len(sound) % BLOCK
        for block in sound[:whole].reshape(-1, BLOCK):
            self.loop.hear(block, NO_ECHO)
        self._unheard = sound[whole:]

    def _type(self, text: str | None) -> None:
        if text:
            self.loop.type(text)
