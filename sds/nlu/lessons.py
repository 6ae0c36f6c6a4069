"""The sentences that an engine learns a domain's intents from."""

import random
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace

from sds.domain.examples import Example
from sds.domain.model import Domain, slots_marked
from sds.language import Language

FEWEST_BARE_WORDS = 3  # less than this, such as "to", would teach it to accept noise
# Examples that get variants, of an intent and of a domain. Thousands vary enough by themselves.
FEWEST_VARIED, MOST_VARIED = 5, 2000
WORD = re.compile(r"\w+(?:['.:/-]\w+)*")


def plain(text: str, language: Language) -> str:
    """The words alone, so that a recogniser's capitals and punctuation make no difference."""
    return " ".join(WORD.findall(lowered(text, language)))


def lowered(text: str, language: Language) -> str:
    """In lower case, with one kind of apostrophe, and each accent joined to its letter."""
    lower = language.lower(unicodedata.normalize("NFC", text))
    return lower.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").replace("i\u0307", "i")


def is_out_of_scope(intent: str) -> bool:
    """Whether this is the intent that holds examples of what the domain cannot help with."""
    return intent.partition("/")[0] == "out_of_scope"


def lessons(domain: Domain) -> dict[str, list[Example]]:
    """Each intent's examples, with variants of them, and the name of each of the domain's own."""
    # A follow-up is not understood everywhere, so it takes no sentence away from the base.
    follow_ups = {name for name, task in domain.tasks.items() if task.after}
    claimed = {
        plain(example.text, domain.grammar)
        for intent in domain.own_intents - follow_ups
        for example in domain.intents[intent]
    }
    found, varied = {}, max(FEWEST_VARIED, MOST_VARIED // max(len(domain.own_intents), 1))
    for intent, examples in domain.intents.items():
        if intent not in domain.own_intents:
            found[intent] = [e for e in examples if plain(e.text, domain.grammar) not in claimed]
            continue
        found[intent] = [*examples, *(v for e in examples[:varied] for v in _variants(e, domain))]
        if not is_out_of_scope(intent):
            found[intent].append(Example(re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", intent)))
    return found


def _variants(example: Example, domain: Domain) -> Iterator[Example]:
    """The same sentence with other values, so that its values do not define the intent."""
    chance = random.Random(example.text)  # so that editing one example changes no other's variants
    listed, names = {}, []
    for mark in example.annotations:
        slots = slots_marked(domain.slots, mark)
        if values := [value for slot in slots for value in domain.vocabularies[slot]]:
            value = chance.choice(values)
            listed[mark.start] = value.spoken or value.canonical, value.canonical
        kinds = {domain.slots[slot].type for slot in slots}
        if "text" in kinds or ("choice" in kinds and mark.value[0].isupper()):
            names.append(mark.start)
    if listed:
        yield _refilled(example, listed)
    if names:
        # Invented names let in a stranger's town. With none at all, the words round the names
        # carry the intent, so that a known town does not let in a question about its weather.
        yield _refilled(example, {start: (name := _invented(chance), name) for start in names})
        bare = _refilled(example, dict.fromkeys(names, ("", "")))
        if len(plain(bare.text, domain.grammar).split()) >= FEWEST_BARE_WORDS:
            yield bare


def _refilled(example: Example, values: Mapping[int, tuple[str, str]]) -> Example:
    """`values` gives the words and the canonical form for the marks that start at these offsets."""
    text, position, marks = "", 0, []
    for mark in {mark.start: mark for mark in example.annotations}.values():
        said, value = values.get(mark.start, (example.text[mark.start : mark.end], mark.value))
        text += example.text[position : mark.start]
        if said:
            marks.append(replace(mark, start=len(text), end=len(text) + len(said), value=value))
        text, position = text + said, mark.end
    return Example(text + example.text[position:], tuple(marks))


def _invented(chance: random.Random) -> str:
    syllables = (chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(3))
    return "".join(syllables).title()
