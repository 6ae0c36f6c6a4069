"""The sentences that an engine learns a domain's intents from."""

import random
import re
from collections.abc import Iterator
from dataclasses import replace

from sds.domain.examples import Annotation, Example
from sds.domain.model import Domain, slots_marked

VARIANTS = 2  # of each example that marks a value, so that the value does not define the intent
WORD = re.compile(r"\w+(?:['.:/-]\w+)*")


def plain(text: str) -> str:
    """The words alone, so that a recogniser's capitals and punctuation make no difference."""
    return " ".join(WORD.findall(text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")))


def is_out_of_scope(intent: str) -> bool:
    """Whether this is the intent that holds examples of what the domain cannot help with."""
    return intent.partition("/")[0] == "out_of_scope"


def lessons(domain: Domain) -> dict[str, list[Example]]:
    """Each intent's examples, with variants of them, and the name of each of the domain's own."""
    # A follow-up is not understood everywhere, so it takes no sentence away from the base.
    follow_ups = {name for name, task in domain.tasks.items() if task.after}
    claimed = {
        plain(example.text)
        for intent in domain.own_intents - follow_ups
        for example in domain.intents[intent]
    }
    found = {}
    for intent, examples in domain.intents.items():
        if intent not in domain.own_intents:
            found[intent] = [example for example in examples if plain(example.text) not in claimed]
            continue
        found[intent] = [*examples, *(v for e in examples for v in _variants(e, domain))]
        if not is_out_of_scope(intent):
            found[intent].append(Example(re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", intent)))
    return found


def _variants(example: Example, domain: Domain) -> Iterator[Example]:
    """The same sentence with other values of its slots."""
    chance = random.Random(example.text)  # so that editing one example changes no other's variants
    spans = {mark.start: mark for mark in example.annotations}.values()
    for _ in range(VARIANTS if spans else 0):
        text, position, marks = "", 0, []
        for mark in spans:
            said, value = _other_value(mark, example, domain, chance)
            text += example.text[position : mark.start]
            marks.append(replace(mark, start=len(text), end=len(text) + len(said), value=value))
            text, position = text + said, mark.end
        yield Example(text + example.text[position:], tuple(marks))


def _other_value(
    mark: Annotation, example: Example, domain: Domain, chance: random.Random
) -> tuple[str, str]:
    """A value's words and its canonical form; those of the example if the slot lists none."""
    for slot in slots_marked(domain.slots, mark):
        if values := domain.vocabularies.get(slot):
            value = chance.choice(values)
            return value.spoken or value.canonical, value.canonical
    return example.text[mark.start : mark.end], mark.value
