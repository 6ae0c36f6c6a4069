"""The hooks that an adaptation module may implement. It needs only those that it uses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from sds.acts import Act
from sds.turn import Audio, Expectation, Move, Style, SystemTurn, TurnRecord, UserTurn

if TYPE_CHECKING:
    from sds.domain import Domain

# JSON values, kept in the conversation's state. What is under "profile" outlasts the
# conversation if the user is named.
Memory = Mapping[str, Any]


@dataclass(frozen=True)
class Situation:
    """What a module may look at. Hooks must not keep state elsewhere: a turn can be taken back."""

    language: str
    heard: str = ""
    user: UserTurn | None = None
    previous: SystemTurn | None = None  # what the user is replying to
    acts: tuple[Act, ...] = ()  # what the system is about to do; empty while observing
    memory: Memory = field(default_factory=dict)  # what this module's `observe` last returned
    moves: tuple[Move, ...] = ()  # the templates and facts behind `acts`
    domain: "Domain | None" = None
    expectation: Expectation = Expectation()  # what the previous turn asked for
    cut_off: bool = False  # the user interrupted the previous turn
    wishes: Mapping[str, int] = field(default_factory=dict)  # the style asked for outright
    audio: "Audio | None" = None  # the turn as it was spoken
    cues: Mapping[str, float] = field(default_factory=dict)  # what a camera saw


@dataclass(frozen=True)
class ChosenStyle(Style):
    """A style with the reason for it, which the turn record shows."""

    why: str = ""
    heeds_wishes: bool = False  # it has weighed what the user asked for, which otherwise wins


@dataclass(frozen=True)
class Remark:
    """A social move in the module's own words."""

    text: str
    act: Act
    instead_of: tuple[str, ...] = ()  # the templates in the reply that it makes needless


class Preparer(Protocol):
    def prepare(self, language: str) -> None:
        """Fetch and load what this language needs, and no other's, before anyone speaks."""


class Observer(Protocol):
    def observe(self, user: UserTurn, situation: Situation) -> tuple[UserTurn, Memory]:
        """Return the turn with what the module makes of it filled in, and what to remember."""


class Adder(Protocol):
    def add(self, situation: Situation) -> Move | Remark | None:
        """Return a social move to say before the reply."""


class Phraser(Protocol):
    def phrases(self, language: str) -> Iterable[str]:
        """Return the fixed sentences that it may add, so that their speech is made beforehand."""


class Selector(Protocol):
    def select(self, situation: Situation) -> Style | None:
        """Return the style of the reply."""


class Reworder(Protocol):
    def reword(self, wording: str, situation: Situation) -> Sequence[str]:
        """Return other ways to say just the same, to be ranked with it."""


class Ranker(Protocol):
    def rank(self, wordings: Sequence[str], situation: Situation) -> Sequence[float]:
        """Score wordings of the same reply. The highest total over all modules is spoken."""


class Logger(Protocol):
    def log(self, record: TurnRecord, situation: Situation) -> None:
        """Take note of an exchange that is final. Only this hook may have side effects."""
