"""Finds a domain's folders and reads them, layer over layer, into one `Domain`."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sds.actions import Value
from sds.domain.address import Address
from sds.domain.code import blaming_the_code, load_actions
from sds.domain.examples import Examples, add_examples
from sds.domain.mistakes import find_mistakes
from sds.domain.model import Domain
from sds.domain.salvage import salvage
from sds.domain.schema import DomainFile, SlotSpec, Task, Template, TemplatesFile
from sds.domain.vocabulary import expand, gather
from sds.errors import Mistakes, SdsError, suggest
from sds.language import language_in
from sds.textfiles import Document, exists, read_table, read_yaml, typed_path

BASE = Path(__file__).with_name("base")
_IN_WHEEL = Path(__file__).with_name("bundled")
BUNDLED = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[2] / "domains"
_LANGUAGE = re.compile(r"[a-z]{2,3}([-_]\w+)?")


def bundled_domains() -> list[str]:
    return sorted(path.parent.name for path in BUNDLED.glob("*/domain.yml"))


def find_domain(name: str | Path, beside: Path = Path()) -> Path:
    """The folder of a domain given as a path (relative to `beside`) or as a bundled name."""
    given = beside / typed_path(name)
    for folder in (given, BUNDLED / name):
        if exists(folder / "domain.yml"):
            return folder
    if given.name == "domain.yml" and exists(given):
        return given.parent
    if exists(given):
        fix = "`sds domain new` writes one."
        fix = "Rename domain.yaml." if exists(given / "domain.yaml") else fix
        raise SdsError("there is no domain.yml", where=given, fix=fix)
    fix = f"Give a folder that holds domain.yml, or one of: {', '.join(bundled_domains())}."
    raise SdsError(f"there is no domain '{name}'", fix=fix)


def languages_of(folders: Iterable[Path]) -> list[str]:
    """The languages that these domains have a folder for."""
    names = {path.parent.name for folder in folders for path in folder.glob("[!.]*/*.yml")}
    return sorted(name for name in names if _LANGUAGE.fullmatch(name))


def load_domain(
    name: str | Path = "care",
    language: str | None = None,
    settings: Mapping[str, str] | None = None,
) -> Domain:
    """Load a bundled domain or a folder. Raises `SdsError` for all that is wrong in it."""
    mistakes: list[SdsError] = []
    layers = _layers(find_domain(name), mistakes)
    folders = tuple(document.path.parent for document, _ in layers)
    spoken = languages_of(folders[1:]) or ["en"]
    usual = "en" if "en" in spoken else spoken[0]
    where = "--lang" if language else layers[-1][0].where("language")
    language = language or next((s.language for _, s in reversed(layers) if s.language), usual)
    if language not in spoken:
        what = f"the domain has no folder for the language '{language}'"
        raise SdsError(what, where=where, fix=suggest(language, spoken))
    reader = _Reader(language, mistakes)
    for document, spec in layers:
        reader.add_layer(document, spec)
    for setting in settings or ():
        if setting not in reader.settings:
            fix = suggest(setting, reader.settings)
            raise SdsError(f"the domain has no setting '{setting}'", where="--set", fix=fix)
    reader.settings |= settings or {}
    reader.add_tables(folders)
    vocabularies = reader.vocabularies()
    address = Address(language_in(language, folders), reader.settings["address"])
    domain = Domain(
        name=folders[-1].resolve().name,
        language=language,
        folders=folders,
        settings=reader.settings,
        slots=reader.slots,
        vocabularies=vocabularies,
        tasks=reader.tasks,
        examples=reader.examples,
        own_intents=frozenset(reader.own_intents),
        templates={name: address.of_template(one) for name, one in reader.templates.items()},
        forms={slot: address.of_forms(values) for slot, values in reader.forms.items()},
        tables=reader.tables,
        actions=reader.actions,
        places=reader.places,
        built_in=frozenset(reader.built_in),
    )
    if reader.complete:  # or else everything that refers to the missing part would be blamed
        mistakes += find_mistakes(domain)
    if mistakes:
        raise Mistakes(mistakes)
    return domain


def _layers(folder: Path, mistakes: list[SdsError]) -> list[tuple[Document, DomainFile]]:
    """The domain.yml of the base, of what the domain extends, and of the domain."""
    layers: list[tuple[Document, DomainFile]] = []
    while True:
        document = read_yaml(folder / "domain.yml")
        layers.insert(0, (document, spec := salvage(document, DomainFile, mistakes)))
        if folder.samefile(BASE):
            return layers
        where = document.where("extends")
        try:
            folder = find_domain(spec.extends, beside=folder) if spec.extends else BASE
        except SdsError as error:
            raise error.at(where) from error
        if any(folder.samefile(seen.path.parent) for seen, _ in layers):
            raise SdsError("the domain extends itself", where=where, fix="Remove this line.")


class _Reader:
    """A domain being put together. A later layer replaces definitions and adds examples."""

    def __init__(self, language: str, mistakes: list[SdsError]) -> None:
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
        self.built_in: set[tuple[str, str]] = set()
        self.mistakes = mistakes
        self.complete = True  # every file could be read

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
                if not path.name.startswith("."):  # an editor's lock, or macOS's `._` twin
                    with self._noting_mistakes():
                        add(path)
        if folder == BASE:
            self.built_in = {("tasks", name) for name in self.tasks}
            self.built_in |= {("templates", name) for name in self.templates}

    def add_tables(self, folders: tuple[Path, ...]) -> None:
        wanted = {slot.table: ("slots", name) for name, slot in self.slots.items()}
        for name, task in self.tasks.items():
            wanted |= {step.lookup: ("tasks", name) for step in task.steps}
        for table, keys in wanted.items():
            if table:
                with self._noting_mistakes(self.places[keys]):
                    paths = [folder / table for folder in folders if exists(folder / table)]
                    if not paths:
                        fix = f"Put it in {folders[-1]}."
                        raise SdsError(f"there is no table '{table}'", fix=fix)
                    self.tables[table] = list(read_table(paths[-1]).values())
                    if not self.tables[table]:
                        raise SdsError(f"{table} has no rows", fix="Add some under its header.")

    def vocabularies(self) -> dict[str, tuple[Value, ...]]:
        found = {}
        for name in self.slots:
            with self._noting_mistakes(self.places["slots", name]):
                found[name] = gather(name, self.slots, self._listed(name), self.examples)
        return found

    def _listed(self, name: str) -> Iterator[Value]:
        slot = self.slots[name]
        yield from (Value(text) for text in expand(*slot.values) if text)
        if rows := self.tables.get(slot.table or ""):
            if (column := name.lower()) not in rows[0]:
                what = f"{slot.table} has no column '{name}'"
                raise SdsError(what, fix=suggest(column, rows[0]))
            yield from (Value(row[column]) for row in rows if row[column])
        if slot.source:
            if slot.source not in self.actions:
                what = f"actions.py has no function '{slot.source}'"
                raise SdsError(what, fix=suggest(slot.source, self.actions))
            with blaming_the_code(Path(inspect.getfile(self.actions[slot.source]))):
                given = list(self.actions[slot.source]({"language": self.language} | self.settings))
            yield from (value if isinstance(value, Value) else Value(value) for value in given)

    def _add_examples(self, path: Path) -> None:
        before = {intent: len(examples) for intent, examples in self.examples.intents.items()}
        self.mistakes += add_examples(read_yaml(path), self.examples)
        if BASE not in path.parents:
            after = self.examples.intents.items()
            self.own_intents |= {name for name, found in after if len(found) != before.get(name)}

    def _add_templates(self, path: Path) -> None:
        document = read_yaml(path)
        spec = salvage(document, TemplatesFile, self.mistakes)
        self.templates |= spec.__pydantic_extra__
        for slot, values in spec.forms.items():
            self.forms[slot] = self.forms.get(slot, {}) | values
        self._note_places(document, "templates")

    def _add_actions(self, path: Path) -> None:
        self.actions |= load_actions(path)

    def _note_places(self, document: Document, *prefix: str) -> None:
        # What replaces a slot, task or template must not be blamed at the old one's lines.
        given = {(*prefix, *keys) for keys in document.lines}
        self.places = {k: v for k, v in self.places.items() if k[:2] not in given}
        for keys, line in document.lines.items():
            self.places[(*prefix, *keys)] = f"{document.path}:{line}"

    @contextmanager
    def _noting_mistakes(self, where: str = "") -> Iterator[None]:
        try:
            yield
        except SdsError as found:
            self.complete = False
            for error in found.errors if isinstance(found, Mistakes) else [found]:
                self.mistakes.append(error.at(error.where or where))
