"""Reads a Rasa project's files into one whole."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sds.authoring.rasa.formats import File
from sds.authoring.rasa.markdown import read_markdown
from sds.domain.examples import Examples, add_examples
from sds.errors import SdsError
from sds.textfiles import Document, read_text, read_yaml

RASA_FILES = re.compile(r"domain|data|.*(nlu|rules|stories|responses).*", re.I)
NOT_TRAINING = re.compile(r"\..*|tests?([_.].*)?|conversation_tests.*|readme.*|node_modules", re.I)


@dataclass
class Project:
    rasa: File = field(default_factory=File)
    examples: Examples = field(default_factory=Examples)
    language: str | None = None
    left: dict[str, list[str]] = field(default_factory=dict)  # what was not carried, by reason

    def leave(self, reason: str, name: str) -> None:
        if name not in self.left.setdefault(reason, []):
            self.left[reason].append(name)


def read_project(source: Path) -> Project:
    """Read a project's folder, or a single file of examples."""
    if not source.exists():
        raise SdsError("there is no such project", where=source, fix="Check the path.")
    project = Project()
    for path in _files(source) if source.is_dir() else [source]:
        suffix = path.suffix.lower()
        if suffix == ".md":
            document, rest = read_markdown(path, source if source.is_dir() else source.parent)
            _add(project, document, rest)
        elif suffix in (".yml", ".yaml"):
            if isinstance((document := read_yaml(path)).data, dict):
                _add(project, document, document.parse(File))
        elif suffix == ".json" and "rasa_nlu_data" in read_text(path):
            project.leave("JSON examples (`rasa data convert nlu` turns them into YAML)", str(path))
    for path in sorted(source.glob("config.y*ml")):
        config = read_yaml(path).data
        named = config.get("language", "") if isinstance(config, dict) else ""
        if code := re.match("[A-Za-z]+", str(named)):  # also of a spaCy model: en_core_web_md
            project.language = code[0].lower()
    if not project.examples.intents:
        fix = "Give a folder with examples in YAML or Markdown, such as data/nlu.yml."
        raise SdsError("there are no intents with examples here", where=source, fix=fix)
    return project


def _add(project: Project, document: Document, rest: File) -> None:
    project.rasa.absorb(rest)
    for mistake in add_examples(document, project.examples):
        project.leave("Examples that cannot be read", f"{mistake.where} ({mistake.what})")


def _files(folder: Path) -> Iterator[Path]:
    """Training files. Beside a data folder, only those that Rasa would read count."""
    usual = (folder / "data").is_dir()
    for parent, folders, files in os.walk(folder):
        names = [name for name in (*folders, *files) if not NOT_TRAINING.fullmatch(name)]
        if usual and parent == str(folder):
            names = [n for n in names if RASA_FILES.fullmatch(n) or n.startswith("domain")]
        if "pyvenv.cfg" in files:
            names = []
        folders[:] = sorted(set(folders) & set(names))
        yield from (Path(parent, name) for name in sorted(set(files) & set(names)))
