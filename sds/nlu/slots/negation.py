"""Tells a value that is denied from one that is asked for."""

from collections.abc import Iterator, Sequence

from sds.domain import Domain
from sds.language.data import Vocabulary
from sds.language.words import Word, phrase_before, phrase_from
from sds.nlu.slots.candidates import Candidate

LONGEST_BRIDGE = 5  # words: "don't [want to go to] Hamburg"


class Negation:
    def __init__(self, domain: Domain, words: Vocabulary) -> None:
        self._words = words
        asked = {slot for task in domain.tasks.values() for step in task.steps for slot in step.ask}
        self._extras = {
            name
            for name, slot in domain.slots.items()
            if slot.type == "choice" and not slot.default
        } - asked

    def denied(self, words: Sequence[Word], found: Sequence[Candidate]) -> Iterator[bool]:
        """For each of the values found, in order."""
        floor, previous = 0, False
        for value in found:
            between = {word.text for word in words[floor : value.first]}
            linked = between - self._words.denial_bridges
            bare_extra = value.last - value.first == 1 and self._extras.issuperset(value.slots)
            links = self._words.denial_links | (
                self._words.weak_denial_links if bare_extra else set()
            )
            carried = previous and bool(linked) and linked <= links
            previous = carried or self._denied_before(words, value, floor)
            previous = previous or (floor > 0 and self._set_against(words[floor : value.first + 1]))
            floor = value.last
            denied_after = phrase_from(words, floor, self._words.denials_after) > 0
            denied_after |= self._ends_in_not(words[floor : floor + 2])
            denied_after = denied_after and not words[floor].after_pause
            yield previous or denied_after or self._denied_around(words, value)

    def _set_against(self, words: Sequence[Word]) -> bool:
        """ "A Bonn, no a Berlín", from after the first value up to the second."""
        first, *rest = words
        bridged = self._words.denial_bridges.issuperset(word.text for word in rest[:-1])
        unbroken = bool(rest) and not any(word.after_pause for word in rest)
        return first.text in self._words.no_and_not and first.after_pause and bridged and unbroken

    def _ends_in_not(self, after: Sequence[Word]) -> bool:
        """ "El lunes no, el martes"."""
        ends = bool(after) and all(word.after_pause for word in after[1:])
        return ends and after[0].text in self._words.no_and_not

    def _denied_around(self, words: Sequence[Word], value: Candidate) -> bool:
        """ "Take the sugar out", where that ends the clause."""
        before = (word.text for word in reversed(words[max(value.first - 2, 0) : value.first]))
        verb = next((word for word in before if word not in self._words.fillers), "")
        after = words[value.last : value.last + 2]
        if not after or after[0].text not in self._words.split_denials.get(verb, ()):
            return False
        ends = all(w.after_pause or w.text in self._words.lead_outs for w in after[1:])
        return ends and self._extras.issuperset(value.slots)

    def _denied_before(self, words: Sequence[Word], value: Candidate, floor: int) -> bool:
        vocabulary, end = self._words, value.first
        if phrase_before(words, end, vocabulary.bare_denials):
            return not words[end].after_pause and self._extras.issuperset(value.slots)
        while end > max(floor, value.first - LONGEST_BRIDGE - 1) and not words[end].after_pause:
            if phrase_before(words, end, vocabulary.denials):
                return not phrase_before(words, end, vocabulary.false_denials)
            if words[end - 1].text not in vocabulary.denial_bridges:
                break
            end -= 1
        return False
