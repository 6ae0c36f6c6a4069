"""Warnings about nlu.yml."""

import re
from collections.abc import Iterator, Sequence

import numpy as np

from sds.domain import Domain
from sds.domain.examples import Example
from sds.domain.model import slots_marked
from sds.errors import SdsError, suggest
from sds.language import Language
from sds.nlu.discriminant import MOST_LANDMARKS, Array, Discriminant
from sds.nlu.encoder import Encoder
from sds.nlu.encoder_settings import settings_of
from sds.nlu.example_vectors import example_vectors
from sds.nlu.lessons import is_out_of_scope, plain

FEWEST_EXAMPLES = 5
FOLDS = 4
CONFUSED = 0.25  # the share of an intent's examples that may be taken for one other intent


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
        if broken := re.search(r"\] *[({]|\[[^\]]*\(|\)\[\w+\]", example.text):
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
            if (other := first.setdefault(plain(example.text, domain.grammar), intent)) != intent:
                what = f"'{example.text}' is an example of both '{other}' and '{intent}'"
                yield SdsError(what, where=example.where, fix="Keep it in one, or merge the two.")


def _taken_for(groups: Sequence[Sequence[Example]], language: Language) -> list[Array]:
    """The group that each example is classified as, when it is left out of the fitting."""
    texts = [plain(example.text, language) for examples in groups for example in examples]
    settings = settings_of(language)
    everything = example_vectors(Encoder(settings.fine or settings.quick, language), texts)
    vectors = np.split(everything, np.cumsum([*map(len, groups)])[:-1])
    verdicts = [np.full(len(group), own) for own, group in enumerate(groups)]
    for fold in range(FOLDS):
        out = [(np.arange(len(rows)) % FOLDS == fold) & (len(rows) > 1) for rows in vectors]
        model = Discriminant.fit([rows[~left] for rows, left in zip(vectors, out, strict=True)])
        for rows, left, verdict in zip(vectors, out, verdicts, strict=True):
            if left.any():
                verdict[left] = model.judge(rows[left])[0].argmax(axis=1)
    return verdicts


def _confused(domain: Domain) -> Iterator[SdsError]:
    most = max(FEWEST_EXAMPLES, MOST_LANDMARKS // len(domain.intents))
    groups = {intent: examples[:most] for intent, examples in domain.intents.items() if examples}
    names, verdicts = list(groups), _taken_for(list(groups.values()), domain.grammar)
    for own, (intent, examples) in enumerate(groups.items()):
        nearest = verdicts[own] if intent in domain.own_intents else ()
        for rival in sorted(set(nearest) - {own}):
            strays = [examples[index] for index in np.flatnonzero(verdicts[own] == rival)]
            if len(strays) >= max(2, CONFUSED * len(examples)):
                built_in = "" if names[rival] in domain.own_intents else "the built-in "
                what = (
                    f"'{intent}' is confused with {built_in}'{names[rival]}': {len(strays)} of its "
                    f"{len(examples)} examples, such as '{strays[-1].text}', are taken for that"
                )
                fix = "Merge the two, or add examples that tell them apart."
                yield SdsError(what, where=strays[-1].where, fix=fix)
