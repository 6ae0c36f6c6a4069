"""Gathers a slot's values from domain.yml, tables, actions.py and nlu.yml."""

import itertools
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from sds.actions import Value
from sds.domain.examples import Examples, as_heard
from sds.domain.schema import SlotSpec
from sds.errors import SdsError

MOST_EXPANSIONS, MOST_CHARACTERS = 100_000, 20_000_000
_CHOICE = re.compile(r"\((?=[^()]*\|)([^()]*)\)")


def expand(*patterns: str) -> list[str]:
    """Every text that patterns such as `(some|) (milk|cream)` stand for."""
    texts: list[str] = []
    characters = 0
    for pattern in patterns:
        options, count = [], 1
        for index, part in enumerate(_CHOICE.split(pattern)):  # text and choices, in turn
            options.append(part.split("|") if index % 2 else [part])
            if len(texts) + (count := count * len(options[-1])) > MOST_EXPANSIONS:
                raise _too_much(f"{MOST_EXPANSIONS:,} values")
        for choice in itertools.product(*options):
            if (characters := characters + len(text := "".join(choice))) > MOST_CHARACTERS:
                raise _too_much(f"{MOST_CHARACTERS:,} characters")
            texts.append(" ".join(text.split()))
    return texts


def _too_much(limit: str) -> SdsError:
    return SdsError(f"this stands for over {limit}", fix="Split it into several slots.")


def distinct(texts: Iterable[str], meant: Mapping[str, str]) -> list[str]:
    """The values that these texts stand for, each in the first of its spellings."""
    found: dict[str, str] = {}
    for text in texts:
        value = meant.get(as_heard(text), text)
        found.setdefault(as_heard(value), value)
    return list(found.values())


def gather(
    name: str, slots: Mapping[str, SlotSpec], listed: Iterable[Value], examples: Examples
) -> tuple[Value, ...]:
    """A slot's values with all their names. Marked examples supply any that are not listed."""
    slot = slots[name]
    marked = [
        (annotation.value, example.text[annotation.start : annotation.end])
        for intent in examples.intents.values()
        for example in intent
        for annotation in example.annotations
        if annotation.entity in (name, slot.entity)  # in any role: an origin can be a destination
    ]
    values = {value.canonical.casefold(): value for value in listed}
    meant = examples.meanings()
    if not values and slot.type in ("choice", "text"):
        texts = [*examples.lookups.get(slot.entity or name, ()), *(value for value, _ in marked)]
        values = {text.casefold(): Value(text) for text in distinct(texts, meant)}
    synonyms = [(value, said) for value, names in examples.synonyms.items() for said in names]
    for canonical, said in [*synonyms, *marked]:
        if (key := canonical.casefold()) not in values:  # itself another name
            key = meant.get(as_heard(key), key).casefold()
        value = values.get(key)
        if value and said.casefold() != key and said not in value.names:
            values[key] = replace(value, names=(*value.names, said))
    return tuple(values.values())
