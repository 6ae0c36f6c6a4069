"""The exchange itself: the paper's, and ours, which keeps to one action and to the same facts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sds_directness.answers.reader import reader_for
from sds_directness.exchange.facts import facts, spoken
from sds_directness.exchange.model import Model, meanings
from sds_directness.language import words_of
from sds_directness.questions import is_polar

ALIKE = 0.4  # the least likeness of an action that can stand in
DOUBT = 0.03  # the least odds that a wording is of the opposite directness


@dataclass(frozen=True)
class Alternatives:
    """The known wordings of one action, with their levels, and what it has been said after."""

    levels: Mapping[str, int]
    after: Sequence[str]


def nearest_opposite(model: Model, line: str, previous: str, pool: Sequence[str]) -> str | None:
    """The paper's way: of the lines that seem of the opposite directness, the most alike."""
    lines = [line, *pool]
    direct = model.levels(lines, previous)[:, 0] >= 0.5
    vectors = model.dialogue_vectors(lines)
    nearest = (-vectors @ vectors[0]).argsort()
    return next((lines[n] for n in nearest if direct[n] != direct[0]), None)


def exchanges(
    model: Model, line: str, previous: str, pool: Sequence[Alternatives], language: str
) -> list[str]:
    """Wordings with the same facts and the opposite directness, best first, all of one action.

    The action is chosen before the wording, so that a wrong estimate of directness cannot force
    an exchange for a line that says something else.
    """
    words = words_of(language)
    lines = [line, *dict.fromkeys(text for action in pool for text in action.levels)]
    direct = float(model.levels(lines, previous)[0, 0])
    vectors, senses = model.dialogue_vectors(lines), meanings(lines)
    likeness = dict(zip(lines, (vectors @ vectors[0] + senses @ senses[0]) / 2, strict=True))
    best, ranked, kept = ALIKE, [], facts(line, words)
    for action in pool:
        same = {text: level for text, level in action.levels.items() if facts(text, words) == kept}
        fits = (meanings(action.after) @ meanings([previous])[0]).max()
        alike = max(map(likeness.__getitem__, same), default=-1) - (1 - fits) / 2
        if alike > best and not _contradicts(previous, line, next(iter(same)), language):
            # The likelier side first, and the other only if the estimate leaves room for it.
            odds = {text: 1 - direct if level == 1 else direct for text, level in same.items()}
            possible = [text for text in same if odds[text] >= DOUBT]
            best, ranked = alike, sorted(possible, key=lambda t: (-odds[t], -likeness[t]))
    return ranked


def _contradicts(question: str, reply: str, other: str, language: str) -> bool:
    """A yes and a no occur in the same surroundings, and so look alike to dialogue vectors."""
    if not is_polar(question, words_of(language)):
        return False
    odds = [reader_for(language).read(spoken(question), spoken(text)) for text in (reply, other)]
    return {max(its, key=its.__getitem__) for its in odds} == {"yes", "no"}
