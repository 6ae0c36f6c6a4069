"""Text and JSON Lines, within a limit of size."""

import gzip
import json
import os
import zlib
from pathlib import Path
from typing import Any

from sds.errors import SdsError

LARGEST_MB = 20
LARGEST_CORPUS_MB = 200


def exists(path: Path) -> bool:
    """Unlike `Path.exists`, this is false for a name that is too long or cannot be reached."""
    return os.path.exists(path)  # noqa: PTH110


def typed_path(name: str | Path) -> Path:
    """With `~` for the home folder. Unlike `Path.expanduser`, an unknown `~user` is no error."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


def read_text(path: Path, largest_mb: int = LARGEST_MB) -> str:
    """The text of a file, which is unpacked if its name ends in `.gz`."""
    opener = gzip.open if path.suffix.lower() == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            text = file.read(largest_mb * 10**6 + 1)
    except UnicodeDecodeError as error:
        raise SdsError("the file is not UTF-8", where=path, fix="Save it as UTF-8.") from error
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise SdsError(
            f"cannot unpack the file ({error})", where=path, fix="Copy it again."
        ) from error
    except OSError as error:
        fix = "Check the path and its permissions."
        raise SdsError(f"cannot read the file ({error.strerror})", where=path, fix=fix) from error
    if len(text) > largest_mb * 10**6:
        raise SdsError(f"the file is over {largest_mb} MB", where=path, fix="Split or shorten it.")
    return text


def read_json_lines(path: Path) -> dict[int, dict[str, Any]]:
    """The object on each line that is not blank, by line number."""
    rows = {}
    for number, line in enumerate(read_text(path, LARGEST_CORPUS_MB).split("\n"), 1):
        if line.strip():
            try:
                rows[number] = json.loads(line)
            except (ValueError, RecursionError):
                rows[number] = None
            if not isinstance(rows[number], dict):
                fix = 'Write one object a line, as in {"text": "..."}.'
                raise SdsError("this is not a JSON object", where=f"{path}:{number}", fix=fix)
    return rows
