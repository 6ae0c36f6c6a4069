"""Tables as spreadsheets save them."""

import csv
import io
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from pathlib import Path

from sds.errors import SdsError
from sds.textfiles.text import read_text

TELLING_START = 20_000  # characters that show how a table is laid out


def read_table(path: Path) -> dict[int, dict[str, str]]:
    """The rows of a CSV file, as `tidy_rows` gives them."""
    return tidy_rows(_cells(read_text(path), path)[1], path)


def layout_of(text: str, path: Path) -> tuple[str, list[str]]:
    """A CSV file's separator, and its columns' names, if any, as `tidy_rows` gives them."""
    top = text[:TELLING_START]
    separator, cells = _cells(top, path)
    return separator, _header(_filled(cells, path), path)[1] if top.strip() else []


def column_name(heading: str) -> str:
    return "_".join(heading.lower().split())


def tidy_rows(cells: Iterable[Sequence[str]], path: Path) -> dict[int, dict[str, str]]:
    """Rows by number, and their cells by column name, in lower case with `_` for spaces."""
    rows = _filled(cells, path)
    top, header = _header(rows, path)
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
    if twice := [name for name in header if name and header.count(name) > 1]:
        what = f"two columns are called '{twice[0]}'"
        raise SdsError(what, where=f"{path}:{top}", fix="Rename one.")
    return top, header


def _cells(text: str, path: Path) -> tuple[str, list[list[str]]]:
    try:
        ways = ((separator, _split(text, separator)) for separator in ",;\t|")
        return max(ways, key=lambda way: _regularity(way[1]))
    except csv.Error as error:
        raise SdsError(f"this is not a table ({error})", where=path, fix="Save as CSV.") from error


def _split(text: str, separator: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))


def _regularity(rows: list[list[str]]) -> int:
    """How many rows have the commonest width: the true separator gives the most."""
    widths = [len(row) for row in rows if len(row) > 1]
    return max(map(widths.count, set(widths)), default=0)
