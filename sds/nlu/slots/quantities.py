"""Gives the numbers, dates and times of a turn to the slots that they can fill."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sds.domain import Domain
from sds.language import Language
from sds.language.meaning import Meaning
from sds.language.reader import Quantity
from sds.language.words import joined, phrase_before
from sds.nlu.slots.candidates import Candidate, best
from sds.nlu.slots.cues import VALUE, Cues, Scene

# How well a reading fits, by what speaks for it. All are under a listed name's 1.
SURE, UNWANTED, STRONG_CUE, ASKED_FOR, WEAK_CUE, CORRECTION = 0.99, 0.95, 0.9, 0.8, 0.7, 0.6
PREFERENCE = {"number": 0.02, "time": 0.01}  # between readings of a bare "eight" that fit alike
HEADS = ("people", "companion")


class Quantities:
    def __init__(self, domain: Domain, language: Language, cues: Cues) -> None:
        self._cues, self._words = cues, language.lexicon.words
        self._links = language.reader.data.list_links
        self._dotted_dates = not language.reader.data.either_date_order
        self._slots = {
            kind: tuple(name for name, slot in domain.slots.items() if slot.type == kind)
            for kind in ("number", "date", "time", "daypart")
        }
        self.wanted = any(self._slots.values())
        people = {language.lexicon.stem(word) for word in self._words.people_words}
        self._head_counts = tuple(s for s in self._slots["number"] if people & cues.words[s])

    def candidates(self, scene: Scene, quantities: Sequence[Quantity]) -> Iterator[Candidate]:
        yield from self._parties(scene, [found for found in quantities if found.kind in HEADS])
        given = {found.kind for found in quantities if found.sure} - {"number"}
        for found in quantities:
            if found.kind in HEADS:
                continue
            if found.sure:
                yield self._sure(found)
            # With one time clearly given, a bare "eight" is another only if it corrects that.
            elif found.kind not in given or found.first in scene.echoes:
                slots, fit = self._bare(scene, found)
                if slots:
                    yield self._candidate(found, slots, fit + PREFERENCE.get(found.kind, 0))

    def _sure(self, found: Quantity) -> Candidate:
        """Even with no slot to fill, it keeps the 8 of "8 pm" from being taken for a number."""
        slots = self._slots[found.kind]
        candidate = self._candidate(found, slots, SURE if slots else UNWANTED)
        return candidate.implied[0] if candidate.implied and not slots else candidate

    def _candidate(self, found: Quantity, slots: tuple[str, ...], fit: float) -> Candidate:
        implied = tuple(
            Candidate(found.first, found.last, self._slots[kind], Meaning((value,)), SURE)
            for kind, value in found.implies.items()
            if self._slots[kind]
        )
        return Candidate(found.first, found.last, slots, found.meaning, fit, implied)

    def _bare(self, scene: Scene, found: Quantity) -> tuple[tuple[str, ...], float]:
        """The slots that something points a bare "eight" at, and how firmly."""
        slots, is_number = self._slots[found.kind], found.kind == "number"
        if is_number and (counted := self._counted(scene, found.last, slots)):
            return counted, STRONG_CUE
        if found.has_unit or found.meaning.problem:
            return (), 0
        focus = scene.in_focus(found.first, slots)
        if found.kind == "date":
            # "8.03" is a time, unless only the day was asked for.
            outranks = self._dotted_dates and "." in scene.words[found.first].text
            outranks = outranks and not scene.in_focus(found.first, self._slots["time"])
            return focus, (SURE + 1) / 2 if outranks else ASKED_FOR
        if "date" in found.implies and scene.in_focus(found.first, self._slots["date"]):
            return slots, ASKED_FOR  # "Which day?" "Now"
        cued, size = self._cues.before(scene, found.first, slots)
        if is_number and size > 1 and found.first not in scene.echoes:
            return cued, STRONG_CUE
        if focus or cued:
            return cued or focus, ASKED_FOR if focus else WEAK_CUE
        after_a_value = found.first and scene.stems[found.first - 1] == VALUE
        if after_a_value and not is_number and found.last == len(scene.words):  # "to Bonn now"
            return slots, WEAK_CUE
        corrects = phrase_before(scene.words, found.first, self._words.corrections)
        return slots if corrects and scene.expectation.task else (), CORRECTION

    def _counted(self, scene: Scene, last: int, slots: Sequence[str]) -> tuple[str, ...]:
        """The slots that the noun after a number names."""
        is_noun = last < len(scene.words) and scene.words[last].text not in self._words.small_words
        return self._cues.after(scene, last, slots)[0] if is_noun else ()

    def _parties(self, scene: Scene, heads: Sequence[Quantity]) -> Iterator[Candidate]:
        """Counts heads: "four of us", "me and my wife", "two adults and a child"."""
        members = []
        for head in heads:
            named = self._counted(scene, head.last, self._slots["number"])
            slots = named or self._head_counts
            fit = SURE if head.kind == "people" else ASKED_FOR
            members.append(Candidate(head.first, head.last, slots, head.meaning, fit))
        party: list[Candidate] = []
        for member in best(members, scene.words):
            if party and not self._joins(scene, party[-1], member):
                yield from self._party(scene, party)
                party = []
            party.append(member)
        yield from self._party(scene, party)

    def _joins(self, scene: Scene, one: Candidate, other: Candidate) -> bool:
        between = scene.words[one.last : other.first]
        if between and one.fit == SURE and between[0].text not in self._links:
            between = between[1:]  # the noun
        linked = joined(between) in self._links if between else scene.words[other.first].after_pause
        return linked and one.slots == other.slots

    def _party(self, scene: Scene, party: Sequence[Candidate]) -> Iterator[Candidate]:
        if len(party) > 1:
            total, *rest = (int(member.meaning.values[0]) for member in party)
            itemised = len(rest) > 1 and total == sum(rest) and self._is_aside(scene, party)
            count = Meaning((str(total if itemised else total + sum(rest)),))
            yield Candidate(party[0].first, party[-1].last, party[0].slots, count, SURE)
        elif party and (party[0].fit == SURE or self._answers(scene, party[0])):
            yield replace(party[0], fit=SURE)

    def _is_aside(self, scene: Scene, party: Sequence[Candidate]) -> bool:
        """ "Four people, two adults and two children"."""
        return party[0].fit == SURE and scene.words[party[1].first].after_pause

    def _answers(self, scene: Scene, member: Candidate) -> bool:
        """Whether a lone "me" is the answer to how many."""
        alone = len(scene.words) < 5 and all(w.text in self._words.small_words for w in scene.words)
        return alone and bool(scene.in_focus(member.first, member.slots))
