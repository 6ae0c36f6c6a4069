"""The `lookup` and `save` steps."""

import csv
import io
import re
import threading
from collections.abc import Sequence
from pathlib import Path

from sds.errors import SdsError
from sds.textfiles.tables import column_name, layout_of
from sds.textfiles.text import LARGEST_CORPUS_MB, exists, read_text
from sds.turn import Slots
from sds.writing import append_text

_FORMULA = re.compile(r"[=+@\t\r]|-(?![\d.]+$)")
_ONE_AT_A_TIME = threading.Lock()


def find_row(rows: Sequence[dict[str, str]], slots: Slots) -> dict[str, str] | None:
    """The first row that agrees with every slot that is a column. An empty cell fits any value."""
    wanted = {name.lower(): value.casefold() for name, value in slots.items()}
    for row in rows:
        if all(row.get(name, "").casefold() in (value, "") for name, value in wanted.items()):
            return row
    return None


def append_row(path: Path, row: Slots) -> None:
    """Whole or not at all, and in the file's own layout, which a spreadsheet may have changed."""
    # A spreadsheet would run what a user dictated, if it started like a formula.
    cells = {column_name(n): f"'{v}" if _FORMULA.match(v) else v for n, v in row.items()}
    with _ONE_AT_A_TIME:
        saved = read_text(path, LARGEST_CORPUS_MB) if exists(path) else ""
        separator, header = layout_of(saved, path)
        if header and not cells.keys() <= set(header):
            what = f"its columns are not {', '.join(row)}"
            raise SdsError(what, where=path, fix="Add them, or move the file away.")
        writer = csv.writer(added := io.StringIO(), delimiter=separator)
        if not header or not saved.endswith("\n"):
            writer.writerow(() if header else row)
        writer.writerow(cells.get(name, "") for name in header or cells)
        append_text(path, added.getvalue())
