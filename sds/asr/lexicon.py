"""The dialogue's language model: how much a reading gains by sounding like the domain.

A word earns a bonus for each token that the recogniser needs to spell it. Those measure how much
the recogniser's own language model holds against it, so a rare name gains much and a famous one
little. An unfinished word is paid in advance, and pays that back if it turns into something else.
Nothing is ever ruled out.
"""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from itertools import pairwise

from sds.domain import Domain
from sds.domain.examples import Example
from sds.domain.model import slots_marked
from sds.language.speech import speech_of
from sds.language.words import fold
from sds.turn import Expectation

# In nats a token.
KNOWN = 0.5  # some example has the word
FOLLOWS = 1.5  # an example has it after the word before
NAMED = 2.0  # some value has the word
EXPECTED = 3.5  # a value has it after the word before, or it begins a value that belongs here
STRAYING = 0.4  # of the drop from one word's rate to the next's, which is charged once
KEPT = 0.25  # of a word's own cost, which no bonus takes away, or words would be free to add
ANSWERS = ("affirm", "deny")  # the built-in intents that answer a yes/no question
NUMBERS = 100  # those below this are compared as words, however they are written
_START = ""

Words = tuple[str, ...]


def words_of(text: str) -> Words:
    """Words without capitals, accents or apostrophes."""
    return tuple(re.findall(r"\w+", fold(text)))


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
        at = bisect_left(self._sorted, word)
        nearest = self._sorted[at] if at < len(self._sorted) else "\0"
        return nearest == word if whole else nearest.startswith(word)


class Lexicon:
    """Word pairs from a domain's examples and values. A slot in an example is any of its values."""

    def __init__(self, domain: Domain) -> None:
        language, speech = domain.grammar, speech_of(domain.grammar)
        self._numbers = {str(n): words_of(language.pronounce(str(n))) for n in range(NUMBERS)}
        self._counted = {name for name, slot in domain.slots.items() if slot.type == "number"}
        names = {
            f"${slot}": {words for name in names_of(domain, slot) if (words := self.words(name))}
            for slot in domain.vocabularies
        }
        self._firsts = {slot: _WordSet(name[0] for name in names[slot]) for slot in names}
        self._lasts = {slot: {name[-1] for name in names[slot]} for slot in names}
        every_name = set[Words]().union(*names.values())
        sentences = [
            (_START, *self._symbols(domain, example))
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
        self.answers = {  # the single words for yes and no, each with its intent
            words: intent
            for intent in ANSWERS
            for example in domain.intents.get(intent, ())
            if len(words := words_of(example.text)) == 1
        }
        self.stock_phrases = [fold(phrase) for phrase in speech.stock_phrases]
        self._uninflected = language.lexicon.uninflected if speech.inflects_names else None
        self._contexts = lru_cache(1024)(self._find_contexts)

    def words(self, text: str) -> Words:
        """As `words_of`, with small numbers spelt out."""
        return tuple(part for word in words_of(text) for part in self._numbers.get(word, (word,)))

    def expecting(self, expectation: Expectation) -> "Bias":
        # A value that is being checked may be the wrong one, and must not be heard again for that.
        offered = [*(map("".join, self.answers) if expectation.yes_no else expectation.values)]
        if self._counted.intersection(expectation.slots):
            offered += self._numbers
        wanted = [self._firsts[f"${s}"] for s in expectation.slots if f"${s}" in self._firsts]
        wanted.append(_WordSet(word for text in offered for word in self.words(text)))
        return Bias(self, wanted, asked=bool(offered) or len(wanted) > 1)

    def rate(self, before: str, word: str, whole: bool) -> float:
        """The bonus a token for a word, or the beginning of one, after another."""
        named, known = self._named.has(word, whole), self._known.has(word, whole)
        if not named and not known:
            return 0.0
        contexts, firsts = self._contexts(before)
        if named and (
            self._in_names.has(f"{before} {word}", whole)
            or any(words.has(word, whole) for words in firsts)
        ):
            return EXPECTED
        follows = any(self._in_examples.has(f"{context} {word}", whole) for context in contexts)
        return max(NAMED * named, FOLLOWS * follows, KNOWN * known)

    def as_listed(self, word: str, whole: bool) -> str:
        """The name that a word is a case of, as "berlina" is of "berlin"; or else the word."""
        if self._uninflected is None or self._named.has(word, whole):
            return word
        return next((name for name in self._uninflected(word) if self._named.has(name, True)), word)

    def is_filling(self, word: str) -> bool:
        """Whether the examples have it, and no value does."""
        return self._known.has(word, True) and not self._named.has(word, True)

    def _find_contexts(self, word: str) -> tuple[list[str], list[_WordSet]]:
        """A word with the slots whose values it may end, and the values that may come next."""
        contexts = [word, *(slot for slot, lasts in self._lasts.items() if word in lasts)]
        slots = {slot for context in contexts for slot in self._slots_after.get(context, ())}
        return contexts, [self._firsts[slot] for slot in slots]

    def _symbols(self, domain: Domain, example: Example) -> Iterator[str]:
        position = 0
        for mark in example.annotations:
            for slot in slots_marked(domain.slots, mark)[:1]:
                if domain.vocabularies.get(slot):
                    yield from (*self.words(example.text[position : mark.start]), f"${slot}")
                    position = mark.end
        yield from self.words(example.text[position:])


class Bias:
    """The lexicon during one turn."""

    def __init__(self, lexicon: Lexicon, wanted: list[_WordSet], asked: bool) -> None:
        self._lexicon, self._wanted, self.asked = lexicon, wanted, asked
        self._rate = cache(self._find_rate)
        self.words, self.is_filling = cache(lexicon.words), lexicon.is_filling

    def score(self, words: Words, heard: float, pieces: int, whole: bool) -> float:
        """The last word's log probability, biased. Unless `whole`, it may yet go on."""
        first, before, word = (_START, _START, *words[-3:])[-3:]
        rate = self._rate(before, word, whole)
        was = self._rate(first, before, True) if before else EXPECTED
        stray = 0.0 if word.isdecimal() else STRAYING * max(0.0, was - rate)
        return min(heard + rate * pieces, heard * KEPT) - stray

    def answers(self, words: Words) -> bool:
        """Whether the words begin as an expected answer does."""
        return bool(words) and self._is_wanted(words[0], True)

    def is_yes_or_no(self, words: Words) -> bool:
        return words in self._lexicon.answers

    def is_stock_phrase(self, words: Words) -> bool:
        """Whether it is a line from subtitles, such as their credits."""
        return any(fnmatchcase(" ".join(words), one) for one in self._lexicon.stock_phrases)

    def mean_the_same(self, one: Words, other: Words) -> bool:
        """As "yes" and "yeah" do."""
        return self._lexicon.answers.get(one, one) == self._lexicon.answers.get(other, other)

    def _is_wanted(self, word: str, whole: bool) -> bool:
        word = self._lexicon.as_listed(word, whole)
        return any(firsts.has(word, whole) for firsts in self._wanted)

    def _find_rate(self, before: str, word: str, whole: bool) -> float:
        if self._is_wanted(word, whole):
            return EXPECTED
        listed, rate = self._lexicon.as_listed, self._lexicon.rate
        forms = {(before, word), (listed(before, True), listed(word, whole))}
        return max(rate(*pair, whole) for pair in forms)
