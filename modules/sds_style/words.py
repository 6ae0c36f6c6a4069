"""Words as a recogniser gives them, and the word lists of a language."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import sds

_WORD = re.compile(r"\w+(?:['.:]\w+)*")
_FILLER = re.compile(r"u+[hm]+|e+r+m*|h+m+|m{2,}")


def words(text: str) -> list[str]:
    """Lower case and no punctuation, which recognisers disagree on. "Um" adds no information."""
    found = _WORD.findall(text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))
    return [word for word in found if not _FILLER.fullmatch(word)]


def bigrams(sequence: Sequence[str]) -> list[str]:
    """Pairs of neighbours. The start counts as a word: "can you" opens a request."""
    return [f"{first} {second}" for first, second in zip(["^", *sequence], sequence, strict=False)]


def is_mild(text: str, language: str) -> bool:
    """Whether it asks for a small change, as "a bit shorter" does."""
    said = f" {' '.join(words(text))} "
    return any(f" {phrase} " in said for phrase in _lists(language).get("mild", ()))


def class_counts(text: str) -> list[int]:
    """How many words fall in each English word class, and last how many fall in none."""
    counts = Counter("two" if word[0].isdigit() else word for word in words(text))
    found = [members & counts.keys() for members in _classes()]
    return [
        sum(map(counts.__getitem__, among)) for among in (*found, set(counts).difference(*found))
    ]


@cache
def _classes() -> list[frozenset[str]]:
    return [frozenset(members.split()) for members in _lists("en")["classes"].values()]


@cache
def _lists(language: str) -> Any:
    path = Path(__file__).parent / language / "words.yml"
    return sds.read_yaml(path).data if path.is_file() else {}
