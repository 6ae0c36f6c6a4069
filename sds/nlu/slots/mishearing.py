"""Judges whether some words are a listed name, misheard or misspelt, and which."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from sds.domain import Domain
from sds.domain.examples import Example
from sds.language.lexicon import Lexicon
from sds.language.words import plain_words
from sds.nlu.slots.names import Entry, Names

# Commonness is on the Zipf scale: "odour" 3.4, "wells" 4.3, "reading" 5.1, "well" 6.
RARE = 3.0
EVERYDAY = 4.7
NEEDED_PER_ZIPF = 0.09  # more likeness for each step that the word heard is commoner than rare
NEEDED_FOR_A_SMALL_WORD = 0.08  # and for each end of the words heard that is a small word
NEEDED_WITH_A_WORD_RIGHT = 0.72
NEEDED_OF_THE_ODD_PART = 0.5  # "a lot of time" is not "a lot of milk", however much they share
NEEDED_OF_SMALL_WORDS = 0.8  # and "I need coffee" is not iced coffee
SHARPNESS = 22.0  # how fast the odds of a name fall with its unlikeness
WEIGHT_POWER = 0.5
EVEN_ODDS = 0.04  # this far above the likeness needed, "no listed name at all" is as likely
DOUBT = 14.0  # and this is how fast that fades
SUREST = 0.9


class Prompt(Enum):
    """What points at a slot, as the likeness that a rare word then needs to pass for a name."""

    NOTHING = 0.84
    CUE = 0.67
    QUESTION = 0.62


@dataclass(frozen=True)
class Guess:
    keys: list[str]  # likeliest first
    likeness: float  # of the first
    confidence: float


class _Rival(NamedTuple):
    odds: float
    key: str
    entry: Entry
    likeness: float
    needed: float


class Mishearing:
    def __init__(self, domain: Domain, lexicon: Lexicon, names: Names) -> None:
        self._lexicon, self._names, self._small = lexicon, names, lexicon.words.small_words
        self._commonness = lexicon.commonness if names.entries else {}
        examples = (example for intent in domain.intents.values() for example in intent)
        unmarked = set[str]().union(*map(_unmarked, examples if names.entries else ()))
        self._ordinary = unmarked.difference(names.keys_with, names.entries) | self._small
        self.guess = lru_cache(maxsize=10_000)(self._guess)

    def is_everyday(self, words: Sequence[str]) -> bool:
        return all(self._commonness.get(word, 0) >= EVERYDAY for word in words)

    def is_ordinary(self, words: Sequence[str]) -> bool:
        """What the examples use as plain words, such as "pardon", is never a misheard name."""
        return self._ordinary.issuperset(words)

    def _guess(
        self, words: tuple[str, ...], prompt: Prompt, prompted: tuple[str, ...]
    ) -> Guess | None:
        """`prompt` holds for the slots in `prompted` only."""
        said = "".join(words)
        if len(said) < 3 or not said.isalpha() or not self._may_be_a_name(words, prompt):
            return None
        rivals = []
        for key, likeness in self._names.similar(said):
            for entry in self._names.entries[key] if likeness >= prompt.value else ():
                asked = prompt if set(prompted).intersection(entry.slots) else Prompt.NOTHING
                odds = max(entry.value.weight, 1e-9) ** WEIGHT_POWER * math.exp(
                    SHARPNESS * likeness
                )
                rivals.append(_Rival(odds, key, entry, likeness, self._needed(words, entry, asked)))
        rivals.sort(key=lambda rival: -rival.odds)
        top = next((rival for rival in rivals if rival.likeness >= rival.needed), None)
        if top is None:
            return None
        # Each other value counts once, under its likest name. So does "no listed name at all".
        others = {r.entry.value: r.odds for r in reversed(rivals) if r.needed < math.inf}
        for entry in self._names.entries[top.key]:
            others.pop(entry.value, None)
        unlisted = top.odds * math.exp(DOUBT * (top.needed + EVEN_ODDS - top.likeness))
        confidence = SUREST * top.odds / (top.odds + sum(others.values()) + unlisted)
        keys = [top.key, *(rival.key for rival in rivals if rival.needed < math.inf)]
        return Guess(keys, top.likeness, confidence)

    def _may_be_a_name(self, words: Sequence[str], prompt: Prompt) -> bool:
        """Spares the search where nothing could come of it."""
        if self._lexicon.numbers.issuperset(words):
            return False
        ends = {words[0], words[-1]}
        known = {word for word in words if word in self._names.keys_with}
        if known - self._small:
            return not (ends - known) & self._small or len(words) <= 3
        of_the_domain = self._ordinary.intersection(words) - self._small
        if of_the_domain and all(word in self._commonness for word in words):  # "train setting"
            return False
        if prompt is Prompt.NOTHING:
            plain = not (ends - known) & self._small and not self.is_everyday(words)
            return (plain and len(words) <= 2) or len(known) > 1
        return len(words) <= 2 or self._small.isdisjoint(ends)

    def _needed(self, words: Sequence[str], entry: Entry, prompt: Prompt) -> float:
        """The likeness at which these words pass for this name. Infinite if they never do."""
        heard = [word for word in words if word not in entry.words]
        if len(heard) < len(words):
            meant = [word for word in entry.words if word not in words]
            odd = "".join(heard), "".join(meant)
            alike = self._lexicon.likeness(*odd, *self._lexicon.sounds(odd))
            plain = self._small.issuperset(heard) and not self._small.issuperset(meant)
            least = NEEDED_OF_SMALL_WORDS if plain else NEEDED_OF_THE_ODD_PART
            if not all(odd) or alike < least:
                return math.inf
            if len(words) - len(heard) > 1 or not self._small.issuperset(set(words) - set(heard)):
                return min(prompt.value, NEEDED_WITH_A_WORD_RIGHT)
        commonness = min(self._commonness.get(word, 0) for word in heard)
        # Two ordinary words seldom come together by chance, so their commonness counts for less.
        surplus = max(commonness - RARE, 0) / len(heard)
        loose = sum(word in self._small for word in (heard[0], heard[-1]))
        return prompt.value + NEEDED_PER_ZIPF * surplus + NEEDED_FOR_A_SMALL_WORD * loose


def _unmarked(example: Example) -> set[str]:
    marked = " ".join(example.text[mark.start : mark.end] for mark in example.annotations)
    return set(plain_words(example.text)).difference(plain_words(marked))
