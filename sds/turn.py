"""What the stages hand each other during a turn, and the record that the turn leaves."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import TYPE_CHECKING, Any, Literal, TypeAlias

from sds.acts import Act

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Answer = Literal["yes", "no", "conditional_yes", "middle"]
Problem = Literal["no_such_date", "weekday_mismatch", "no_such_time", "not_listed"]
Slots = Mapping[str, str]
Audio: TypeAlias = "NDArray[np.float32]"  # mono, 16 kHz


@dataclass(frozen=True)
class Transcript:
    """What was heard. Typed text is a transcript with full confidence."""

    text: str
    confidence: float = 1.0
    alternatives: tuple[str, ...] = ()  # the rest of an n-best list, best first
    words: tuple[tuple[str, float], ...] = ()  # each word with its own confidence, where known
    audio: "Audio | None" = field(default=None, compare=False, repr=False)
    cues: Mapping[str, float] = field(default_factory=dict, compare=False)  # smile, nod, gaze

    @property
    def fallible(self) -> bool:
        """Whether its words may be ones that nobody said, as typed words never are."""
        return self.confidence < 1


@dataclass(frozen=True)
class Expectation:
    """What the system is waiting for. Recognition, understanding and the floor all use it."""

    act: Act | None = None  # the act it asked with
    slots: tuple[str, ...] = ()  # the slots in focus
    values: tuple[str, ...] = ()  # the values it offered or is confirming
    yes_no: bool = False
    task: str | None = None  # the task under way, or the one just finished


@dataclass(frozen=True)
class Style:
    """A manner of speaking, from 1 (concise, direct) to 3 (elaborate, indirect)."""

    elaborateness: int = 2
    indirectness: int = 1


@dataclass(frozen=True)
class ObservedStyle(Style):
    """A user's style. Each score is the expected class."""

    elaborateness_score: float = 2.0
    indirectness_score: float = 1.0


@dataclass(frozen=True)
class Segment:
    """The part of a user's turn that performs one dialogue act."""

    text: str
    act: Act
    intent: str | None = None
    style: ObservedStyle | None = None


@dataclass(frozen=True)
class Mention:
    """A slot value found in a turn, before the dialogue decides whether to accept it."""

    text: str
    start: int  # character offsets in the transcript, end exclusive
    end: int
    slots: tuple[str, ...]  # several when the words do not say which slot is meant
    values: tuple[str, ...]  # canonical readings, likeliest first; empty for an impossible one
    confidence: float = 1.0  # that the first reading is what the user said
    ambiguous: bool = False  # the readings are equally good, so the user has to choose
    negated: bool = False  # "not Hamburg", "no sugar"
    problem: Problem | None = None


@dataclass(frozen=True)
class UserTurn:
    """What the user meant."""

    intent: str | None = None  # None when nothing fits
    top_intent: str | None = None  # the likeliest of the domain's own intents, fitting or not
    acts: tuple[Act, ...] = ()
    slots: Slots = field(default_factory=dict)
    answer: Answer | None = None
    confidence: float = 0.0
    style: ObservedStyle | None = None  # None unless a module classifies it
    strategies: tuple[str, ...] = ()
    segments: tuple[Segment, ...] = ()
    answer_confidence: float = 1.0  # lower for an answer that was read between the lines
    features: Mapping[str, float] = field(default_factory=dict)  # whatever modules measure


@dataclass(frozen=True)
class Move:
    """One thing for the system to say, not yet worded: a template and the facts to put in it."""

    template: str
    values: Mapping[str, Any] = field(default_factory=dict)  # JSON values
    attempt: int = 0  # how often this has just been said, so that a re-prompt can escalate
    beyond: int | None = None  # say only the details that this elaborateness left out


@dataclass(frozen=True)
class SystemTurn:
    """What the system says."""

    acts: tuple[Act, ...] = ()
    asks: tuple[str, ...] = ()  # the slots that it asks for
    style: Style = Style()
    text: str = ""  # empty when it waits quietly
    urgent: bool = False
    data: Mapping[str, Any] = field(default_factory=dict)
    pace: float = 1.0  # speed of speech; lower once the user has asked for it slower
    repairs: tuple[str, ...] = ()  # the repair strategies that this turn used
    why: str = ""  # the reason for its style


@dataclass(frozen=True)
class TurnRecord:
    """One exchange. It is the same in `--json`, in logs and in the Python API."""

    heard: str
    user: UserTurn | None  # None in the opening and when no speech was heard
    system: SystemTurn
    slots: Slots
    timings_ms: Mapping[str, float] = field(default_factory=dict)
    retracts: bool = False  # it replaces the previous record, whose reply came too early

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)
