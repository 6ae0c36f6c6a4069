"""Shares simulated calls among processes. The calls are the same however many there are."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from sds.simulation.calls import Call, Simulator

CALLS_A_BATCH = 5
_simulators: list[Simulator] = []  # a worker's own


def calls_in_parallel(
    build: Callable[[], Simulator], seed: int, count: int, jobs: int
) -> Iterator[Call]:
    # Not forked: the encoders keep threads, which a fork would leave behind.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start, (build,))
    try:
        yield from pool.map(partial(_call, seed), range(count), chunksize=CALLS_A_BATCH)
    finally:
        pool.shutdown(cancel_futures=True)


def _start(build: Callable[[], Simulator]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Ctrl-C, the parent shuts the pool down
    _simulators.append(build())


def _call(seed: int, number: int) -> Call:
    return _simulators[0].call(seed, number)
