"""Progress on standard error, and tables on standard output."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from rich import box
from rich.console import Console
from rich.progress import track
from rich.status import Status
from rich.table import Table

T = TypeVar("T")


def progress(items: Sequence[T], doing: str) -> Iterable[T]:
    return track(items, doing, console=Console(stderr=True))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*header, box=box.SIMPLE_HEAD, show_edge=False)
    for row in rows:
        table.add_row(*(f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row))
    console = Console(markup=False, highlight=False)
    console.width = console.width if console.is_terminal else 200
    console.print(table)


def working(doing: str) -> Status:
    return Console(stderr=True).status(doing)
