"""Ways to choose a style without learning, to compare the module with.

They rate the user as the module does, so that every condition of a study logs the same things.
"""

import random
from dataclasses import dataclass

from sds import ChosenStyle, Memory, Situation, Style, UserTurn
from sds_style.classifier import rate
from sds_style.model import Models


@dataclass(frozen=True)
class _Rater:
    models: Models

    def observe(self, user: UserTurn, situation: Situation) -> tuple[UserTurn, Memory]:
        return rate(self.models, user, situation), {"turns": situation.memory.get("turns", 0) + 1}


@dataclass(frozen=True)
class Mimic(_Rater):
    def select(self, situation: Situation) -> ChosenStyle:
        heard = situation.user.style if situation.user else None
        style = heard or (situation.previous.style if situation.previous else Style())
        return ChosenStyle(
            style.elaborateness, style.indirectness, "it mimics the user's last turn"
        )


@dataclass(frozen=True)
class Fixed(_Rater):
    style: Style

    def select(self, situation: Situation) -> ChosenStyle:
        return ChosenStyle(self.style.elaborateness, self.style.indirectness, "the style is fixed")


@dataclass(frozen=True)
class Random(_Rater):
    seed: str

    def select(self, situation: Situation) -> ChosenStyle:
        # Seeded anew each turn, so that a rehearsed reply is the one that is spoken.
        dice = random.Random(f"{self.seed} {situation.memory.get('turns', 0)}")
        return ChosenStyle(dice.randint(1, 3), dice.randint(1, 3), "the style is drawn at random")
