"""What a stretch of words can mean."""

from dataclasses import dataclass
from typing import Literal

Problem = Literal["no_such_date", "weekday_mismatch", "no_such_time", "not_listed"]


@dataclass(frozen=True)
class Meaning:
    values: tuple[str, ...]  # canonical, likeliest first
    confidence: float = 1.0
    ambiguous: bool = False
    problem: Problem | None = None
