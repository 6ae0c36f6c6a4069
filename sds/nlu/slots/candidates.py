"""The rival readings of a turn's words, and the choice among them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sds.language.meaning import Meaning
from sds.language.words import Word

JOINING_BONUS = 0.5  # one long reading beats two short ones of the same words


@dataclass(frozen=True)
class Candidate:
    first: int  # word indices, `last` exclusive
    last: int
    slots: tuple[str, ...]
    meaning: Meaning
    fit: float = 1.0  # how well it explains its words: 1 for a listed name, said exactly
    implied: tuple["Candidate", ...] = ()  # what else the same words say


def room(word: str) -> int:
    """What explaining a word is worth: its letters, and a little for being a word at all."""
    return len(word) + 2


def best(candidates: Iterable[Candidate], words: Sequence[Word]) -> list[Candidate]:
    """The candidates that together explain the most letters without overlapping, in order."""
    ending_at = defaultdict(list)
    for candidate in candidates:
        ending_at[candidate.last].append(candidate)
    letters, totals = [0], [0.0]
    winners: list[Candidate | None] = [None]
    for last, word in enumerate(words, 1):
        letters.append(letters[-1] + room(word.text))
        total, winner = totals[-1], None
        for candidate in ending_at.get(last, ()):
            explained = (letters[last] - letters[candidate.first]) * candidate.fit
            if (score := totals[candidate.first] + explained - JOINING_BONUS) > total:
                total, winner = score, candidate
        totals.append(total)
        winners.append(winner)
    chosen, last = [], len(words)
    while last:
        if winner := winners[last]:
            chosen.append(winner)
        last = winner.first if winner else last - 1
    return chosen[::-1]
