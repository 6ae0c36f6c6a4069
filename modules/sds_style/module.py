"""The module's two hooks: classify the user's style, and select the system's."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from sds import Memory, ObservedStyle, Segment, Situation, Style, UserTurn
from sds_style.features import Turn
from sds_style.manner import Manner
from sds_style.model import SHIPPED, Model
from sds_style.words import words


class StyleModule:
    def __init__(self, path: str | Path = SHIPPED) -> None:
        self._model = Model.load(Path(path).expanduser())

    def observe(self, user: UserTurn, situation: Situation) -> tuple[UserTurn, Memory]:
        if not any(words(segment.text) for segment in user.segments):
            return user, situation.memory
        # Asides that are each concise make an elaborate turn, so the turn is also judged whole.
        main = max(user.segments, key=lambda segment: len(words(segment.text)))
        whole = [Segment(situation.heard, main.act)] if len(user.segments) > 1 else []
        styles = self.classify([*user.segments, *whole])
        segments = tuple(
            replace(segment, style=style)
            for segment, style in zip(user.segments, styles, strict=False)
        )
        manner = Manner.recall(situation.memory).after(styles[-1], segments)
        return replace(user, segments=segments, style=styles[-1]), asdict(manner)

    def select(self, situation: Situation) -> Style | None:
        if not situation.memory:
            return None  # nobody has spoken yet
        turn = Turn(
            situation.acts,
            situation.user.segments if situation.user else (),
            Manner.recall(situation.memory).style,
            situation.language,
        )
        return Style(*(int(odds.argmax()) + 1 for odds in self._model.predict("selector", [turn])))

    def classify(self, segments: Sequence[Segment]) -> list[ObservedStyle]:
        """The likeliest class and the expected class of each dialogue act."""
        return [
            ObservedStyle(
                int(elaborateness.argmax()) + 1,
                int(indirectness.argmax()) + 1,
                float(elaborateness @ (1, 2, 3)),
                float(indirectness @ (1, 2, 3)),
            )
            for elaborateness, indirectness in zip(
                *self._model.predict("classifier", segments), strict=True
            )
        ]
