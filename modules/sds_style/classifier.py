"""Rates how elaborate and how indirect a user's turn is."""

from collections.abc import Sequence
from dataclasses import replace

from sds import ObservedStyle, Situation, UserTurn
from sds_style.features import Said
from sds_style.model import Model, Models
from sds_style.words import words


def rate(models: Models, user: UserTurn, situation: Situation) -> UserTurn:
    """The turn with its own style and that of each act, if it has words that the model knows."""
    model, language = models.of(situation.language), situation.language
    if not model or not any(words(segment.text, language) for segment in user.segments):
        return user
    # Asides that are each concise make an elaborate turn, so the turn is also judged whole.
    main = max(user.segments, key=lambda segment: len(words(segment.text, language)))
    whole = [Said(situation.heard, main.act, language)] if len(user.segments) > 1 else []
    styles = classify(model, [*(Said(s.text, s.act, language) for s in user.segments), *whole])
    segments = tuple(
        replace(segment, style=style) for segment, style in zip(user.segments, styles, strict=False)
    )
    return replace(user, segments=segments, style=styles[-1])


def classify(model: Model, acts: Sequence[Said]) -> list[ObservedStyle]:
    """The likeliest class and the expected class of each dialogue act."""
    return [
        ObservedStyle(
            int(elaborateness.argmax()) + 1,
            int(indirectness.argmax()) + 1,
            float(elaborateness @ (1, 2, 3)),
            float(indirectness @ (1, 2, 3)),
        )
        for elaborateness, indirectness in zip(*model.predict("classifier", acts), strict=True)
    ]
