"""Tables of results, to print and to save."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import isnan
from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

Cell = str | int | float


def show(cell: Cell) -> str:
    if isinstance(cell, float):
        return "n/a" if isnan(cell) else f"{cell:.3f}"
    return str(cell)


@dataclass(frozen=True)
class Table:
    name: str  # of its file
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""

    def print(self) -> None:
        table = RichTable(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
        for heading in self.header:
            table.add_column(Text(heading.replace(" (", "\n(")), overflow="fold")
        for row in self.rows:
            table.add_row(*(Text(show(cell)) for cell in row))
        console = Console(markup=False, highlight=False)
        if not console.is_terminal:
            console.width = 200  # a file has no edge to wrap at
        console.print(self.title, style="bold")
        console.print(*([table] if self.rows else []), *([f"{self.note}\n"] if self.note else []))

    def save(self, folder: Path) -> None:
        self.write(folder / f"{self.name}.csv")

    def write(self, path: Path) -> None:
        # The mark tells Excel that the Greek letters are UTF-8.
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file).writerows(map(_inert, row) for row in [self.header, *self.rows])


def _inert(cell: Cell) -> str:
    """A name from the corpus must not become a spreadsheet's formula."""
    text = show(cell)
    number = re.fullmatch(r"-[\d.]+\**", text)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) and not number else text
