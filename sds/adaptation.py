"""The hooks that an adaptation module may implement. It needs only those that it uses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol, runtime_checkable

from sds.acts import Act
from sds.turn import Move, Style, SystemTurn, UserTurn

Memory = Mapping[str, Any]  # JSON values, kept in the conversation's state


@dataclass(frozen=True)
class Situation:
    """What a module may look at. Hooks must not keep state elsewhere: a turn can be taken back."""

    language: str
    heard: str = ""
    user: UserTurn | None = None
    previous: SystemTurn | None = None  # what the user is replying to
    acts: tuple[Act, ...] = ()  # what the system is about to do; empty while observing
    memory: Memory = field(default_factory=dict)  # what this module's `observe` last returned


@runtime_checkable
class Observer(Protocol):
    def observe(self, user: UserTurn, situation: Situation) -> tuple[UserTurn, Memory]:
        """Return the turn with its style or strategies filled in, and what to remember."""


@runtime_checkable
class Adder(Protocol):
    def add(self, situation: Situation) -> Move | None:
        """Return a social move to say before the reply."""


@runtime_checkable
class Selector(Protocol):
    def select(self, situation: Situation) -> Style | None:
        """Return the style of the reply."""


@runtime_checkable
class Ranker(Protocol):
    def rank(self, wordings: Sequence[str], situation: Situation) -> Sequence[float]:
        """Score wordings of the same reply. The highest total over all modules is spoken."""
