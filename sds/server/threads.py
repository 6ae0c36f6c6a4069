"""Where the server does what blocks."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sds.server.settings import Refusal

T = TypeVar("T")
THREADS = 16
AT_ONCE = min(4, (os.cpu_count() or 1) + 1)  # more would only fight over the interpreter
SLOW_S = 0.05  # a job that takes longer is waiting for something, such as a domain's action
MOST_WAITING = 256


class Threads:
    """A few jobs run at once, and one that is slow makes room for the next."""

    def __init__(self) -> None:
        self._pool, self._room = ThreadPoolExecutor(THREADS, "turns"), asyncio.Semaphore(AT_ONCE)
        self._waiting = 0

    async def run(self, job: Callable[[], T]) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refusal(503, "the server is too busy", "Try again in a moment.")
        self._waiting += 1
        try:
            async with self._room:
                result = asyncio.wrap_future(self._pool.submit(job))
                await asyncio.wait([result], timeout=SLOW_S)
            return await result
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._pool.shutdown()
