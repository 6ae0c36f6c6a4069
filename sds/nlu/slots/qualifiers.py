"""Choices such as "by" and "after", which are values only just before a time."""

from collections.abc import Iterable, Iterator, Sequence

from sds.domain import Domain
from sds.domain.examples import Annotation, Example
from sds.domain.model import slots_marked
from sds.language.reader import Quantity
from sds.language.words import Word, joined
from sds.nlu.slots.candidates import Candidate

TIMES = ("time", "daypart")


class Qualifiers:
    """A slot qualifies a time if it is `related` to one, and its examples all stand before one."""

    def __init__(self, domain: Domain, hedges: frozenset[str]) -> None:
        self._hedges = hedges
        times = {name for name, slot in domain.slots.items() if slot.type in TIMES}
        before_a_time: dict[str, bool] = {}
        for examples in domain.intents.values():
            for example in examples:
                for mark in example.annotations:
                    leads = any(
                        times.intersection(slots_marked(domain.slots, other))
                        for other in _marks_just_after(example, mark)
                    )
                    for slot in slots_marked(domain.slots, mark):
                        before_a_time[slot] = before_a_time.get(slot, True) and leads
        self.slots = frozenset(
            name
            for name, slot in domain.slots.items()
            if slot.type == "choice"
            and times.intersection(slot.related)
            and before_a_time.get(name)
        )

    def in_place(
        self, found: Iterable[Candidate], words: Sequence[Word], quantities: Sequence[Quantity]
    ) -> Iterator[Candidate]:
        """Drops qualifiers that qualify nothing, unless one ends the turn under its full name."""
        starts = {one.first for one in quantities if one.kind in TIMES and one.sure}
        for value in found:
            hedged = joined(words[value.last : value.last + 1]) in self._hedges
            named = joined(words[value.first : value.last]) == value.meaning.values[0]
            if (
                self.slots.isdisjoint(value.slots)
                or not starts.isdisjoint((value.last, value.last + hedged))
                or (named and value.last == len(words))
            ):
                yield value


def _marks_just_after(example: Example, mark: Annotation) -> Iterator[Annotation]:
    for other in example.annotations:
        if other.start >= mark.end and len(example.text[mark.end : other.start].split()) <= 1:
            yield other
