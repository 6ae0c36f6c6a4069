"""The words that introduce or follow each slot, learnt from the domain's marked examples."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter

from sds.domain import Domain
from sds.domain.examples import Example
from sds.domain.model import slots_marked
from sds.language.lexicon import Lexicon
from sds.language.words import Word, phrase_before, phrase_from, plain_words, split
from sds.turn import Expectation

VALUE = "*"  # stands for any listed value, so that "X to Y" is one cue
REACH = 8  # words, so that two are left without the fillers
DECISIVE = 0.75  # the share of a cue's examples that one slot must have for the cue to name it
Cue = tuple[str, ...]
Span = tuple[int, int]


@dataclass(frozen=True)
class Scene:
    """A turn's words, and all that hints at which slots they hold."""

    text: str
    words: Sequence[Word]
    expectation: Expectation
    stems: Sequence[str]  # for each word; empty for a filler
    echoes: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # where a correction starts

    def in_focus(self, first: int, slots: Iterable[str]) -> tuple[str, ...]:
        """Those that were asked for, or that the words from here on correct."""
        focus = self.echoes.get(first) or self.expectation.slots
        return tuple(slot for slot in slots if slot in focus)


class Cues:
    def __init__(self, domain: Domain, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._neutral = {lexicon.stem(word) for word in lexicon.words.neutral_words}
        self._before: dict[Cue, Counter[str]] = defaultdict(Counter)
        self._after: dict[Cue, Counter[str]] = defaultdict(Counter)
        self._suffix: dict[Cue, Counter[str]] = defaultdict(Counter)
        self._in_names = _words_of_names(domain, lexicon) if lexicon.suffixes else set()
        self.words: dict[str, set[str]] = {}  # the stems in and around each slot's name and values
        for name, slot in domain.slots.items():
            self.words[name] = {lexicon.stem(word) for word in plain_words(name)}
            if slot.type == "number":  # "three nights" needs no example
                for stem in self.words[name] - lexicon.words.small_words:
                    self._after[stem,][name] += 1
            elif slot.type == "choice" and len(self.words[name]) == 1:  # nor does "destination X"
                self._before[tuple(self.words[name])][name] += 1
        for examples in domain.intents.values():
            for example in examples:
                if example.annotations:
                    self._learn(domain, example)

    def stems(self, words: Sequence[Word], values: Iterable[Span] = ()) -> list[str]:
        fillers, stem = self._lexicon.words.fillers, self._lexicon.stem
        stems = ["" if word.text in fillers else stem(word.text) for word in words]
        for first in range(len(words)):
            if size := phrase_from(words, first, self._lexicon.words.word_searches):
                stems[first : first + size] = [""] * size
        for first, last in values:
            stems[first:last] = [VALUE] * (last - first)
        return stems

    def before(self, scene: Scene, first: int, slots: Sequence[str]) -> tuple[tuple[str, ...], int]:
        """The slots that the words before introduce, and how many words that cue has."""
        return _vote(self._before, _leading(scene.stems, first), slots)

    def introduces(self, word: str) -> bool:
        return (self._lexicon.stem(word),) in self._before

    def after(self, scene: Scene, last: int, slots: Sequence[str]) -> tuple[tuple[str, ...], int]:
        return _vote(self._after, _trailing(scene.words, scene.stems, last), slots)

    def by_suffix(self, scene: Scene, last: int, slots: Sequence[str]) -> tuple[str, ...]:
        """The slots that the suffix on a value's last word stands for: "Berlin'e" is a goal."""
        return _vote(self._suffix, self._suffix_of(scene.words[last - 1]), slots)[0]

    def _suffix_of(self, word: Word) -> list[Cue]:
        lexicon = self._lexicon
        if not lexicon.suffixes or word.text in self._in_names:
            return []
        if suffix := lexicon.suffixes.get(word.text[len(word.stem) :] or word.text):
            return [(suffix,)]
        partings = [*lexicon.partings(word.text)]
        of_names: list[Cue] = [(suffix,) for stem, suffix in partings if stem in self._in_names]
        return of_names or [(suffix,) for _, suffix in reversed(partings)]  # the longest first

    def narrow(
        self, scene: Scene, first: int, last: int, slots: tuple[str, ...]
    ) -> tuple[str, ...]:
        """Those of the slots that the neighbouring words leave open."""
        if self._lexicon.words.cues_follow:
            cued = self.by_suffix(scene, last, slots)
            if len(cued := cued or self.after(scene, last, slots)[0]) == 1:
                return cued
        if self._replaces(scene, first):
            return slots
        cued, size = self.before(scene, first, slots)
        if len(cued) > 1 and size == 1:  # "at" fits both, but "leaves at" is like "leaves"
            verb = _leading(scene.stems, first)[0][:1]
            cued = _vote(self._before, [verb], cued)[0] or cued
        slots = cued or slots
        if first in scene.echoes:
            slots = scene.in_focus(first, slots) or slots
        return self.paired(scene, last, slots) or slots

    def _replaces(self, scene: Scene, first: int) -> bool:
        """ "Not Bonn, Rome" is no journey from the one to the other."""
        start = first
        while start and scene.stems[start - 1] == VALUE:
            start -= 1
        return start < first and bool(
            phrase_before(scene.words, start, self._lexicon.words.denials)
        )

    def paired(self, scene: Scene, last: int, slots: Sequence[str]) -> tuple[str, ...]:
        """By what follows, which is weak evidence unless it leads to another value: "X to Y"."""
        cues = (cue for cue in _trailing(scene.words, scene.stems, last) if VALUE in cue[1:])
        return _vote(self._after, cues, slots)[0]

    def _learn(self, domain: Domain, example: Example) -> None:
        words = split(example.text)
        marked = [
            (slot, span)
            for annotation in example.annotations
            if (span := covering(words, annotation.start, annotation.end))
            for slot in slots_marked(domain.slots, annotation)
        ]
        listed = [span for slot, span in marked if domain.slots[slot].type == "choice"]
        stems = self.stems(words, listed)
        for slot, (first, last) in marked:
            for cue in self._telling(dict.fromkeys(_leading(stems, first))):
                self._before[cue][slot] += 1
            for cue in self._suffix_of(words[last - 1])[:1]:
                self._suffix[cue][slot] += 1
            if domain.slots[slot].type == "number" and last - first > 1:
                last -= 1  # the noun of `[two people](party)` is a cue too
            for cue in self._telling(dict.fromkeys(_trailing(words, stems, last))):
                self._after[cue][slot] += 1
            self.words[slot].update(stems[max(first - 2, 0) : last + 1])

    def _telling(self, cues: Iterable[Cue]) -> Iterator[Cue]:
        """Not "no, X" or "X please", which any slot could have had."""
        for cue in cues:
            if cue == (VALUE,) or not self._neutral.issuperset(set(cue) - {VALUE}):
                yield cue


def _words_of_names(domain: Domain, lexicon: Lexicon) -> set[str]:
    values = {value for listed in domain.vocabularies.values() for value in listed}
    names = (name for value in values for name in (value.canonical, value.spoken, *value.names))
    return {word for name in names for typed in lexicon.typings(name) for word in typed}


def _leading(stems: Sequence[str], first: int) -> tuple[Cue, ...]:
    """The cues that end just before this word, longest first."""
    near = tuple(filter(None, stems[max(first - REACH, 0) : first]))
    if near[-1:] == (VALUE,):  # what came before that was the other value's cue
        return ((VALUE,),)
    return (near[-2:], near[-1:]) if near else ()


def _trailing(words: Sequence[Word], stems: Sequence[str], last: int) -> tuple[Cue, ...]:
    near = tuple(filter(None, stems[last : last + REACH]))
    return (near[:2], near[:1]) if near and not words[last].after_pause else ()


def _vote(
    seen: Mapping[Cue, Counter[str]], cues: Iterable[Cue], slots: Sequence[str]
) -> tuple[tuple[str, ...], int]:
    """By the longest cue that the examples have for any of the slots."""
    for cue in cues:
        if cue in seen and (counts := {s: seen[cue][s] for s in slots if s in seen[cue]}):
            enough = DECISIVE * sum(counts.values())
            winners = [slot for slot, count in counts.items() if count >= enough]
            return tuple(winners or counts), len(cue)
    return (), 0


def covering(words: Sequence[Word], start: int, end: int) -> Span | None:
    """The words that these characters touch."""
    first = bisect_right(words, start, key=attrgetter("end"))
    last = bisect_left(words, end, key=attrgetter("start"))
    return (first, last) if first < last else None
