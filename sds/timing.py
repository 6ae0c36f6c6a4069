"""How long each stage of a turn took, as the turn record shows it."""

import time
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def timed(timings_ms: dict[str, float], stage: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    timings_ms[stage] = round(timings_ms.get(stage, 0) + 1000 * (time.perf_counter() - began), 1)
