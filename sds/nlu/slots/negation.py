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
        # Optional choices, such as sugar, which a bare "no" before them denies.
        self._extras = {
            name
            for name, slot in domain.slots.items()
            if slot.type == "choice" and not slot.default
        } - asked

    def denied(self, words: Sequence[Word], found: Sequence[Candidate]) -> Iterator[bool]:
        """For each of the values found, in order."""
        floor, denying = 0, False  # where the last value ended, and whether a denial reached it
        for value in found:
            denying = (
                (denying and self._is_linked(words[floor : value.first], value))
                or self._denied_before(words, value, floor)
                or (floor > 0 and self._set_against(words[floor : value.first + 1]))
            )
            floor = value.last
            yield denying or self._denied_after(words, floor) or self._denied_around(words, value)

    def _is_linked(self, between: Sequence[Word], value: Candidate) -> bool:
        """Whether a denial carries on to the next value: "no milk or sugar"."""
        links = self._words.denial_links
        if value.last - value.first == 1 and self._extras.issuperset(value.slots):
            links |= self._words.weak_denial_links
        linking = {word.text for word in between} - self._words.denial_bridges
        return bool(linking) and linking <= links

    def _set_against(self, words: Sequence[Word]) -> bool:
        """ "A Bonn, no a Berlín", from after the first value up to the second."""
        first, *rest = words
        bridged = self._words.denial_bridges.issuperset(word.text for word in rest[:-1])
        unbroken = bool(rest) and not any(word.after_pause for word in rest)
        return first.text in self._words.no_and_not and first.after_pause and bridged and unbroken

    def _denied_after(self, words: Sequence[Word], end: int) -> bool:
        """ "Monday is no good", or "el lunes no, el martes"."""
        if end == len(words) or words[end].after_pause:
            return False
        closes = end + 1 == len(words) or words[end + 1].after_pause
        bare_not = closes and words[end].text in self._words.no_and_not
        return bare_not or phrase_from(words, end, self._words.denials_after) > 0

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
