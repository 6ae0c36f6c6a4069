"""Finds a domain's folders and reads them, layer over layer, into one `Domain`."""

import hashlib
import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from pathlib import Path
from typing import Any

from sds.actions import Value
from sds.domain.examples import Examples, read_examples
from sds.domain.model import Domain
from sds.domain.schema import DomainFile, SlotSpec, Task, Template, TemplatesFile
from sds.domain.vocabulary import expand, gather
from sds.errors import Mistakes, SdsError, suggest
from sds.textfiles import Document, read_table, read_yaml

BASE = Path(__file__).with_name("base")
_IN_WHEEL = Path(__file__).with_name("bundled")
BUNDLED = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "domains"


def bundled_domains() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/domain.yml"))


def find_domain(name: str | Path, beside: Path = Path()) -> Path:
    """The folder of a domain given as a path (relative to `beside`) or as a bundled name."""
    given = beside / Path(name).expanduser()
    for folder in (given, BUNDLED / name):
        if (folder / "domain.yml").is_file():
            return folder
    if given.name == "domain.yml" and given.is_file():
        return given.parent
    if given.is_dir():
        raise SdsError("there is no domain.yml", where=given, fix="`sds domain new` writes one.")
    fix = f"Give a folder that holds domain.yml, or one of: {', '.join(bundled_domains())}."
    raise SdsError(f"there is no domain '{name}'", fix=fix)


def read_domain(name: str | Path, language: str | None, settings: Mapping[str, str]) -> Domain:
    """Read every file, and raise `Mistakes` for all that cannot be read."""
    layers = _layers(find_domain(name))
    folders = tuple(document.path.parent for document, _ in layers)
    language = language or next((s.language for _, s in reversed(layers) if s.language), "en")
    spoken = {path.parent.name for folder in folders[1:] for path in folder.glob("*/*.yml")}
    spoken -= {"scripts"}
    if language not in (spoken or {"en"}):
        what = f"the domain has no folder for the language '{language}'"
        raise SdsError(what, where=folders[-1], fix=suggest(language, spoken or {"en"}))
    reader = _Reader(language)
    for document, spec in layers:
        reader.add_layer(document, spec)
    for setting in settings:
        if setting not in reader.settings:
            fix = suggest(setting, reader.settings)
            raise SdsError(f"the domain has no setting '{setting}'", where="--set", fix=fix)
    reader.settings |= settings
    reader.add_tables(folders)
    vocabularies = reader.vocabularies()
    if reader.mistakes:
        raise Mistakes(reader.mistakes)
    return Domain(
        name=folders[-1].resolve().name,
        language=language,
        folders=folders,
        settings=reader.settings,
        slots=reader.slots,
        vocabularies=vocabularies,
        tasks=reader.tasks,
        examples=reader.examples,
        own_intents=frozenset(reader.own_intents),
        templates=reader.templates,
        forms=reader.forms,
        tables=reader.tables,
        actions=reader.actions,
        places=reader.places,
    )


def _layers(folder: Path) -> list[tuple[Document, DomainFile]]:
    """The domain.yml of the base, of what the domain extends, and of the domain."""
    layers: list[tuple[Document, DomainFile]] = []
    while True:
        document = read_yaml(folder / "domain.yml")
        layers.insert(0, (document, spec := document.parse(DomainFile)))
        if folder == BASE:
            return layers
        where = document.where("extends")
        try:
            folder = find_domain(spec.extends, beside=folder) if spec.extends else BASE
        except SdsError as error:
            raise SdsError(error.what, where=where, fix=error.fix) from error
        if any(folder.samefile(seen.path.parent) for seen, _ in layers):
            raise SdsError("the domain extends itself", where=where, fix="Remove this line.")


