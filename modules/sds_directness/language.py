"""What the module knows of a language. Each has a folder, named by its code."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from sds import read_yaml


class Words(BaseModel):
    """words.yml"""

    offer: str
    request: str
    preferring: tuple[str, str]
    question_words: frozenset[str]
    lead_ins: frozenset[str]
    rewrites: tuple[tuple[str, str, int], ...]
    capitals: frozenset[str]
    numbers: frozenset[str]


def folder(language: str) -> Path:
    return Path(__file__).with_name(language)


@cache
def words_of(language: str) -> Words:
    return read_yaml(folder(language) / "words.yml").parse(Words)


def languages() -> list[str]:
    return sorted(path.parent.name for path in Path(__file__).parent.glob("*/answers.safetensors"))
