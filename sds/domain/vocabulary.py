"""Gathers a slot's values from domain.yml, tables, actions.py and nlu.yml."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace

from sds.actions import Value
from sds.domain.examples import Examples
from sds.domain.model import slots_marked
from sds.domain.schema import SlotSpec
from sds.errors import SdsError

MOST_EXPANSIONS = 100_000


def expand(pattern: str) -> list[str]:
    """Every text that a pattern such as `(some|) (milk|cream)` stands for."""
    parts = re.split(r"\(([^()]*\|[^()]*)\)", pattern)
    options = [part.split("|") if index % 2 else [part] for index, part in enumerate(parts)]
    if math.prod(map(len, options)) > MOST_EXPANSIONS:
        what = f"'{pattern[:40]}' stands for over {MOST_EXPANSIONS:,} values"
        raise SdsError(what, fix="Split it into several slots.")
    return [" ".join("".join(choice).split()) for choice in itertools.product(*options)]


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
        if name in slots_marked(slots, annotation)
    ]
    values = {value.canonical.casefold(): value for value in listed}
    if not values and slot.type in ("choice", "text"):
        meant = {
            said.casefold(): value for value, names in examples.synonyms.items() for said in names
        }
        for text in [*examples.lookups.get(slot.entity or name, ()), *(v for v, _ in marked)]:
            canonical = meant.get(text.casefold(), text)
            values.setdefault(canonical.casefold(), Value(canonical))
    synonyms = [(value, said) for value, names in examples.synonyms.items() for said in names]
    for canonical, said in [*synonyms, *marked]:
        value = values.get(key := canonical.casefold())
        if value and said.casefold() != key and said not in value.names:
            values[key] = replace(value, names=(*value.names, said))
    return tuple(values.values())
