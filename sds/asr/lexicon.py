"""The dialogue's language model: how much a reading gains by sounding like the domain.

A word earns a bonus for each of its letters. Readings of the same sound have about as many letters,
so this favours familiar words without favouring more words. An unfinished word is paid in advance,
and pays that back if it turns into something else. Nothing is ever ruled out.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from sds.domain import Domain
from sds.domain.examples import Example
from sds.domain.model import slots_marked
from sds.turn import Expectation

# In nats a letter.
KNOWN = 0.1  # some example has the word
NAMED = 0.4  # some value has the word
FOLLOWS = 0.3  # an example has it after the word before
EXPECTED = 0.7  # a value has it after the word before, or it begins a value that belongs here
STRAYING = 2.0
KEPT = 0.3
ANSWERS = ("affirm", "deny")  # the built-in intents that answer a yes/no question
_START = ""

Words = tuple[str, ...]


def words_of(text: str) -> Words:
    return tuple(re.findall(r"\w+", text.lower().replace("'", "")))


def names_of(domain: Domain, slot: str) -> list[str]:
    """All that a slot's values are called, the commonest values first."""
    values = sorted(domain.vocabularies.get(slot, ()), key=lambda value: -value.weight)
    return [name for value in values for name in (value.spoken or value.canonical, *value.names)]


def answers_of(domain: Domain) -> list[str]:
    """The ways to say yes or no."""
    return [example.text for intent in ANSWERS for example in domain.intents.get(intent, ())]


class _WordSet:
    def __init__(self, words: Iterable[str]) -> None:
        self._sorted = sorted(set(words))

    def has(self, word: str, whole: bool) -> bool:
        nearest = self._sorted[(at := bisect_left(self._sorted, word)) : at + 1]
        return any(other == word if whole else other.startswith(word) for other in nearest)


class Lexicon:
    """Word pairs from a domain's examples and values. In an example, a slot stands for any value."""

    def __init__(self, domain: Domain) -> None:
        names = {
            f"${slot}": [words for name in names_of(domain, slot) if (words := words_of(name))]
            for slot in domain.vocabularies
        }
        self._firsts = {slot: _WordSet(name[0] for name in names[slot]) for slot in names}
        self._lasts = {slot: {name[-1] for name in names[slot]} for slot in names}
        every_name = [name for listed in names.values() for name in listed]
        sentences = [
            (_START, *_symbols(domain, example))
            for examples in domain.intents.values()
            for example in examples
        ]
        self._named = _WordSet(word for name in every_name for word in name)
        self._known = _WordSet(word for sentence in sentences for word in sentence)
        self._in_names = _WordSet(" ".join(pair) for name in every_name for pair in pairwise(name))
        pairs = {pair for sentence in sentences for pair in pairwise(sentence)}
        self._in_examples = _WordSet(map(" ".join, pairs))
        self._slots_after = defaultdict[str, set[str]](set)
        for before, symbol in pairs:
            if symbol in names:
                self._slots_after[before].add(symbol)
        self._answers = [text for text in answers_of(domain) if len(words_of(text)) == 1]

    def expecting(self, expectation: Expectation) -> "Bias":
        offered = [*expectation.values, *(self._answers if expectation.yes_no else ())]
        wanted = [self._firsts[f"${s}"] for s in expectation.slots if f"${s}" in self._firsts]
        wanted.append(_WordSet(word for text in offered for word in words_of(text)))
        return Bias(self, wanted)

    def rate(self, before: str, word: str, whole: bool) -> float:
        """The bonus a letter for a word, or the beginning of one, after another."""
        contexts = [before, *(slot for slot, lasts in self._lasts.items() if before in lasts)]
        slots = {slot for context in contexts for slot in self._slots_after.get(context, ())}
        if self._in_names.has(f"{before} {word}", whole) or any(
            self._firsts[slot].has(word, whole) for slot in slots
        ):
            return EXPECTED
        follows = any(self._in_examples.has(f"{context} {word}", whole) for context in contexts)
        return max(
            NAMED * self._named.has(word, whole),
            FOLLOWS * follows,
            KNOWN * self._known.has(word, whole),
        )


class Bias:
    """The lexicon during one turn."""

    def __init__(self, lexicon: Lexicon, wanted: list[_WordSet]) -> None:
        self._lexicon, self._wanted = lexicon, wanted
        self._rate = cache(self._find_rate)

    def score(self, words: Words, heard: float, whole: bool) -> float:
        """The last word's log probability, biased. Unless `whole`, the word may yet go on."""
        first, before, word = (_START, _START, *words)[-3:]
        rate = self._rate(before, word, whole)
        was = self._rate(first, before, True) if before else EXPECTED
        stray = 0.0 if word.isdecimal() else STRAYING * max(0.0, was - rate)
        return min(heard + rate * len(word), heard * KEPT) - stray

    def _find_rate(self, before: str, word: str, whole: bool) -> float:
        wanted = any(firsts.has(word, whole) for firsts in self._wanted)
        return EXPECTED if wanted else self._lexicon.rate(before, word, whole)


def _symbols(domain: Domain, example: Example) -> Iterator[str]:
    position = 0
    for mark in example.annotations:
        for slot in slots_marked(domain.slots, mark)[:1]:
            if domain.vocabularies.get(slot):
                yield from (*words_of(example.text[position : mark.start]), f"${slot}")
                position = mark.end
    yield from words_of(example.text[position:])
