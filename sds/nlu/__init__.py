"""Understanding: from a transcript to intents, dialogue acts and slot values."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Entity:
    """A value that an engine found by itself."""

    name: str
    value: str
    start: int
    end: int
    role: str | None = None
    confidence: float = 1.0


@dataclass(frozen=True)
class Interpretation:
    """An engine's reading of one text."""

    ranking: tuple[tuple[str, float], ...]  # every intent with its probability, likeliest first
    fits: bool  # false when the text is out of scope
    entities: tuple[Entity, ...] = ()


class Interpreter(Protocol):
    """An understanding engine, built as `Engine(domain)` or `Engine(domain, option)`."""

    def interpret(self, texts: Sequence[str]) -> list[Interpretation]:
        """Read a turn and then its clauses, each on its own.

        Raises `EngineFailure` if the engine dies or stalls.
        """
