"""What the system has just asked, as far as its own words show."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import dropwhile

from sds_directness.language import Words

_WORD = re.compile(r"\w+(?:['-]\w+)*")
_PLAIN = str.maketrans("\u2019\u0130", "'i")  # in lower case, a dotted I would split its word
SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
SHORT = 4  # words; "Is that right?" means nothing without the sentence before it


def tokens(text: str) -> list[str]:
    return _WORD.findall(text.translate(_PLAIN).casefold())


def last_question(said: str) -> str:
    sentences = SENTENCE_END.split(said.strip())
    return " ".join(sentences[-2:] if len(tokens(sentences[-1])) <= SHORT else sentences[-1:])


def is_polar(said: str, words: Words) -> bool:
    """Whether it ends in a question that yes or no could answer."""
    clauses = SENTENCE_END.split(said.strip())[-1].split(",")
    openers = (next(dropwhile(words.lead_ins.__contains__, tokens(c)), "") for c in clauses)
    telling = tokens(" ".join(clauses)) if words.question_words_anywhere else openers
    return said.rstrip(" '\"").endswith("?") and words.question_words.isdisjoint(telling)


def named_in(text: str, values: Iterable[str]) -> list[str]:
    spaced = _spaced(text)
    return [value for value in values if _spaced(value) in spaced]


@lru_cache(maxsize=256)  # every turn is searched for the same values
def _spaced(text: str) -> str:
    return f" {' '.join(tokens(text))} "
