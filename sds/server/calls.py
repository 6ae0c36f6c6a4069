"""All the server's calls. They share one set of models, and there is room for only so many."""

import asyncio
import os
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import numpy as np

from sds.audio import MS, silence
from sds.server import metrics
from sds.server.call import FRAME, Call, Line, ticks
from sds.server.conversations import Conversations
from sds.server.settings import Refusal
from sds.server.sharing import Shared
from sds.server.store.models import Conversation
from sds.server.telephone import Keypad
from sds.voice.engines import Engines
from sds.voice.speaker import clauses

LINGER = 400 * MS  # before hanging up, so that the last word gets through


class Calls:
    def __init__(
        self, engines: Engines, conversations: Conversations, words: Mapping[str, str], most: int
    ) -> None:
        self._shared, self._conversations, self._words = Shared(engines), conversations, words
        self._room, self._cores = most, os.cpu_count() or 1
        self._calls: set[Call] = set()
        # Made now, because it is needed just when there is no time to make it.
        engines.speaker.keep([words["busy"]])
        busy = np.concatenate([*map(engines.speaker.say, clauses(words["busy"]))])
        self._busy = np.concatenate([busy, silence(LINGER - len(busy) % FRAME)]).reshape(-1, FRAME)

    async def take(self, line: Line, conversation: str | None = None) -> None:
        """Hold a call to its end, in this conversation or a new one."""
        if self._room <= 0:
            await self._apologise(line)
            raise Refusal(503, self._words["busy"])
        self._room -= 1
        try:
            with metrics.CALLS.track_inprogress():
                conversation = conversation or await self._open(line)
                async with self._conversations.in_order(conversation):
                    await self._hold(line, conversation)
        finally:
            self._room += 1

    async def _open(self, line: Line) -> str:
        try:
            await self._conversations.open(new := Conversation(channel=line.channel))
        except Exception:
            await self._apologise(line)
            raise
        return new.id

    async def _hold(self, line: Line, conversation: str) -> None:
        worker, holding = ThreadPoolExecutor(1, "call"), ExitStack()

        def connect() -> Call:
            held = holding.enter_context(self._conversations.holding(conversation))
            engines = self._shared.for_call(held.agent)
            return Call(line, held, engines, worker, Keypad(self._words), self._spare)

        try:
            call = await asyncio.wrap_future(worker.submit(connect))
            self._calls.add(call)
            try:
                await call.run()
            finally:
                self._calls.remove(call)
                call.loop.close()
        finally:
            released = worker.submit(holding.close)  # after the turn under way has been stored
            worker.shutdown(wait=False)
            await asyncio.shield(asyncio.wrap_future(released))

    def _spare(self) -> bool:
        """Working ahead makes a reply prompter, and costs several times the work."""
        return len(self._calls) <= self._cores

    async def _apologise(self, line: Line) -> None:
        if line.telephone:
            clock = ticks()
            for frame in self._busy:
                await anext(clock)
                await line.play(frame)
