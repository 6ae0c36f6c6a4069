"""Words as a recogniser gives them, and the word lists of a language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from pydantic import BaseModel, PositiveFloat

import sds
from sds import SdsError, Style, suggest

HERE = Path(__file__).parent
_WORD = re.compile(r"\w+(?:['.:]\w+)*")


class Words(BaseModel, extra="forbid"):
    """words.yml. The English file explains each key."""

    worth: PositiveFloat = 1.0
    starts: Style | None = None
    fillers: tuple[str, ...] = ()
    mild: tuple[str, ...] = ()
    classes: dict[str, str] = {}

    @cached_property
    def filler(self) -> re.Pattern[str]:
        return re.compile("|".join(map(bare, self.fillers)))


@cache
def words_of(language: str) -> Words:
    path = HERE / language / "words.yml"
    return sds.read_yaml(path).parse(Words) if path.is_file() else Words()


def language_file(language: str, name: str) -> Path:
    """A file that a command cannot do without."""
    if not (path := HERE / language / name).is_file():
        fix = suggest(language, sorted(other.parent.name for other in HERE.glob(f"*/{name}")))
        raise SdsError(f"style has no {name} for '{language}'", where="--lang", fix=fix)
    return path


def bare(word: str) -> str:
    """Without the capitals and accents that recognisers and typists disagree on."""
    return word.lower() if word.isascii() else sds.fold(word)


def written(text: str, language: str) -> list[str]:
    """The words as they stand, without punctuation. "Um" adds no information."""
    return list(_split(text, language)[0])


def words(text: str, language: str) -> list[str]:
    return list(_split(text, language)[1])


@lru_cache(maxsize=64)  # each feature looks at the same few texts
def _split(text: str, language: str) -> tuple[Sequence[str], Sequence[str]]:
    text = unicodedata.normalize("NFC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    filler = words_of(language).filler
    kept = [word for word in _WORD.findall(text) if not filler.fullmatch(bare(word))]
    return kept, list(map(bare, kept))


def length(text: str, language: str) -> float:
    """In English words: Turkish says as much with fewer."""
    return len(written(text, language)) * words_of(language).worth


def bigrams(sequence: Sequence[str]) -> list[str]:
    """Pairs of neighbours. The start counts as a word: "can you" opens a request."""
    return [f"{first} {second}" for first, second in zip(["^", *sequence], sequence, strict=False)]


def is_mild(text: str, language: str) -> bool:
    """Whether it asks for a small change, as "a bit shorter" does."""
    said = f" {' '.join(words(text, language))} "
    return any(phrase in said for phrase in _mild(language))


@cache
def _mild(language: str) -> list[str]:
    return [f" {' '.join(words(phrase, language))} " for phrase in words_of(language).mild]


def class_counts(text: str, language: str) -> list[int]:
    """How many words fall in each word class, and last how many fall in none."""
    found = [_classes_of(word, language) for word in words(text, language)]
    counts = Counter(name for classes in found for name in classes)
    return [*(counts[name] for name in words_of("en").classes), found.count(frozenset())]


@lru_cache(maxsize=5000)
def _classes_of(word: str, language: str) -> frozenset[str]:
    if word[:1].isdigit():
        return frozenset({"number"})
    return frozenset(name for name, member in _members(language).items() if member.fullmatch(word))


@cache
def _members(language: str) -> dict[str, re.Pattern[str]]:
    return {
        name: re.compile("|".join(re.escape(bare(w)).replace(r"\*", ".*") for w in listed.split()))
        for name, listed in words_of(language).classes.items()
    }
