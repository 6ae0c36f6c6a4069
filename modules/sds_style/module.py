"""The module's two hooks: observe the user, and select the system's style."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import TypeAdapter

from sds import ChosenStyle, Memory, Situation, UserTurn
from sds_style.classifier import rate
from sds_style.features import Turn
from sds_style.manner import Manner
from sds_style.model import DIMENSIONS, Models
from sds_style.preference import WISHES, Preferences
from sds_style.words import words_of

LEVELS = {
    "elaborateness": ("concise", "moderate", "elaborate"),
    "indirectness": ("direct", "softened", "indirect"),
}


@dataclass(frozen=True)
class Profile:
    """All that the module knows of a user. It holds none of their words."""

    version: Literal[1] = 1
    manner: Manner = Manner()
    preferences: Preferences = Preferences()

    @classmethod
    def recall(cls, memory: Memory) -> "Profile":
        return _PROFILE.validate_python(memory.get("profile", {}))


_PROFILE = TypeAdapter(Profile)


class StyleModule:
    def __init__(self, path: str | Path | None = None) -> None:
        self._models = Models(path)

    @property
    def languages(self) -> list[str]:
        return self._models.languages

    def prepare(self, language: str) -> None:
        self._models.of(language)

    def observe(self, user: UserTurn, situation: Situation) -> tuple[UserTurn, Memory]:
        user = rate(self._models, user, situation)
        if user.style is None:
            return user, situation.memory
        known = Profile.recall(situation.memory)
        intents = {user.intent, *(segment.intent for segment in user.segments)}
        # How someone complains about a reply says nothing of how they talk otherwise.
        steering = all(segment.intent in (*WISHES, "rephrase") for segment in user.segments)
        manner, answering = known.manner, bool(situation.expectation.slots)
        if not steering:
            manner = manner.after(
                user.style, user.segments, situation.language, answering=answering
            )
        profile = Profile(manner=manner, preferences=known.preferences.after(intents, situation))
        steady = manner.style == known.manner.style
        return user, {"profile": _PROFILE.dump_python(profile), "steady": steady}

    def select(self, situation: Situation) -> ChosenStyle | None:
        if not (model := self._models.of(situation.language)):
            return None
        if not situation.memory:
            start = words_of(situation.language).starts
            why = "talk in this language starts so"
            return ChosenStyle(start.elaborateness, start.indirectness, why) if start else None
        known = Profile.recall(situation.memory)
        preferences, manner = known.preferences.heeding(situation.wishes), known.manner.style
        segments = situation.user.segments if situation.user else ()
        turn = Turn(situation.acts, segments, manner, situation.language)
        levels, reasons = [], []
        for dimension, odds in zip(DIMENSIONS, model.predict("selector", [turn]), strict=True):
            preference, names = getattr(preferences, dimension), LEVELS[dimension]
            selected = int(odds.argmax()) + 1
            # An act may raise a level, as advice does. To lower it for the next would be to flip.
            if situation.previous and situation.memory.get("steady"):
                selected = max(selected, getattr(situation.previous.style, dimension))
            levels.append(level := preference.limit(selected))
            if level != selected or preference.least == preference.most:
                reason = f"the user {preference.because}"
            else:
                reason = f"the user's manner is {names[getattr(manner, dimension) - 1]}"
            reasons.append(f"{names[level - 1]}, as {reason}")
        return ChosenStyle(levels[0], levels[1], "; ".join(reasons), heeds_wishes=True)
