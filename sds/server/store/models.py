"""What is kept of a conversation."""

import secrets
import time
from datetime import datetime

from pydantic import BaseModel, Field

from sds.agent import Heard
from sds.dialogue.state import State
from sds.turn import Style, Transcript, TurnRecord

LONGEST_NAME = 200  # characters, of a sender or a caller
UNSTORED = -1  # the number of an urgent turn that the database could not take


class Wording(BaseModel, frozen=True):
    style: Style
    text: str


class Turn(BaseModel, frozen=True):
    """One exchange. The opening is number 0, and an urgent reply that was not stored is -1."""

    number: int
    time: datetime
    record: TurnRecord
    styles: list[Wording] = Field(
        default_factory=list, description="The reply in every style, under `inspect`."
    )
    over: bool = Field(default=False, description="A study's conversation has come to its end.")


class Request(BaseModel, frozen=True):
    """A turn as a client sent it."""

    text: str | None  # None is a silence
    key: str | None = None  # the same when the client sends it again
    # Of speech, so that the turn is understood alike if it has to be taken again.
    confidence: float = 1.0
    alternatives: tuple[str, ...] = ()
    words: tuple[tuple[str, float], ...] = ()

    @classmethod
    def of(cls, heard: Heard, key: str | None) -> "Request":
        if not isinstance(heard, Transcript):
            return cls(text=heard, key=key)
        spoken = {name: getattr(heard, name) for name in ("confidence", "alternatives", "words")}
        return cls(text=heard.text, key=key, **spoken)

    @property
    def heard(self) -> Transcript | None:
        if self.text is None:
            return None
        return Transcript(self.text, self.confidence, self.alternatives, self.words)


class Conversation(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: secrets.token_urlsafe(24))
    channel: str = "http"
    caller: str | None = None  # a room, a telephone number or a device
    call: str | None = None  # the telephone exchange's own id for it
    user: str | None = None
    modules: tuple[str, ...] | None = None  # None is all that the server has
    inspect: bool = False
    participant: int | None = None  # their number, in a study
    state: State = Field(default_factory=State)  # a plain default would be deep-copied
    turns: int = 0
    updated: float = Field(default_factory=time.time)
    acting: Request | None = None  # a turn that has begun to change the world, and is not stored

    @property
    def origin(self) -> dict[str, str | None]:
        """For an alarm."""
        who = {"caller": self.caller, "call": self.call, "user": self.user}
        return {"conversation": self.id, "channel": self.channel, **who}
