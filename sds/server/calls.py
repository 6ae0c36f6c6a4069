"""All the server's calls. They share one set of models, and there is room for only so many."""

import asyncio
import os
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import numpy as np
from sqlalchemy.exc import SQLAlchemyError

from sds.audio import MS, Samples, silence
from sds.server import metrics
from sds.server.call import FRAME, Call, Line, ticks
from sds.server.conversations import Conversations
from sds.server.settings import Refusal
from sds.server.sharing import Shared
from sds.server.store.models import Conversation
from sds.server.telephone import Keypad
from sds.server.upkeep import news_for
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
        # Made now, because they are needed just when there is no time to make them.
        self._busy, self._broken = (_frames(engines, words[name]) for name in ("busy", "broken"))

    async def answer(self, line: Line, new: Conversation) -> None:
        """Hold a telephone call to its end. A caller who cannot be served is told so."""
        opening = None
        try:
            with self._admitted():
                news = await news_for(self._conversations, new)
                opening = await self._conversations.open(new, news)
                await self._hold(line, new.id)
        except Refusal:
            if not opening:
                await _play(line, self._busy)
            raise
        except SQLAlchemyError:
            await _play(line, self._broken)
            raise

    async def join(self, line: Line, conversation: str) -> None:
        """Go on with a conversation by voice."""
        with self._admitted():
            await self._hold(line, conversation)

    @contextmanager
    def _admitted(self) -> Iterator[None]:
        if self._room <= 0:
            raise Refusal(503, self._words["busy"])
        self._room -= 1
        try:
            with metrics.CALLS.track_inprogress():
                yield
        finally:
            self._room += 1

    async def _hold(self, line: Line, conversation: str) -> None:
        worker, holding = ThreadPoolExecutor(1, "call"), ExitStack()

        def connect() -> Call:
            held = holding.enter_context(self._conversations.holding(conversation))
            engines = self._shared.for_call(held.agent)
            return Call(line, held, engines, worker, Keypad(self._words), self._spare)

        async with self._conversations.in_order(conversation):
            try:
                await self._run(await asyncio.wrap_future(worker.submit(connect)))
            finally:
                released = worker.submit(holding.close)  # once the turn under way is stored
                worker.shutdown(wait=False)
                await asyncio.shield(asyncio.wrap_future(released))

    async def _run(self, call: Call) -> None:
        self._calls.add(call)
        try:
            await call.run()
        finally:
            self._calls.remove(call)
            call.loop.close()

    def _spare(self) -> bool:
        """Working ahead makes a reply prompter, and costs several times the work."""
        return len(self._calls) <= self._cores


def _frames(engines: Engines, text: str) -> Samples:
    engines.speaker.keep([text])
    speech = np.concatenate([*map(engines.speaker.say, clauses(text))])
    return np.concatenate([speech, silence(LINGER - len(speech) % FRAME)]).reshape(-1, FRAME)


async def _play(line: Line, frames: Samples) -> None:
    clock = ticks()
    for frame in frames:
        await anext(clock)
        await line.play(frame)
