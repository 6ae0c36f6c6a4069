"""Gathers a slot's values from domain.yml, tables, actions.py and nlu.yml."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from sds.actions import Value
from sds.domain.examples import Examples, as_heard
from sds.domain.schema import SlotSpec
from sds.errors import SdsError

MOST_EXPANSIONS = 100_000


def expand(*patterns: str) -> list[str]:
    """Every text that patterns such as `(some|) (milk|cream)` stand for."""
    split = (re.split(r"\((?=[^()]*\|)([^()]*)\)", pattern) for pattern in patterns)
    options = [[p.split("|") if i % 2 else [p] for i, p in enumerate(parts)] for parts in split]
    if sum(math.prod(map(len, parts)) for parts in options) > MOST_EXPANSIONS:
        what = f"this stands for over {MOST_EXPANSIONS:,} values"
        raise SdsError(what, fix="Split it into several slots.")
    choices = (choice for parts in options for choice in itertools.product(*parts))
    return [" ".join("".join(choice).split()) for choice in choices]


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
