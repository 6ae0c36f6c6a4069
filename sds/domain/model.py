"""A loaded domain: the built-in base, what it extends and its own files, in one language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sds.actions import Value
from sds.domain.examples import Annotation, Example, Examples
from sds.domain.schema import SlotSpec, Task, Template


@dataclass(frozen=True)
class Domain:
    name: str
    language: str
    folders: tuple[Path, ...]  # the base first, its own last
    settings: Mapping[str, str]
    slots: Mapping[str, SlotSpec]
    vocabularies: Mapping[str, tuple[Value, ...]]  # each slot's listed values
    tasks: Mapping[str, Task]
    examples: Examples
    own_intents: frozenset[str]  # those that do not come from the base alone
    templates: Mapping[str, Template]
    forms: Mapping[str, Mapping[str, Mapping[str, str]]]
    tables: Mapping[str, list[dict[str, str]]]
    actions: Mapping[str, Callable[..., Any]]
    places: Mapping[tuple[str | int, ...], str]  # `file:line` of ("tasks", name, ...) and the like

    @property
    def folder(self) -> Path:
        return self.folders[-1]

    @property
    def intents(self) -> Mapping[str, list[Example]]:
        return self.examples.intents

    def files(self, name: str) -> list[Path]:
        """Each layer's file of this name for the language, the base's first."""
        paths = (folder / self.language / name for folder in self.folders)
        return [path for path in paths if path.is_file()]


def slots_marked(slots: Mapping[str, SlotSpec], annotation: Annotation) -> list[str]:
    """The slots that an annotation of nlu.yml can stand for."""
    same = [name for name, slot in slots.items() if annotation.entity in (name, slot.entity)]
    exact = [name for name in same if annotation.role in (slots[name].role, name)]
    return exact or same
