"""Choices such as "by" and "after", which are values only right beside a time."""

from collections.abc import Iterable, Iterator, Sequence

from sds.domain import Domain
from sds.domain.examples import Annotation, Example
from sds.domain.model import slots_marked
from sds.language.data import Vocabulary
from sds.language.reader import Quantity
from sds.language.words import Word, joined
from sds.nlu.slots.candidates import Candidate

TIMES = ("time", "daypart")


class Qualifiers:
    """A slot qualifies a time if it is `related` to one, and its examples all stand beside one."""

    def __init__(self, domain: Domain, words: Vocabulary) -> None:
        self._hedges, self._may_follow = words.hedges, words.cues_follow
        times = {name for name, slot in domain.slots.items() if slot.type in TIMES}
        beside_a_time: dict[str, bool] = {}
        for examples in domain.intents.values():
            for example in examples:
                for mark in example.annotations:
                    beside = any(
                        times.intersection(slots_marked(domain.slots, other))
                        for other in example.annotations
                        if _leads_to(example, mark, other)
                        or (self._may_follow and _leads_to(example, other, mark))
                    )
                    for slot in slots_marked(domain.slots, mark):
                        beside_a_time[slot] = beside_a_time.get(slot, True) and beside
        self.slots = frozenset(
            name
            for name, slot in domain.slots.items()
            if slot.type == "choice"
            and times.intersection(slot.related)
            and beside_a_time.get(name)
        )

    def in_place(
        self, found: Iterable[Candidate], words: Sequence[Word], quantities: Sequence[Quantity]
    ) -> Iterator[Candidate]:
        """Drops qualifiers that qualify nothing, unless one ends the turn under its full name."""
        times = [one for one in quantities if one.kind in TIMES and one.sure]
        starts, ends = {one.first for one in times}, {one.last for one in times}
        for value in found:
            hedged = joined(words[value.last : value.last + 1]) in self._hedges
            named = joined(words[value.first : value.last]) == value.meaning.values[0]
            if (
                self.slots.isdisjoint(value.slots)
                or not starts.isdisjoint((value.last, value.last + hedged))
                or (self._may_follow and value.first in ends)
                or (named and value.last == len(words))
            ):
                yield value


def _leads_to(example: Example, one: Annotation, other: Annotation) -> bool:
    return other.start >= one.end and len(example.text[one.end : other.start].split()) <= 1
