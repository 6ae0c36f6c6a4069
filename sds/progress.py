"""Says on standard error what is taking long. Work that ends soon says nothing.

Steps may nest, and the innermost is shown: in a terminal as one line that is redrawn and then
wiped, and elsewhere in the log, ever more rarely.
"""

import logging
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Sized
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

PATIENCE_S, REDRAW_S = 1.5, 0.2
WIPE = "\r\x1b[K"

log = logging.getLogger(__name__)
T = TypeVar("T")


@dataclass(eq=False)
class Step:
    what: str  # empty while a library draws a bar of its own
    total: int | None = None
    done: int = 0
    began: float = field(default_factory=time.monotonic)

    def __str__(self) -> str:
        count = f" {self.done:,} of {self.total:,}," if self.total else ""
        return f"{self.what}...{count} {time.monotonic() - self.began:.0f} s"


_steps: list[Step] = []


@contextmanager
def working(what: str, total: int | None = None) -> Iterator[Step]:
    """Add to the step's `done` as the work goes on, if it has a `total`."""
    ended = threading.Event()
    shower = None if _steps else threading.Thread(target=_show, args=[ended], daemon=True)
    _steps.append(step := Step(what, total))
    if shower:
        shower.start()
    try:
        yield step
    finally:
        _steps.remove(step)
        ended.set()
        if shower:
            shower.join()


def counting(items: Iterable[T], what: str, total: int | None = None) -> Iterator[T]:
    """The items, as a step that is done when the last has been dealt with."""
    with working(what, len(items) if isinstance(items, Sized) else total) as step:
        for item in items:
            yield item
            step.done += 1


def _show(ended: threading.Event) -> None:
    in_a_terminal, pause, drawn = sys.stderr.isatty(), PATIENCE_S, False
    while not ended.wait(pause):
        line = "".join(str(step) for step in _steps[-1:] if step.what)
        if in_a_terminal and (line or drawn):
            print(WIPE, line, sep="", end="\r", file=sys.stderr, flush=True)
            drawn = bool(line)
        elif line:
            log.info("%s", line)
        pause = REDRAW_S if in_a_terminal else pause * 2
    if drawn:
        print(WIPE, end="", file=sys.stderr, flush=True)
