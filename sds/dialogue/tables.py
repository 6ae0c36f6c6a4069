"""The `lookup` and `save` steps."""

import csv
import re
from collections.abc import Sequence
from pathlib import Path

from sds.errors import SdsError
from sds.turn import Slots

_FORMULA = re.compile(r"[=+@\t\r]|-(?![\d.]+$)")


def find_row(rows: Sequence[dict[str, str]], slots: Slots) -> dict[str, str] | None:
    """The first row that agrees with every slot that is a column. An empty cell fits any value."""
    wanted = {name.lower(): value.casefold() for name, value in slots.items()}
    for row in rows:
        if all(row.get(name, "").casefold() in (value, "") for name, value in wanted.items()):
            return row
    return None


def append_row(path: Path, row: Slots) -> None:
    # A spreadsheet would run what a user dictated, if it started like a formula.
    cells = {name: f"'{value}" if _FORMULA.match(value) else value for name, value in row.items()}
    try:
        with path.open("a+", newline="", encoding="utf-8") as file:
            file.seek(0)
            saved = file.read().removeprefix("\ufeff")
            header = next(csv.reader(saved.splitlines()), None) or list(cells)
            if not cells.keys() <= set(header):
                what = f"its columns are not {', '.join(cells)}"
                raise SdsError(what, where=path, fix="Add them, or move the file away.")
            writer = csv.DictWriter(file, header)
            if not saved:
                writer.writeheader()
            elif not saved.endswith("\n"):
                file.write("\r\n")
            writer.writerow(cells)
    except OSError as error:
        fix = "Check the folder and its permissions."
        raise SdsError(f"cannot save ({error.strerror})", where=path, fix=fix) from error
