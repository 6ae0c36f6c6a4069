"""Rates how elaborate and how indirect a user's turn is."""

from collections.abc import Sequence
from dataclasses import replace

from sds import ObservedStyle, Segment, Situation, UserTurn
from sds_style.model import Model
from sds_style.words import words


def rate(model: Model, user: UserTurn, situation: Situation) -> UserTurn:
    """The turn with its own style and that of each act, if it has words that the model knows."""
    if not model.knows(situation.language) or not any(words(s.text) for s in user.segments):
        return user
    # Asides that are each concise make an elaborate turn, so the turn is also judged whole.
    main = max(user.segments, key=lambda segment: len(words(segment.text)))
    whole = [Segment(situation.heard, main.act)] if len(user.segments) > 1 else []
    styles = classify(model, [*user.segments, *whole])
    segments = tuple(
        replace(segment, style=style) for segment, style in zip(user.segments, styles, strict=False)
    )
    return replace(user, segments=segments, style=styles[-1])


def classify(model: Model, segments: Sequence[Segment]) -> list[ObservedStyle]:
    """The likeliest class and the expected class of each dialogue act."""
    return [
        ObservedStyle(
            int(elaborateness.argmax()) + 1,
            int(indirectness.argmax()) + 1,
            float(elaborateness @ (1, 2, 3)),
            float(indirectness @ (1, 2, 3)),
        )
        for elaborateness, indirectness in zip(*model.predict("classifier", segments), strict=True)
    ]
