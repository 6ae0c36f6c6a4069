"""What the module knows of a language. Each has a folder, named by its code."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from sds import read_yaml

HERE = Path(__file__).parent


class Words(BaseModel):
    """words.yml"""

    offer: str
    request: str
    preferring: tuple[str, str] | None = None
    question_words: frozenset[str]
    question_words_anywhere: bool = False  # rather than only at the start of a clause
    lead_ins: frozenset[str] = frozenset()
    rewrites: tuple[tuple[str, str, int], ...] = ()
    capitals: frozenset[str] = frozenset()
    numbers: frozenset[str] = frozenset()


def folder(language: str) -> Path:
    return HERE / language


@cache
def words_of(language: str) -> Words:
    return read_yaml(folder(language) / "words.yml").parse(Words)


def languages(file: str = "words.yml") -> list[str]:
    """Those that have this file."""
    return sorted(path.parent.name for path in HERE.glob(f"*/{file}"))
