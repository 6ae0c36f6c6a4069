"""Finds free text: by the domain's regular expressions, after a cue, or as an answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sds.domain import Domain
from sds.domain.model import slots_marked
from sds.language.lexicon import Lexicon
from sds.language.meaning import Meaning
from sds.language.words import Word, joined, phrase_before, phrase_from, plain_words, split
from sds.nlu.slots.candidates import Candidate
from sds.nlu.slots.cues import Scene, covering

MOST_WORDS_IN_A_NAME = 4
MOST_WORDS_IN_A_SENTENCE = 60
UNUSUAL = 4.0  # on the Zipf scale; a rarer word may be a name though it has no capital
RELIABLE = 0.6  # of a cue's uses in the examples must introduce the slot
BY_PATTERN, AS_ANSWER, AFTER_A_CUE = 0.98, 0.95, 0.85


@dataclass(frozen=True)
class TextSlot:
    name: str
    patterns: tuple[re.Pattern[str], ...]
    cues: frozenset[str]  # after these, any words are the value
    hints: frozenset[str]  # after these, only words that look like a name
    is_name: bool  # a person's
    is_sentence: bool  # a message, say, rather than a name


class Texts:
    def __init__(self, domain: Domain, lexicon: Lexicon) -> None:
        self._words = lexicon.words
        self._slots = [
            self._learn(domain, name) for name, slot in domain.slots.items() if slot.type == "text"
        ]
        self._commonness = lexicon.commonness if self._slots else {}

    def candidates(self, scene: Scene, exact: Sequence[Candidate]) -> Iterator[Candidate]:
        for slot in self._slots:
            for pattern in slot.patterns:
                yield from self._matches(scene, slot, pattern)
            if not slot.patterns:
                yield from self._cued(scene, slot)
                yield from self._grown(scene, slot, exact)
                if slot.name in scene.expectation.slots:
                    yield from self._answer(scene, slot)

    def _matches(
        self, scene: Scene, slot: TextSlot, pattern: re.Pattern[str]
    ) -> Iterator[Candidate]:
        for match in pattern.finditer(scene.text):
            if span := covering(scene.words, *match.span()):
                first, last = scene.words[span[0]], scene.words[span[1] - 1]
                if match.start() <= first.start and last.end <= match.end():
                    fit = 1.0 if slot.name in scene.expectation.slots else BY_PATTERN
                    yield Candidate(*span, (slot.name,), Meaning((match[0].strip(),)), fit)

    def _cued(self, scene: Scene, slot: TextSlot) -> Iterator[Candidate]:
        words = scene.words
        for first in range(1, len(words)):
            if phrase_from(words, first - 1, slot.cues) > 1 or words[first].after_pause:
                continue
            trusted = bool(phrase_before(words, first, slot.cues))
            if trusted and slot.is_sentence:
                last = min(len(words), first + MOST_WORDS_IN_A_SENTENCE)
                yield _candidate(scene, slot, first, self._trimmed(words, first, last), AFTER_A_CUE)
            elif trusted or phrase_before(words, first, slot.hints):
                last = self._end_of_name(words, first, trusted)
                if last > first:
                    yield _candidate(scene, slot, first, last, AFTER_A_CUE)

    def _grown(
        self, scene: Scene, slot: TextSlot, exact: Sequence[Candidate]
    ) -> Iterator[Candidate]:
        """A known "Smith" is only part of "Jo Smith"."""
        words = scene.words
        for known in exact:
            if slot.name in known.slots and not slot.is_sentence:
                first, last = (
                    known.first,
                    max(known.last, self._end_of_name(words, known.first, True)),
                )
                if (
                    first
                    and not words[first].after_pause
                    and self._looks_like_a_name(words[first - 1])
                ):
                    first -= not phrase_before(words, first, slot.cues | slot.hints)
                if (first, last) != (known.first, known.last):
                    yield _candidate(scene, slot, first, last, AS_ANSWER)

    def _answer(self, scene: Scene, slot: TextSlot) -> Iterator[Candidate]:
        """What is left without "it's" and "please". Without those it may be no answer at all."""
        words, first = scene.words, 0
        lead_ins = {*self._words.lead_ins, *slot.cues, *slot.hints}
        while size := phrase_from(words, first, lead_ins):
            first += size
        last = self._trimmed(words, first, len(words))
        if slot.is_sentence or not 0 < last - first < len(words):
            return
        introduced = first > 0 and not words[first].after_pause
        if (end := self._end_of_name(words[:last], first, introduced)) > first:
            ends_cleanly = end < last and words[end].after_pause
            if end == last or (
                slot.is_name and (ends_cleanly or self._looks_like_a_name(words[first]))
            ):
                yield _candidate(scene, slot, first, end, AS_ANSWER)

    def _trimmed(self, words: Sequence[Word], first: int, last: int) -> int:
        size = phrase_before(words, last, self._words.lead_outs)
        return last - size if last - size > first else last

    def _end_of_name(self, words: Sequence[Word], first: int, trusted: bool) -> int:
        """A trusted first word may be anything but a small word; the others must look the part."""
        for last in range(first, min(first + MOST_WORDS_IN_A_NAME, len(words))):
            word = words[last]
            if last > first and word.after_pause and len(words[last - 1].text) > 3:
                return last
            capital = word.written.istitle() and len(word.text) > 1 and word.written.isalpha()
            if word.text in self._words.small_words and not (
                capital and last and not word.after_pause
            ):
                return last
            ends_clause = last + 1 == len(words) or words[last + 1].after_pause
            excused = trusted and (last == first or (last == first + 1 and ends_clause))
            if not word.text.isalpha() or not (excused or self._looks_like_a_name(word)):
                return last
        return min(first + MOST_WORDS_IN_A_NAME, len(words))

    def _looks_like_a_name(self, word: Word) -> bool:
        unusual = self._commonness.get(word.text, 0) < UNUSUAL
        return word.text not in self._words.small_words and (word.written.istitle() or unusual)

    def _learn(self, domain: Domain, name: str) -> TextSlot:
        examples = [example for intent in domain.intents.values() for example in intent]
        small, seen, is_sentence = self._words.small_words, Counter[str](), False
        for example in examples:
            for mark in example.annotations:
                if name in slots_marked(domain.slots, mark):
                    before = plain_words(example.text[: mark.start])
                    seen.update({" ".join(before[-size:]) for size in (1, 2, 3) if before})
                    is_sentence |= (
                        len(small.intersection(plain_words(mark.value))) > 0 and " " in mark.value
                    )
        corpus = (
            "".join(f" {joined(split(example.text))} \n" for example in examples) if seen else ""
        )
        reliable = {cue for cue in seen if seen[cue] >= RELIABLE * corpus.count(f" {cue} ")}
        cues = {cue for cue in reliable if not small.issuperset(cue.split())}
        hints = {cue for cue in reliable - cues if cue not in self._words.neutral_words}
        is_name = not self._words.name_words.isdisjoint(plain_words(name))
        if is_name:
            cues.update(self._words.name_cues)
            hints.update(self._words.name_hints)
        sources = domain.examples.regexes.get(domain.slots[name].entity or name, ())
        patterns = tuple(re.compile(source, re.IGNORECASE) for source in sources)
        return TextSlot(name, patterns, frozenset(cues), frozenset(hints), is_name, is_sentence)


def _candidate(scene: Scene, slot: TextSlot, first: int, last: int, fit: float) -> Candidate:
    said = scene.text[scene.words[first].start : scene.words[last - 1].end]
    return Candidate(first, last, (slot.name,), Meaning((" ".join(said.split()),), fit), fit * 0.9)
