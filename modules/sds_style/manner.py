"""The user's style so far: steady against one odd turn, and quick to follow two."""

from collections.abc import Sequence
from dataclasses import dataclass

from sds import ObservedStyle, Segment, Style
from sds_style.words import length as length_of

MARGIN = 0.65  # how far a score has to lie from the settled class to count against it
CLEARLY_ELABORATE = 2.6
CLEAR_HINT = 1.75
SHORTEST_OPENING = 4  # words; a shorter turn, such as a bare "Hanover", had no room to hint

# Everyone says these in few words, whatever their manner.
_FORMULAS = ("Accept", "Reject", "Acknowledge", "Greet", "Bye", "Thank", "Apologise")
_REPAIRS = ("RequestRepeat", "RequestRephrase")


@dataclass(frozen=True)
class Level:
    """One dimension of a manner."""

    settled: int
    last: float = 0.0  # the score of the last turn that told us something
    turns: int = 0  # how many have, counted up to two

    def after(self, score: float, *, telling: bool, rise: bool) -> "Level":
        if not telling:
            return self if self.turns else Level(round(score))
        settled = self.settled
        low, high = sorted([self.last, score])
        if not self.turns:
            settled = round(score)
        elif low > settled + MARGIN:
            settled = round(low)
        elif high < settled - MARGIN:
            settled = round(high)
        if rise:
            settled = max(settled, round(score))
        return Level(settled, score, min(self.turns + 1, 2))


@dataclass(frozen=True)
class Manner:
    elaborateness: Level = Level(Style().elaborateness)
    indirectness: Level = Level(Style().indirectness)

    @property
    def style(self) -> Style:
        return Style(self.elaborateness.settled, self.indirectness.settled)

    def after(
        self,
        turn: ObservedStyle,
        segments: Sequence[Segment],
        language: str,
        *,
        answering: bool = False,
    ) -> "Manner":
        """The manner once this turn has been heard. `answering`: the system asked for a fact."""
        length = sum(length_of(segment.text, language) for segment in segments)
        formulas = [segment.act.endswith(_FORMULAS + _REPAIRS) for segment in segments]
        formula = all(formulas) or (formulas[0] and length <= SHORTEST_OPENING)  # "no, not yet"
        elaborate = turn.elaborateness_score >= CLEARLY_ELABORATE and length > 2 * SHORTEST_OPENING
        hint = turn.indirectness_score >= CLEAR_HINT
        return Manner(
            # Talkers often open briefly, so a first impression gives way to one long turn.
            self.elaborateness.after(
                turn.elaborateness_score,
                telling=elaborate or not formula,
                rise=elaborate and self.elaborateness.turns < 2,
            ),
            # People hint at what troubles them, and then answer questions about it plainly.
            self.indirectness.after(
                turn.indirectness_score,
                telling=hint or (not formula and not answering and length >= SHORTEST_OPENING),
                rise=hint and self.indirectness.settled == 1,
            ),
        )