class _Reader:
    """A domain being put together. A later layer replaces definitions and adds examples."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.settings: dict[str, str] = {}
        self.slots: dict[str, SlotSpec] = {}
        self.tasks: dict[str, Task] = {}
        self.examples = Examples()
        self.own_intents: set[str] = set()
        self.templates: dict[str, Template] = {}
        self.forms: dict[str, dict[str, dict[str, str]]] = {}
        self.tables: dict[str, list[dict[str, str]]] = {}
        self.actions: dict[str, Callable[..., Any]] = {}
        self.places: dict[tuple[str | int, ...], str] = {}
        self.mistakes: list[SdsError] = []

    def add_layer(self, document: Document, spec: DomainFile) -> None:
        folder = document.path.parent
        self.settings |= spec.settings
        self.slots |= spec.slots
        self.tasks |= spec.tasks
        self._note_places(document)
        texts = folder / self.language
        if folder == BASE and not texts.is_dir():
            texts = folder / "en"
        for paths, add in (
            (texts.glob("*nlu.yml"), self._add_examples),
            (texts.glob("*templates.yml"), self._add_templates),
            (folder.glob("actions.py"), self._add_actions),
        ):
            for path in sorted(paths):
                with self._noting_mistakes():
                    add(path)

    def add_tables(self, folders: tuple[Path, ...]) -> None:
        wanted = {slot.table: ("slots", name) for name, slot in self.slots.items()}
        for name, task in self.tasks.items():
            wanted |= {step.lookup: ("tasks", name) for step in task.steps}
        for table, keys in wanted.items():
            if table:
                with self._noting_mistakes(self.places[keys]):
                    paths = [folder / table for folder in folders if (folder / table).is_file()]
                    if not paths:
                        fix = f"Put it in {folders[-1]}."
                        raise SdsError(f"there is no table '{table}'", fix=fix)
                    self.tables[table] = list(read_table(paths[-1]).values())

    def vocabularies(self) -> dict[str, tuple[Value, ...]]:
        found = {}
        for name in self.slots:
            with self._noting_mistakes(self.places["slots", name]):
                found[name] = gather(name, self.slots, self._listed(name), self.examples)
        return found

    def _listed(self, name: str) -> Iterator[Value]:
        slot = self.slots[name]
        yield from (Value(text) for pattern in slot.values for text in expand(pattern) if text)
        if rows := self.tables.get(slot.table or ""):
            if (column := name.lower()) not in rows[0]:
                what = f"{slot.table} has no column '{name}'"
                raise SdsError(what, fix=suggest(column, rows[0]))
            yield from (Value(row[column]) for row in rows if row[column])
        if slot.source:
            if slot.source not in self.actions:
                what = f"actions.py has no function '{slot.source}'"
                raise SdsError(what, fix=suggest(slot.source, self.actions))
            with _blaming_the_code(Path(inspect.getfile(self.actions[slot.source]))):
                given = list(self.actions[slot.source](self.settings))
            yield from (value if isinstance(value, Value) else Value(value) for value in given)

    def _add_examples(self, path: Path) -> None:
        found = read_examples(read_yaml(path))
        for kind in fields(Examples):
            for name, items in getattr(found, kind.name).items():
                getattr(self.examples, kind.name).setdefault(name, []).extend(items)
        if BASE not in path.parents:
            self.own_intents |= found.intents.keys()

    def _add_templates(self, path: Path) -> None:
        document = read_yaml(path)
        spec = document.parse(TemplatesFile)
        self.templates |= spec.__pydantic_extra__
        self.forms |= spec.forms
        self._note_places(document, "templates")

    def _add_actions(self, path: Path) -> None:
        # Loaded as a package, so that it can import the files beside it.
        package = "sds_domain_" + hashlib.sha256(bytes(path.resolve())).hexdigest()[:12]
        for loaded in [name for name in sys.modules if name.startswith(package)]:
            del sys.modules[loaded]
        spec = importlib.util.spec_from_file_location(
            package, path.resolve(), submodule_search_locations=[str(path.resolve().parent)]
        )
        assert spec and spec.loader
        module = sys.modules[package] = importlib.util.module_from_spec(spec)
        with _blaming_the_code(path):
            spec.loader.exec_module(module)
        self.actions |= dict(inspect.getmembers(module, inspect.isfunction))

    def _note_places(self, document: Document, *prefix: str) -> None:
        for keys, line in document.lines.items():
            self.places[(*prefix, *keys)] = f"{document.path}:{line}"

    @contextmanager
    def _noting_mistakes(self, where: str = "") -> Iterator[None]:
        try:
            yield
        except Mistakes as several:
            self.mistakes += several.errors
        except SdsError as error:
            self.mistakes.append(SdsError(error.what, where=error.where or where, fix=error.fix))


@contextmanager
def _blaming_the_code(path: Path) -> Iterator[None]:
    """Turn a failure in a domain's Python into a message that names its line."""
    try:
        yield
    except SdsError:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path.resolve())]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        what = f"{type(error).__name__}: {error}"
        raise SdsError(what, where=f"{path}:{line}", fix="Mend the code there.") from error
