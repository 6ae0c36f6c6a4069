"""The shape of a script: a conversation, with what is expected of each turn."""

from typing import Annotated, Any, Literal, Self

from pydantic import Field, NaiveDatetime, model_validator

from sds.acts import Act
from sds.domain.schema import Spec, Texts, one_or_many
from sds.turn import Answer, Transcript

NOTHING = "null"  # how a script says that there is no value
Level = Literal["1", "2", "3"]
Levels = Annotated[tuple[Level, ...], one_or_many(Level)]
Acts = Annotated[tuple[Act, ...], one_or_many(Act)]
AnswerOrNone = Literal[Answer, "null"]
Answers = Annotated[tuple[AnswerOrNone, ...], one_or_many(AnswerOrNone)]


class ExpectedStyle(Spec):
    """A class from 1 to 3 for each, or a list of those that will do."""

    elaborateness: Levels = ()
    indirectness: Levels = ()


class Expected(Spec):
    """What a turn's record has to hold."""

    intent: Texts = ()
    """The user's intent is this, or one of these. `null` when nothing should fit."""
    answer: Answers = ()
    """The user's answer to a yes/no question is this, or one of these."""
    user_acts: Acts = ()
    """The user's dialogue acts include these."""
    user_slots: dict[str, str] | None = None
    """The values said in this turn."""
    user_style: ExpectedStyle | None = None
    slots: dict[str, str] | None = None
    """The values after this turn. `null` for an empty slot, and `{}` when all are empty."""
    acts: Acts = ()
    """The system's dialogue acts include these."""
    asks: Texts | None = None
    """The system asks for just these slots."""
    style: ExpectedStyle | None = None
    urgent: bool | None = None
    data: dict[str, Any] | None = None
    """Part of `system.data`."""
    says: Texts = ()
    """Phrases that the reply holds. `*` is any text, and `|` separates alternatives."""
    never_says: Texts = ()
    """Phrases that the reply does not hold."""
    max_words: int | None = Field(default=None, ge=0)


class Turn(Expected):
    """What the user does, and what should follow. A bare line is what the user says."""

    user: str | None = None
    """What the user says."""
    confidence: float | None = Field(default=None, ge=0, le=1)
    """The recogniser's confidence in `user`."""
    alternatives: Texts = ()
    """The rest of the recogniser's n-best list."""
    words: tuple[tuple[str, float], ...] = ()
    """Each word with its own confidence."""
    audio: str | None = None
    """A sound file, relative to the script."""
    silence: bool = False
    """The user says nothing."""

    @classmethod
    def from_shorthand(cls, given: Any) -> Any:
        return {"user": given}

    @classmethod
    def hearing(cls, heard: Transcript | str | None, **expected: Any) -> Self:
        """The turn that replays what an agent was given."""
        if isinstance(heard, str) and heard:
            return cls(user=heard, **expected)
        if not (isinstance(heard, Transcript) and heard.text):
            return cls(silence=True, **expected)
        return cls(
            user=heard.text,
            confidence=heard.confidence,
            alternatives=heard.alternatives,
            words=heard.words,
            **expected,
        )

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if sum(map(bool, (self.user, self.audio, self.silence))) != 1:
            raise ValueError(
                "a turn does exactly one thing. Give it `user:`, `audio:` or `silence: true`, "
                "and quote a bare line that holds ': '."
            )
        if self.is_transcript and not self.user:
            raise ValueError("only text has a confidence or alternatives. Add `user:`.")
        return self

    @property
    def is_transcript(self) -> bool:
        return self.confidence is not None or bool(self.alternatives or self.words)

    @property
    def transcript(self) -> Transcript | None:
        confidence = 1.0 if self.confidence is None else self.confidence
        return (
            Transcript(self.user, confidence, self.alternatives, self.words) if self.user else None
        )


class ScriptFile(Spec):
    """A script for `sds run`."""

    version: Literal["1"] = "1"
    """The version of the script format."""
    domain: str | None = None
    """A bundled name, or a folder relative to the script. By default, the one that holds it."""
    now: NaiveDatetime | None = None
    """The time that it is, such as 2019-03-07T09:00."""
    language: str | None = None
    settings: dict[str, str] = Field(default={})
    opening: Expected = Expected()
    """What the system's first words have to hold."""
    turns: tuple[Turn, ...]
