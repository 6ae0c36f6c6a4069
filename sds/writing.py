"""Writing files for people to read and edit."""

from pathlib import Path
from typing import Any

import yaml

from sds.errors import SdsError


def write_text(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", errors="replace")
    except OSError as error:
        fix = "Check the path and its permissions."
        raise SdsError(f"cannot write the file ({error.strerror})", where=path, fix=fix) from error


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
