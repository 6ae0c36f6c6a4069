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
            name for name, slot in domain.slots.items() if slot.type == "choice"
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
            floor = value.last
            denied_after = phrase_from(words, floor, self._words.denials_after) > 0
            yield previous or (denied_after and not words[floor].after_pause)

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
