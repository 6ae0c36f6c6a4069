"""What is kept of a conversation."""

import secrets
import time
from datetime import datetime

from pydantic import BaseModel, Field

from sds.dialogue.state import State
from sds.turn import Style, TurnRecord


class Wording(BaseModel, frozen=True):
    style: Style
    text: str


class Turn(BaseModel, frozen=True):
    """One exchange. The opening is number 0."""

    number: int
    time: datetime
    record: TurnRecord
    styles: list[Wording] = Field(
        default=[], description="The reply in every style, under `inspect`."
    )
    over: bool = Field(default=False, description="A study's conversation has come to its end.")


class Request(BaseModel, frozen=True):
    """A turn as a client sent it."""

    text: str | None  # None is a silence
    key: str | None = None  # the same when the client sends it again


class Conversation(BaseModel, frozen=True):
    id: str = Field(default_factory=lambda: secrets.token_urlsafe(24))
    channel: str = "http"
    user: str | None = None
    modules: tuple[str, ...] | None = None  # None is all that the server has
    inspect: bool = False
    participant: int | None = None  # their number, in a study
    state: State = State()
    turns: int = 0
    updated: float = Field(default_factory=time.time)
    acting: Request | None = None  # a turn that has begun to change the world, and is not stored
