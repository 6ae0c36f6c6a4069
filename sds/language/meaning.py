"""What a stretch of words can mean."""

from dataclasses import dataclass

from sds.turn import Problem


@dataclass(frozen=True)
class Meaning:
    values: tuple[str, ...]  # canonical, likeliest first
    confidence: float = 1.0
    ambiguous: bool = False
    problem: Problem | None = None
