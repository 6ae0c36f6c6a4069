"""A loaded domain: the built-in base, what it extends and its own files, in one language."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from sds.actions import Value
from sds.acts import Act
from sds.domain.code import Code
from sds.domain.examples import Annotation, Example, Examples
from sds.domain.schema import SlotSpec, Step, Task, Template
from sds.language import Language, language_in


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
    built_in: frozenset[tuple[str, str]]  # the base's ("tasks", name) and ("templates", name)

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

    @cached_property
    def grammar(self) -> Language:
        """The language's ways with words, numbers and dates."""
        return language_in(self.language, self.folders)

    @cached_property
    def code(self) -> Code:
        return Code(self.folders)

    def columns(self, table: str) -> set[str]:
        return {column for row in self.tables.get(table, [])[:1] for column in row}

    def task(self, intent: str) -> Task:
        """An intent with no task says the template of its name, or admits to having no answer."""
        if intent in self.tasks:
            return self.tasks[intent]
        return Task(steps=(Step(say=intent if self.has_own(intent) else "no_answer"),))

    def has_own(self, template: str) -> bool:
        """Whether the domain has this template from anywhere but the base."""
        place = self.places.get(("templates", template))
        return place is not None and not Path(place).is_relative_to(self.folders[0])

    def slots_of(self, intent: str) -> tuple[str, ...]:
        """The slots that an intent's task names, and those marked in its examples."""
        return self._slots_of.get(intent, ())

    @cached_property
    def _slots_of(self) -> dict[str, tuple[str, ...]]:
        found = {name: list(task.slots) for name, task in self.tasks.items()}
        for intent, examples in self.intents.items():
            marks = (mark for example in examples for mark in example.annotations)
            slots = found.setdefault(intent, [])
            for mark in marks:
                marked = slots_marked(self.slots, mark)
                if mark.entity in marked:  # its own slot, unless the task has another for it
                    marked = [] if set(marked) & set(slots) else [mark.entity]
                slots += marked
        return {intent: tuple(dict.fromkeys(slots)) for intent, slots in found.items()}

    def lingers(self, intent: str) -> bool:
        """Whether a finished task stays the topic, because it can be amended or followed up."""
        followed = any(intent in task.after for task in self.tasks.values())
        return followed or bool(self.slots_of(intent))

    def opposite(self, slot: str) -> str | None:
        others = (name for name, other in self.slots.items() if other.opposite == slot)
        return self.slots[slot].opposite or next(others, None)

    def related(self, slot: str) -> set[str]:
        naming = {name for name, other in self.slots.items() if slot in other.related}
        return {*self.slots[slot].related, *naming, *filter(None, [self.opposite(slot)])}

    def slot_name(self, slot: str) -> str:
        """What a slot is called aloud."""
        spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", slot).lower()
        return self.forms.get("slot", {}).get(slot, {}).get("name", spaced)

    def words_for(self, slot: str) -> str:
        """A slot's name, and the words that introduce its value in a confirmation."""
        heard = self.templates.get(f"heard_{slot}")
        return f"{self.slot_name(slot)} {heard.direct[0].partition('{')[0] if heard else ''}"

    def asks(self, template: str) -> bool:
        return any(text.rstrip().endswith("?") for text in self.templates[template].direct)

    def act_of(self, template: str) -> Act:
        if act := self.templates[template].act:
            return act
        if any(step.confirm == template for task in self.tasks.values() for step in task.steps):
            return "ExplicitlyConfirmRecognisedInput"
        if template.startswith("ask_"):
            return "RequestMissingInfo"
        return "Request" if self.asks(template) else "Declare"


def slots_marked(slots: Mapping[str, SlotSpec], annotation: Annotation) -> list[str]:
    """The slots that an annotation of nlu.yml can stand for."""
    same = [name for name, slot in slots.items() if annotation.entity in (name, slot.entity)]
    exact = [name for name in same if annotation.role in (slots[name].role, name)]
    return exact or same
