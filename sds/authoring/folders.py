"""Writes new domain folders."""

from collections.abc import Mapping
from pathlib import Path

from sds.authoring.schemas import schema_files
from sds.errors import SdsError
from sds.textfiles import read_text
from sds.writing import write_text

STARTER = Path(__file__).with_name("starter")


def new_domain(folder: Path) -> None:
    """Write a small working domain, to be edited."""
    paths = STARTER.rglob("*.yml")
    write_domain(folder, {path.relative_to(STARTER).as_posix(): read_text(path) for path in paths})


def write_domain(folder: Path, files: Mapping[str, str]) -> None:
    """Write these files with their editor schemas, unless any of them is there already."""
    files = {name: _editor_hint(name) + text for name, text in files.items()}
    for name in sorted(files):
        if (folder / name).exists() or (folder / name).is_symlink():
            fix = "Choose a new folder, as nothing is ever overwritten."
            raise SdsError("this file exists already", where=folder / name, fix=fix)
    for name, text in schema_files().items():
        if not (folder / ".schema" / name).exists():
            files[f".schema/{name}"] = text
    for name, text in files.items():
        write_text(folder / name, text)


def _editor_hint(name: str) -> str:
    kind = "script" if name.startswith("scripts/") else Path(name).stem
    if kind == "nlu":
        return ""
    return f"# yaml-language-server: $schema={'../' * name.count('/')}.schema/{kind}.json\n"
