"""Finds free text: by the domain's regular expressions, after a cue, or as an answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from sds.domain import Domain
from sds.domain.model import slots_marked
from sds.language.lexicon import Lexicon
from sds.language.meaning import Meaning
from sds.language.words import Word, phrase_before, phrase_from, plain_words
from sds.nlu.slots.candidates import Candidate
from sds.nlu.slots.cues import Scene, covering

MOST_WORDS_IN_A_NAME = 4
MOST_WORDS_IN_A_SENTENCE = 60
RELIABLE = 0.6  # the share of a cue's uses in the examples that must introduce the slot
TOO_COMMON_TO_TRUST = 6.0  # on the Zipf scale: "for" and "it is", but not "under"
AS_ANSWER, AFTER_A_CUE, BY_ITS_LOOK = 0.95, 0.85, 0.7
FIT = 0.9  # times the confidence, so that a date or a listed value wins the same words


@dataclass(frozen=True)
class TextSlot:
    name: str
    patterns: tuple[re.Pattern[str], ...]
    cues: frozenset[str]  # after these, any word may be the value
    hints: frozenset[str]  # after these, only a word with a capital
    is_name: bool  # a person's
    is_detail: bool  # one of several that a task collects, so that it may come unannounced
    is_sentence: bool  # a message, say, which runs to the end of the turn


class Texts:
    def __init__(self, domain: Domain, lexicon: Lexicon) -> None:
        names = [name for name, slot in domain.slots.items() if slot.type == "text"]
        self._words, self._commonness = lexicon.words, lexicon.commonness if names else {}
        self._slots = [self._learn(domain, name) for name in names]

    def candidates(self, scene: Scene, exact: Sequence[Candidate]) -> Iterator[Candidate]:
        """Where `exact` has the same words for the slot, its listed spelling is left to stand."""
        listed = {(one.first, one.last, slot) for one in exact for slot in one.slots}
        found = self._found(scene, exact)
        return (one for one in found if (one.first, one.last, one.slots[0]) not in listed)

    def _found(self, scene: Scene, exact: Sequence[Candidate]) -> Iterator[Candidate]:
        for slot in self._slots:
            if slot.patterns:
                yield from _matches(scene, slot)
                continue
            if slot.cues or slot.hints:
                yield from self._cued(scene, slot)
            if slot.is_name:
                yield from self._unannounced(scene, slot)
            if not slot.is_sentence:
                yield from self._grown(scene, slot, exact)
                if slot.name in scene.expectation.slots:
                    yield from self._answer(scene, slot)

    def _cued(self, scene: Scene, slot: TextSlot) -> Iterator[Candidate]:
        words = scene.words
        for first in range(1, len(words)):
            inside_a_cue = any(
                phrase_from(words, first - back, slot.cues) > back
                for back in (1, 2, 3)
                if back <= first
            )
            if inside_a_cue:
                continue
            trusted = not words[first].after_pause and phrase_before(words, first, slot.cues) > 0
            if trusted and slot.is_sentence:
                last = self._trimmed(
                    words, first, min(len(words), first + MOST_WORDS_IN_A_SENTENCE)
                )
                yield _candidate(scene, slot, first, last, AFTER_A_CUE)
            elif trusted or (
                _has_capital(words[first]) and phrase_before(words, first, slot.hints)
            ):
                # Shorter ones too, in case the last word is better read as something else.
                for last in range(first + 1, self._end_of_name(words, first, trusted) + 1):
                    yield _candidate(
                        scene, slot, first, last, AFTER_A_CUE if trusted else BY_ITS_LOOK
                    )

    def _unannounced(self, scene: Scene, slot: TextSlot) -> Iterator[Candidate]:
        """ "Jo Okafor is my name", or a full name with a rare word in it: "for Jo Okafor"."""
        words = scene.words
        for first, word in enumerate(words):
            opens = not first or word.after_pause
            last = self._end_of_name(words, first, trusted=opens)
            if first < last and phrase_from(words, last, self._words.name_cues_after):
                yield _candidate(scene, slot, first, last, AFTER_A_CUE)
            elif slot.is_detail and self._is_full_name(words[first : first + 2]):
                # Any word has a capital at the start of a sentence: "Cancel Jo Okafor".
                by_place = opens and (word.text not in self._commonness or last == first + 2)
                if by_place or phrase_before(words, first, self._words.full_name_hints):
                    yield _candidate(scene, slot, first, last, BY_ITS_LOOK)

    def _is_full_name(self, pair: Sequence[Word]) -> bool:
        small = self._words.small_words
        return (
            len(pair) == 2
            and not pair[1].after_pause
            and all(_has_capital(word) and word.text not in small for word in pair)
            and any(word.text not in self._commonness for word in pair)
        )

    def _grown(
        self, scene: Scene, slot: TextSlot, exact: Sequence[Candidate]
    ) -> Iterator[Candidate]:
        """A listed "Smith" is only part of "Jo Smith"."""
        words = scene.words
        for known in exact:
            if slot.name in known.slots:
                first = known.first
                last = max(known.last, self._end_of_name(words, first, trusted=False))
                introduced = phrase_before(words, first, slot.cues | slot.hints)
                if first and not introduced and not words[first].after_pause:
                    first -= self._looks_like_a_name(words, first - 1)
                # It keeps every role that the listed value had, for the cues to choose from.
                yield replace(_candidate(scene, slot, first, last, AS_ANSWER), slots=known.slots)

    def _answer(self, scene: Scene, slot: TextSlot) -> Iterator[Candidate]:
        """What is left without "it's" and "please". Other words may be no answer at all."""
        words, first = scene.words, 0
        while first < len(words) and words[first].text in self._words.openers:
            first += 1
        opened = first
        while size := phrase_from(words, first, {*self._words.lead_ins, *slot.cues}):
            first += size
        if first < len(words) and self._is_for_another(scene, slot, first):
            return
        last = self._trimmed(words, first, len(words))
        end = self._end_of_name(words[:last], first, trusted=first > opened)
        looks_the_part = slot.is_name and end > first and self._is_distinctive(words[first:end])
        if looks_the_part or (first < end == last and first > opened):
            yield _candidate(scene, slot, first, end, AS_ANSWER)

    def _is_for_another(self, scene: Scene, slot: TextSlot, first: int) -> bool:
        """After a read-back of a name and other text, "it's Tim" corrects only the name."""
        kinds = {one.is_name for one in self._slots if one.name in scene.expectation.slots}
        announced = phrase_before(scene.words, first, self._words.name_cues) > 0
        personal = announced or self._looks_like_a_name(scene.words, first)
        return len(kinds) > 1 and personal != slot.is_name

    def _trimmed(self, words: Sequence[Word], first: int, last: int) -> int:
        size = phrase_before(words, last, self._words.lead_outs)
        return last - size if last - size > first else last

    def _end_of_name(self, words: Sequence[Word], first: int, trusted: bool) -> int:
        """Trusted, it may be any word but a small one, or any two that end the clause."""
        end = first
        for index in range(first, min(first + MOST_WORDS_IN_A_NAME, len(words))):
            word = words[index]
            if (
                index > first
                and word.after_pause
                and words[index - 1].text not in self._words.titles
            ):
                break
            ends_clause = index + 1 == len(words) or words[index + 1].after_pause
            excused = trusted and (index == first or (index == first + 1 and ends_clause))
            plain = word.text.isalpha() and word.text not in self._words.small_words
            if self._looks_like_a_name(words, index) or (excused and plain):
                end = index + 1
            elif word.text not in self._words.titles:
                break
        return end

    def _looks_like_a_name(self, words: Sequence[Word], index: int) -> bool:
        word, following = words[index], words[index + 1 : index + 2]
        if not word.text.isalpha() or len(word.text) < 2:
            return False
        if word.text in self._words.small_words:  # "Will Young"
            full_name = any(
                _has_capital(w) and not w.after_pause and len(w.text) > 2 for w in following
            )
            return _has_capital(word) and word.written.isalpha() and index > 0 and full_name
        return _has_capital(word) or word.text not in self._commonness

    def _is_distinctive(self, words: Sequence[Word]) -> bool:
        """Whether it could hardly be anything but a name, unlike "Cancel"."""
        return len(words) > 1 or words[0].text not in self._commonness

    def _learn(self, domain: Domain, name: str) -> TextSlot:
        examples = [example for intent in domain.intents.values() for example in intent]
        seen, is_sentence = Counter[str](), False
        for example in examples:
            for mark in example.annotations:
                if name in slots_marked(domain.slots, mark):
                    before, value = plain_words(example.text[: mark.start]), plain_words(mark.value)
                    seen.update({" ".join(before[-size:]) for size in (1, 2, 3) if before})
                    is_sentence |= len(value) > 2 and not self._words.small_words.isdisjoint(value)
        corpus = " \n ".join(" ".join(plain_words(e.text)) for e in examples) if seen else ""
        hints = {cue for cue in seen if seen[cue] >= RELIABLE * f" {corpus} ".count(f" {cue} ")}
        cues = {
            cue
            for cue in hints
            if min(self._commonness.get(word, 0) for word in cue.split()) < TOO_COMMON_TO_TRUST
        }
        is_name = not self._words.name_words.isdisjoint(plain_words(name))
        if is_name:
            cues.update(self._words.name_cues)
            hints.update(self._words.name_hints)
        sources = domain.examples.regexes.get(domain.slots[name].entity or name, ())
        patterns = tuple(re.compile(source, re.IGNORECASE) for source in sources)
        is_detail = any(
            name in task.slots and len(task.slots) > 1 for task in domain.tasks.values()
        )
        return TextSlot(
            name, patterns, frozenset(cues), frozenset(hints), is_name, is_detail, is_sentence
        )


def _has_capital(word: Word) -> bool:
    return word.written[0].isupper() and not word.written.isupper()


def _matches(scene: Scene, slot: TextSlot) -> Iterator[Candidate]:
    """Only whole words count, so a pattern of four digits finds nothing in a run of six."""
    for match in (match for pattern in slot.patterns for match in pattern.finditer(scene.text)):
        if span := covering(scene.words, *match.span()):
            first, last = span
            if (
                match.start() <= scene.words[first].start
                and scene.words[last - 1].end <= match.end()
            ):
                fit = 1.0 if slot.name in scene.expectation.slots else FIT
                yield Candidate(first, last, (slot.name,), Meaning((match[0].strip(),)), fit)


def _candidate(scene: Scene, slot: TextSlot, first: int, last: int, confidence: float) -> Candidate:
    said = " ".join(scene.text[scene.words[first].start : scene.words[last - 1].end].split())
    return Candidate(first, last, (slot.name,), Meaning((said,), confidence), FIT * confidence)
