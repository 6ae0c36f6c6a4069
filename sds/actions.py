"""What a domain's `actions.py` is given, and what it gives back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from sds.turn import Slots


@dataclass(frozen=True)
class Context:
    """The conversation, as an action sees it."""

    slots: Slots
    settings: Mapping[str, str]
    now: datetime
    language: str
    folder: Path  # the domain's
    memory: Mapping[str, Any] = field(default_factory=dict)  # what earlier actions left
    heard: str = ""  # the user's words in this turn
    said: tuple[str, ...] = ()  # the templates of the latest reply that had content
    topic: str | None = None  # the latest task that is not a follow-up


@dataclass(frozen=True)
class Result:
    """What an action found. It names templates and gives facts; it never words them."""

    say: str | tuple[str, ...] = ()
    values: Mapping[str, Any] = field(default_factory=dict)  # for those templates; JSON values
    data: Mapping[str, Any] = field(default_factory=dict)  # becomes `system.data`
    slots: Mapping[str, str | None] = field(default_factory=dict)  # None has a slot asked again
    memory: Mapping[str, Any] = field(default_factory=dict)  # JSON values to keep
    stop: bool = False  # skip the rest of the task's steps


@dataclass(frozen=True)
class Value:
    """One value of a slot. A slot's `source` is a function from settings to these."""

    canonical: str
    names: tuple[str, ...] = ()  # what else people call it; a name shared by two is asked about
    spoken: str = ""  # what the system calls it, if not the canonical form
    weight: float = 1.0  # how common it is, which settles names that sound alike
