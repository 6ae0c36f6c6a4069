"""Finding, reading and writing scripts."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from sds.domain.loader import BUNDLED, bundled_domains, find_domain
from sds.errors import SdsError
from sds.scripts.schema import ScriptFile
from sds.textfiles import Document, read_yaml
from sds.writing import as_yaml, write_text


@dataclass(frozen=True)
class Script:
    spec: ScriptFile
    domain: Path
    document: Document

    @property
    def path(self) -> Path:
        return self.document.path

    def where(self, number: int, *keys: str | int) -> str:
        """`file:line` within a turn. Number 0 is the opening."""
        return self.document.where(*(("turns", number - 1) if number else ("opening",)), *keys)


def find_scripts(names: Iterable[str | Path]) -> list[Path]:
    """The scripts meant by files, folders, domains' folders and bundled domains' names."""
    found: list[Path] = []
    for name in names:
        path = Path(name)
        if not path.exists() and name in bundled_domains():
            path = BUNDLED / name
        if not path.exists():
            fix = f"Give a file, a folder, or one of: {', '.join(bundled_domains())}."
            raise SdsError(f"there is no script '{name}'", fix=fix)
        if not (scripts := scripts_in(path) if path.is_dir() else [path]):
            raise SdsError("there are no scripts here", where=path, fix="Add scripts/NAME.yml.")
        found += scripts
    return list(dict.fromkeys(found))


def scripts_in(folder: Path) -> list[Path]:
    """The YAML files under a folder. Of a domain, only those under its `scripts/` count."""
    if (folder / "domain.yml").is_file():
        folder /= "scripts"
    found = []
    for path in sorted(folder.glob("[!.]*")):
        if path.is_dir() and not path.is_symlink():
            found += scripts_in(path)
        elif path.suffix.lower() in (".yml", ".yaml"):
            found.append(path)
    return found


def read_script(path: Path) -> Script:
    document = read_yaml(path)
    spec = document.parse(ScriptFile)
    if spec.domain:
        try:
            return Script(spec, find_domain(spec.domain, beside=path.parent), document)
        except SdsError as error:
            raise error.at(document.where("domain")) from error
    for folder in (*path.parents, *path.resolve().parents):
        if folder.name == "scripts" and (folder.parent / "domain.yml").is_file():
            return Script(spec, folder.parent, document)
    fix = "Add `domain: NAME`, or move it to a domain's scripts folder."
    raise SdsError("the script names no domain", where=document.where(), fix=fix)


def write_script(path: Path, script: ScriptFile, comment: str = "") -> None:
    given = script.model_dump(mode="json", exclude_defaults=True)
    action = ("user", "audio", "silence", "confidence", "alternatives", "words")
    turns = [{key: turn[key] for key in action if key in turn} | turn for turn in given["turns"]]
    data = {"version": int(script.version), **given, "turns": turns}
    heading = "".join(f"# {line}\n" for line in comment.splitlines())
    write_text(path, heading + as_yaml(data))
