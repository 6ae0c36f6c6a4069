"""What a domain cannot honour and must not pass over in silence: "oat milk", "via Bonn"."""

from collections.abc import Sequence
from dataclasses import dataclass

from sds.domain import Domain
from sds.nlu.words import Said, Words
from sds.turn import Mention

NEGATION_REACH = 2  # words; "without any syrup" asks for none


@dataclass(frozen=True)
class Declined:
    template: str
    words: str


def decline(
    said: Said, values: Sequence[Mention], words: Words, domain: Domain
) -> tuple[tuple[Declined, ...], list[Mention]]:
    """What has to be declined, and the values that are no part of it."""
    declined, kept = [], list(values)
    for kind, first, last in words.find(said.tokens, *words.declined):
        start, end = said.spans[first][0], said.spans[last - 1][1]
        if any(m.start <= start and end <= m.end and m.end - m.start > end - start for m in kept):
            continue  # part of a longer name
        if not words.among(said.tokens[max(first - NEGATION_REACH, 0) : first], "negations"):
            declined.append(Declined(words.declined[kind], said.heard.text[start:end]))
        kept = [one for one in kept if not _belongs(one, start, end, domain)]
    return tuple(dict.fromkeys(declined)), kept


def _belongs(value: Mention, start: int, end: int, domain: Domain) -> bool:
    """A place has no role but the one that the word beside it gives it."""
    gap = start - value.end if domain.grammar.lexicon.words.cues_follow else value.start - end
    return (value.start < end and start < value.end) or (
        gap == 1 and domain.opposite(value.slots[0]) is not None
    )
