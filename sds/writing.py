"""Writing files for people to read and edit."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from sds.errors import TO_WRITE, SdsError


def write_text(path: Path, text: str, mode: int = 0o666) -> None:
    """Whole or not at all: a full disk or a power cut leaves what was there before."""
    content = text.encode(errors="replace")
    with _explaining(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not path.is_file():  # such as /dev/stdout
            path.write_bytes(content)
        else:
            _replace(path.resolve(), content, path.stat().st_mode if path.exists() else mode)


def append_text(path: Path, text: str) -> None:
    """Whole or not at all, so that a full disk leaves no half line."""
    content = text.encode(errors="replace")
    with _explaining(path), path.open("ab", buffering=0) as file:
        size = file.tell()
        try:
            while content:
                content = content[file.write(content) :]
            os.fsync(file.fileno())
        except OSError:
            file.truncate(size)
            raise


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        what = f"cannot write the file ({error.strerror})"
        raise SdsError(what, where=path, fix=TO_WRITE) from error


def _replace(path: Path, content: bytes, mode: int) -> None:
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".draft-") as folder:
        (draft := Path(folder, "draft")).touch(mode)
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)


def as_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


class _Dumper(yaml.SafeDumper):
    """Lays YAML out as a person would: no anchors, indented lists, and blocks for long text."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        if any(map(value.__contains__, "\x85\u2028\u2029")):  # line breaks, unless escaped
            style = '"'
        return super().represent_scalar(tag, value, style or ("|" if "\n" in value else None))
