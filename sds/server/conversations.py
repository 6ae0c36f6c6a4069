"""All the server's conversations: each takes its turns in order, whatever channel brings them."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from typing import TypeVar
from urllib.parse import quote
from weakref import WeakValueDictionary

from sds.agent import Agent
from sds.server.held import Held, StoredProfile
from sds.server.settings import PATIENCE_S, Refusal, Settings
from sds.server.store import Store, unknown
from sds.server.store.models import Conversation, Request, Turn
from sds.server.studies import Sessions

T = TypeVar("T")
THREADS = 4  # enough that one slow action does not hold up everyone
MOST_WAITING = 256  # jobs queued for those threads
ACTIVE_S = 30 * 60  # a conversation counts towards the limit for this long after a turn
SESSION_S = 3600  # a sender who comes back later than this starts afresh, as in Rasa
LONGEST_SENDER = 200  # characters


class Conversations:
    def __init__(
        self, agent: Agent, store: Store, settings: Settings, sessions: Sessions | None = None
    ) -> None:
        self.agent, self.store, self.sessions = agent, store, sessions
        self._settings, self._began = settings, time.time()
        self._threads = ThreadPoolExecutor(THREADS, "turns")
        self._waiting = 0
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def close(self) -> None:
        self._threads.shutdown()

    async def run(self, job: Callable[[], T]) -> T:
        """Do something that blocks."""
        if self._waiting >= MOST_WAITING:
            raise Refusal(503, "the server is too busy", "Try again in a moment.")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(job))
        finally:
            self._waiting -= 1

    async def open(self, new: Conversation) -> Turn:
        return await self.run(lambda: self._start(self.store, new).open())

    async def find(self, conversation: str) -> Conversation:
        if found := await self.run(lambda: self.store.find(conversation)):
            return found
        raise unknown()

    async def change(self, conversation: str, job: Callable[[Held], T]) -> T:
        def work() -> T:
            with self.holding(conversation) as held:
                return job(held)

        async with self.in_order(conversation):
            return await self.run(work)

    async def relay(self, channel: str, sender: str, request: Request | None) -> Turn:
        """A turn on a channel whose clients choose their own names. None starts afresh."""
        if len(sender) > LONGEST_SENDER:
            raise Refusal(422, f"a sender's name has at most {LONGEST_SENDER} characters")
        name = f"{channel}:{quote(sender, safe='', errors='replace')}"

        def work() -> Turn:
            with self.store.holding(name) as store:
                if found := store.find(name):
                    held = self._held(store, found)
                else:
                    held = self._start(store, Conversation(id=name, channel=channel))
                if request is None:
                    return held.open()
                if not found or time.time() - found.updated > SESSION_S:
                    held.open()
                return held.answer(request)

        async with self.in_order(name):
            return await self.run(work)

    @asynccontextmanager
    async def in_order(self, conversation: str) -> AsyncIterator[None]:
        """Wait for the turns that reached this process earlier, without taking up a thread."""
        queue = self._queues.setdefault(conversation, asyncio.Lock())
        try:
            async with asyncio.timeout(PATIENCE_S):
                await queue.acquire()
        except TimeoutError as error:
            fix = "End its call, or try again later."
            raise Refusal(409, "this conversation is in use", fix) from error
        try:
            yield
        finally:
            queue.release()

    @contextmanager
    def holding(self, conversation: str) -> Iterator[Held]:
        """Wait for other processes too. It blocks, and belongs inside `in_order`."""
        with self.store.holding(conversation) as store:
            if not (found := store.find(conversation)):
                raise unknown()
            yield self._held(store, found)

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
        profile = StoredProfile(store, conversation.user) if conversation.user else None
        modules = conversation.modules and [
            name for name in conversation.modules if name in self.agent.modules
        ]  # the server may have been restarted with fewer
        agent = self.agent.using(modules=modules, profile=profile)
        return Held(store, conversation, agent, printing)
