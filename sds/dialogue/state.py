"""Everything that a conversation remembers. It is immutable, and can be stored as JSON."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from sds.errors import SdsError
from sds.turn import Expectation, Move, Style, SystemTurn

Pair = tuple[str, str]  # a slot and a value


@dataclass(frozen=True)
class Belief:
    """A slot's value, and how far it can be trusted."""

    value: str
    confidence: float = 1.0
    # assumed: a default. heard: not yet said back. echoed: said back in the last turn.
    # doubted: perhaps what a "no" meant. grounded: let pass. confirmed: the user said yes to it.
    status: Literal["assumed", "heard", "echoed", "doubted", "grounded", "confirmed"] = "heard"
    corrected: bool = False  # it replaced another, so the user is told however sure we are
    displaced: "Belief | None" = None  # a likely value that it replaced, and that a no brings back


@dataclass(frozen=True)
class Doubt:
    """Readings that only the user can choose between."""

    template: str
    options: tuple[Pair, ...]
    confidence: float = 1.0  # in the chosen value; choosing a slot does not make its value surer


@dataclass(frozen=True)
class Frame:
    """A task under way, or one just finished that may still be followed up."""

    task: str
    step: int = 0
    done: bool = False
    slots: Mapping[str, Belief] = field(default_factory=dict)
    rejected: tuple[Pair, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    noisy: bool = False  # some turn of it was poorly heard, so nothing is taken on trust
    hearings: Mapping[str, float] = field(default_factory=dict)  # the support for each value heard
    half_day: str | None = None  # morning or afternoon, as last heard
    misses: Mapping[str, int] = field(default_factory=dict)  # failed tries at each slot
    facts: Mapping[str, Any] = field(default_factory=dict)  # from lookups and actions
    detours: int = 0  # how often the user has left its question for something else
    latest: tuple[str, ...] = ()  # the slots that the user gave last
    former: Mapping[str, str] = field(default_factory=dict)  # what "the day after" goes by
    then: tuple["Frame", ...] = ()  # requests that wait until it is done

    @property
    def values(self) -> dict[str, str]:
        return {name: belief.value for name, belief in self.slots.items()}


@dataclass(frozen=True)
class Question:
    """What the system last asked."""

    # ask: for slots. check: a value that may be misheard. confirm: a task's read-back.
    # choose: the frame's first doubt. amend: what to change. open: anything else.
    kind: Literal["ask", "check", "confirm", "choose", "amend", "open"]
    move: Move
    slots: tuple[str, ...] = ()
    values: tuple[str, ...] = ()
    yes_no: bool = False
    heard: bool = True  # false if it was cut off or has gone stale, so that a yes means nothing


@dataclass(frozen=True)
class State:
    version: Literal[1] = 1
    turn: int = 0
    frames: tuple[Frame, ...] = ()  # the last is in focus; the others wait for it
    kept: Mapping[str, Belief] = field(default_factory=dict)  # slots that outlast their task
    question: Question | None = None
    expectation: Expectation = Expectation()
    patience_s: float | None = None  # how long a silence may last; None is for ever
    silences: int = 0  # in a row
    failures: int = 0  # turns in a row that were not understood
    alarmed: int = 0  # for how many more turns an emergency is the topic
    ended: bool = False  # the user has said goodbye
    said: tuple[Move, ...] = ()  # the latest reply with content, for "tell me more" and the like
    said_style: Style = Style()
    last: SystemTurn = SystemTurn()
    cut_off: bool = False  # the user did not let it finish
    wishes: Mapping[str, int] = field(default_factory=dict)  # the style asked for outright
    pace: float = 1.0
    memory: Mapping[str, Any] = field(default_factory=dict)  # the domain's actions'
    modules: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)  # each module's

    @property
    def slots(self) -> dict[str, str]:
        beliefs = {**self.kept, **(self.frames[-1].slots if self.frames else {})}
        return {name: belief.value for name, belief in beliefs.items()}

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> "State":
        try:
            return _adapter().validate_json(text)
        except ValidationError as error:
            what = f"this is not a conversation's state ({error.errors()[0]['msg']})"
            raise SdsError(what, fix="Pass what `State.to_json` returned.") from error


@cache
def _adapter() -> TypeAdapter[State]:
    return TypeAdapter(State)
