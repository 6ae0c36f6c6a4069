"""The study file, and the assignment of participants to its conditions."""

import random
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

Level = Annotated[int, Field(ge=1, le=3)]
Text = Annotated[str, Field(min_length=1)]


class Condition(BaseModel, frozen=True, extra="forbid"):
    style: Literal["adaptive", "mimic", "fixed", "random"]
    elaborateness: Level | None = None
    indirectness: Level | None = None
    modules: tuple[str, ...] = ()  # other adaptation modules, as `--modules` names them

    @model_validator(mode="after")
    def _levels_go_with_fixed(self) -> Self:
        levels = self.elaborateness, self.indirectness
        if self.style == "fixed" and None in levels:
            raise ValueError("a fixed style needs its levels. Add elaborateness and indirectness.")
        if self.style != "fixed" and any(levels):
            raise ValueError("only a fixed style has levels. Remove them, or write `style: fixed`.")
        if any(name.partition(":")[0] == "style" for name in self.modules):
            raise ValueError(
                "`style` already says how the style is chosen. Remove it from modules."
            )
        return self


class Question(BaseModel, frozen=True, extra="forbid"):
    """A statement to be rated from 1 to `points`."""

    text: Text
    points: Annotated[int, Field(ge=2, le=11)] = 5
    low: str = "strongly disagree"
    high: str = "strongly agree"


class Design(BaseModel, frozen=True, extra="forbid"):
    version: Literal["1"] = "1"
    domain: str = "care"  # a bundled one, or a folder relative to the study file
    language: str | None = None
    settings: dict[str, str] = {}
    model: str | None = None  # from `sds train style`, relative to the study file
    seed: int
    consent: Text
    instructions: str = ""
    turns: Annotated[int, Field(ge=1)] = 30  # the talk ends then, if no goodbye has ended it
    conditions: Annotated[dict[str, Condition], Field(min_length=2)]
    questionnaire: dict[str, Question] = {}

    def condition_of(self, number: int) -> str:
        """Permuted blocks: each run of as many participants as conditions has them all."""
        names = sorted(self.conditions)
        block, place = divmod(number - 1, len(names))
        # Of its methods, Python keeps only `random` the same from release to release.
        dice = random.Random(f"{self.seed} {block}")
        return sorted(names, key=lambda _: dice.random())[place]
