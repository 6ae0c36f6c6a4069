"""Act selection: what to do and say next. How it is worded is `sds.nlg`'s job."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Protocol

from sds.dialogue.state import State
from sds.nlu.understanding import Reading
from sds.turn import Move, Slots


class NotCommitted(Exception):
    """The turn would change the world, and it may still be taken back."""


@dataclass(frozen=True)
class Event:
    """What the dialogue has to react to."""

    now: datetime
    reading: Reading | None = None  # None is silence
    emergency: str | None = None  # its kind
    committed: bool = True  # false while the user may still go on
    in_doubt: bool = False  # an earlier try at this turn died, perhaps after changing the world
    origin: Mapping[str, str | None] = field(default_factory=dict)  # where an alarm comes from


@dataclass(frozen=True)
class Decision:
    state: State
    moves: tuple[Move, ...]
    content: tuple[Move, ...] = ()  # those of the moves that tell the user something
    intent: str | None = None  # what the user's turn was taken to be about
    given: Slots = field(default_factory=dict)  # the values accepted from it
    data: Mapping[str, Any] = field(default_factory=dict)
    repairs: tuple[str, ...] = ()


class Policy(Protocol):
    """An act selector, built as `Policy(domain, repair_strategies)`."""

    def open(self, now: datetime) -> Decision: ...

    def decide(self, state: State, event: Event) -> Decision:
        """Raises `NotCommitted` instead of changing the world for an uncommitted event."""
