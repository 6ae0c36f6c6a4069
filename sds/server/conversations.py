"""All the server's conversations: each takes its turns in order, whatever channel brings them."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from datetime import UTC, datetime
from typing import TypeVar
from urllib.parse import quote
from weakref import WeakValueDictionary

from sqlalchemy.exc import SQLAlchemyError

from sds.agent import Agent
from sds.server import metrics
from sds.server.held import Held, emergency
from sds.server.settings import ACTIVE_S, PATIENCE_S, Refusal, Settings
from sds.server.store import Store, in_use, log_failure, unknown
from sds.server.store.models import LONGEST_NAME, UNSTORED, Conversation, Request, Turn
from sds.server.studies import Sessions
from sds.server.threads import Threads

T = TypeVar("T")
SESSION_S = 3600  # a sender who comes back later than this starts afresh, as in Rasa


class Conversations:
    def __init__(
        self, agent: Agent, store: Store, settings: Settings, sessions: Sessions | None = None
    ) -> None:
        self.agent, self.store, self.sessions = agent, store, sessions
        self._settings, self._began = settings, time.time()
        self._threads = Threads()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.run, self.close = self._threads.run, self._threads.close

    async def open(self, new: Conversation, news: str = "") -> Turn:
        return await self.run(lambda: self._start(self.store, new).open(news))

    async def find(self, conversation: str) -> Conversation:
        if found := await self.run(lambda: self.store.find(conversation)):
            return found
        raise unknown()

    async def answer(self, conversation: str, request: Request) -> Turn:
        turn = self.change(conversation, lambda held: held.answer(request))
        return await self._or_emergency(turn, Conversation(id=conversation), request)

    async def relay(
        self, channel: str, sender: str, request: Request | None, caller: str | None
    ) -> Turn:
        """A turn on a channel whose clients choose their own names. None starts afresh."""
        if len(sender) > LONGEST_NAME:
            raise Refusal(422, f"a sender's name has at most {LONGEST_NAME} characters")
        name = f"{channel}:{quote(sender, safe='', errors='replace')}"
        new = Conversation(id=name, channel=channel, caller=caller)

        def work() -> Turn:
            with self.store.holding(name) as store:
                found = store.find(name)
                held = self._held(store, found) if found else self._start(store, new)
                if request is None:
                    return held.open()
                if not found or time.time() - found.updated > SESSION_S:
                    held.open()
                return held.answer(request)

        return await self._or_emergency(self._in_turn(name, work), new, request)

    async def change(self, conversation: str, job: Callable[[Held], T], wait: bool = True) -> T:
        """Without `wait`, it is refused at once if a turn or a call has the conversation."""
        if not wait and conversation in self._queues:
            raise in_use()

        def work() -> T:
            with self.holding(conversation, wait) as held:
                return job(held)

        return await self._in_turn(conversation, work)

    @asynccontextmanager
    async def in_order(self, conversation: str) -> AsyncIterator[None]:
        """Wait for the turns that reached this process earlier, without taking up a thread."""
        queue = self._queues.setdefault(conversation, asyncio.Lock())
        try:
            async with asyncio.timeout(PATIENCE_S):
                await queue.acquire()
        except TimeoutError as error:
            raise in_use() from error
        try:
            yield
        finally:
            queue.release()

    @contextmanager
    def holding(self, conversation: str, wait: bool = True) -> Iterator[Held]:
        """Wait for other processes too. It blocks, and belongs inside `in_order`."""
        with self.store.holding(conversation, wait) as store:
            if not (found := store.find(conversation)):
                raise unknown()
            yield self._held(store, found)

    async def _in_turn(self, conversation: str, work: Callable[[], T]) -> T:
        async with self.in_order(conversation):
            return await self.run(work)

    async def _or_emergency(
        self, turn: Awaitable[Turn], blank: Conversation, request: Request | None
    ) -> Turn:
        """A cry for help is answered even if its conversation cannot be read."""
        try:
            return await turn
        except SQLAlchemyError as error:
            if request is None:
                raise
            if not (urgent := await self.run(lambda: emergency(self.agent, blank, request))):
                raise
            log_failure(error)
            metrics.count(urgent.record, blank.channel)
            return Turn(number=UNSTORED, time=datetime.now(UTC), record=urgent.record)

    def _start(self, store: Store, new: Conversation) -> Held:
        if store.active(since=time.time() - ACTIVE_S) >= self._settings.conversations:
            raise Refusal(503, "there are too many conversations", "Try again in a few minutes.")
        return self._held(store, new)

    def _held(self, store: Store, conversation: Conversation) -> Held:
        printing = self._settings.print_turns
        if self.sessions and conversation.participant is not None:
            session = self.sessions.of(conversation.participant)
            return Held(store, conversation, session.agent, printing, session.over)
        if conversation.updated < self._began:  # the domain may have been edited since
            state = self.agent.adopt(conversation.state)
            conversation = conversation.model_copy(update={"state": state})
        return Held(store, conversation, self.agent, printing)
