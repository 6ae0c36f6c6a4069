"""Warnings about nlu.yml."""

import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from sds.domain import Domain
from sds.domain.examples import Example
from sds.domain.model import slots_marked
from sds.errors import SdsError, suggest
from sds.nlu.encoder import Vectors, embed
from sds.nlu.lessons import is_out_of_scope, plain

FEWEST_EXAMPLES = 5
NEIGHBOURS = 2  # an example resembles an intent as much as it does this many of its examples
CONFUSED = 0.25  # the share of an intent's examples that may resemble one other intent more


def lint(domain: Domain) -> Iterator[SdsError]:
    if not domain.own_intents:
        fix = f"List some, with examples, in {domain.language}/nlu.yml."
        yield SdsError("the domain has no intents", where=domain.folder / "domain.yml", fix=fix)
    for intent in sorted(domain.own_intents):
        examples = domain.intents[intent]
        where = examples[0].where
        if len(examples) < FEWEST_EXAMPLES:
            what = f"'{intent}' has too few examples ({len(examples)})"
            yield SdsError(what, where=where, fix="Give it about ten, in different words.")
        if not (intent in domain.tasks or domain.has_own(intent) or is_out_of_scope(intent)):
            fix = "Add a task or a template of that name."
            yield SdsError(f"nothing answers the intent '{intent}'", where=where, fix=fix)
    yield from _marks(domain)
    yield from _twice(domain)
    yield from _confused(domain)


def _marks(domain: Domain) -> Iterator[SdsError]:
    names = {
        slot: {name.casefold() for value in values for name in (value.canonical, *value.names)}
        for slot, values in domain.vocabularies.items()
        if domain.slots[slot].values
    }
    for example in (example for examples in domain.intents.values() for example in examples):
        if broken := re.search(r"\] *[({]|\[[^\]]*\(", example.text):
            what = f"'{broken[0][:30]}' looks like a mark, but is read as text"
            yield SdsError(what, where=example.where, fix="Write [words](slot), with no space.")
        for mark in example.annotations:
            slots, value = slots_marked(domain.slots, mark), mark.value.casefold()
            if not slots:
                fix = suggest(mark.entity, domain.slots)
                yield SdsError(f"'{mark.entity}' marks no slot", where=example.where, fix=fix)
            elif all(slot in names and value not in names[slot] for slot in slots):
                what = f"'{mark.value}' is not a value of '{slots[0]}'"
                fix = f"List it, or write [{mark.value}]({mark.entity}:VALUE) for one that is."
                yield SdsError(what, where=example.where, fix=fix)


def _twice(domain: Domain) -> Iterator[SdsError]:
    first: dict[str, str] = {}
    for intent, examples in domain.intents.items():
        for example in examples:
            if (other := first.setdefault(plain(example.text), intent)) != intent:
                what = f"'{example.text}' is an example of both '{other}' and '{intent}'"
                yield SdsError(what, where=example.where, fix="Keep it in one, or merge the two.")


@lru_cache(maxsize=64)  # the base's intents are the same in each language and domain checked
def _vectors(examples: tuple[Example, ...]) -> Vectors:
    return embed([plain(example.text) for example in examples])


def _confused(domain: Domain) -> Iterator[SdsError]:
    """Leaves each example out in turn, and finds the intent that it then resembles most."""
    names = list(domain.intents)
    vectors = [_vectors(tuple(examples)) for examples in domain.intents.values()]
    for own, (intent, examples) in enumerate(domain.intents.items()):
        if intent not in domain.own_intents or len(examples) <= NEIGHBOURS:
            continue
        likeness = []
        for index, others in enumerate(vectors):
            similar = vectors[own] @ others.T
            if index == own:
                np.fill_diagonal(similar, -1)
            likeness.append(np.sort(similar)[:, -NEIGHBOURS:].mean(axis=1))
        nearest = np.argmax(likeness, axis=0)
        for rival in sorted(set(nearest) - {own}):
            strays = [examples[index] for index in np.flatnonzero(nearest == rival)]
            if len(strays) >= max(2, CONFUSED * len(examples)):
                built_in = "" if names[rival] in domain.own_intents else "the built-in "
                what = (
                    f"'{intent}' is confused with {built_in}'{names[rival]}': {len(strays)} of its "
                    f"{len(examples)} examples, such as '{strays[-1].text}', are more like that"
                )
                fix = "Merge the two, or add examples that tell them apart."
                yield SdsError(what, where=strays[-1].where, fix=fix)
