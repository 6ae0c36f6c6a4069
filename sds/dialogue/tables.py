"""The `lookup` and `save` steps."""

import csv
import io
import os
import re
import threading
from collections.abc import Sequence
from pathlib import Path

from sds.errors import SdsError
from sds.textfiles.tables import column_name, read_layout
from sds.turn import Slots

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
    try:
        with _ONE_AT_A_TIME, path.open("a+b", buffering=0) as file:
            size, added = file.seek(0, os.SEEK_END), io.StringIO()
            separator, header = read_layout(path)
            if header and not cells.keys() <= set(header):
                what = f"its columns are not {', '.join(row)}"
                raise SdsError(what, where=path, fix="Add them, or move the file away.")
            writer = csv.writer(added, delimiter=separator)
            file.seek(max(size - 1, 0))
            if not header or file.read(1) != b"\n":
                writer.writerow(() if header else row)
            writer.writerow(cells.get(name, "") for name in header or cells)
            _append(file, added.getvalue().encode(errors="replace"), size)
    except OSError as error:
        fix = "Check the folder, its permissions and the free space."
        raise SdsError(f"cannot save ({error.strerror})", where=path, fix=fix) from error


def _append(file: io.FileIO, content: bytes, size: int) -> None:
    try:
        while content:
            content = content[file.write(content) :]
        os.fsync(file.fileno())
    except OSError:
        file.truncate(size)
        raise
