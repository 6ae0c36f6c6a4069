"""Tables as spreadsheets save them."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from sds.errors import SdsError
from sds.textfiles.text import read_text

TELLING_START = 20_000  # characters that show how a table is laid out
MOST_ROWS, MOST_CELLS = 1_000_000, 10_000_000


def read_table(path: Path) -> dict[int, dict[str, str]]:
    """The rows of a CSV file, as `tidy_rows` gives them."""
    text = read_text(path)
    separator = _separator(text[:TELLING_START], path)
    _check_size(text.count("\n"), text.count(separator), path)
    return tidy_rows(_split(text, separator, path), path)


def layout_of(text: str, path: Path) -> tuple[str, list[str]]:
    """A CSV file's separator, and its columns' names, if any, as `tidy_rows` gives them."""
    top = text[:TELLING_START]
    separator = _separator(top, path)
    if not top.strip():
        return separator, []
    return separator, _header(_filled(_split(top, separator, path), path), path)[1]


def column_name(heading: str) -> str:
    return "_".join(heading.lower().split())


def tidy_rows(cells: Iterable[Sequence[str]], path: Path) -> dict[int, dict[str, str]]:
    """Rows by number, and their cells by column name, in lower case with `_` for spaces."""
    rows = _filled(cells, path)
    top, header = _header(rows, path)
    _check_size(len(rows), len(rows) * len(header), path)
    table = {}
    for number, row in rows.items():
        if number > top and row != rows[top]:
            if any(row[len(header) :]):
                fix = "Quote cells that hold a separator."
                raise SdsError(
                    "this row is wider than the header", where=f"{path}:{number}", fix=fix
                )
            named = zip_longest(header, row, fillvalue="")
            table[number] = {name: cell for name, cell in named if name}
    return table


def _filled(cells: Iterable[Sequence[str]], path: Path) -> dict[int, list[str]]:
    stripped = ([cell.replace("\xa0", " ").strip() for cell in row] for row in cells)
    rows = {
        number: row
        for number, row in enumerate(stripped, 1)
        if any(row) and not row[0].startswith(("sep=", "# "))
    }
    if not rows:
        raise SdsError("the table is empty", where=path, fix="Add a header and some rows.")
    return rows


def _header(rows: dict[int, list[str]], path: Path) -> tuple[int, list[str]]:
    """Its row's number, and its names. A title or note above it fills fewer cells."""
    filled = {number: sum(map(bool, row)) for number, row in rows.items()}
    enough = min(2, max(filled.values()))
    top = next(number for number, count in filled.items() if count >= enough)
    header = [*map(column_name, rows[top])]
    if twice := [name for name, count in Counter(header).items() if name and count > 1]:
        what = f"two columns are called '{twice[0]}'"
        raise SdsError(what, where=f"{path}:{top}", fix="Rename one.")
    return top, header


def _check_size(rows: int, cells: int, path: Path) -> None:
    if rows > MOST_ROWS or cells > MOST_CELLS:
        fix = f"Keep to {MOST_ROWS:,} rows and {MOST_CELLS:,} cells."
        raise SdsError("the table is too large", where=path, fix=fix)


def _separator(top: str, path: Path) -> str:
    return max(",;\t|", key=lambda separator: _regularity(_split(top, separator, path)))


def _split(text: str, separator: str, path: Path) -> Iterator[list[str]]:
    try:
        yield from csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    except csv.Error as error:
        raise SdsError(f"this is not a table ({error})", where=path, fix="Save as CSV.") from error


def _regularity(rows: Iterable[list[str]]) -> int:
    """How many rows have the commonest width: the true separator gives the most."""
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return max(widths.values(), default=0)
