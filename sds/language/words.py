"""Splits text into words, and makes them comparable.

`fold` drops case, accents and apostrophes, for names and values. `caseless` keeps the accents, for
small words that they tell apart, such as "sí" and "si".
"""

import re
import unicodedata
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

_MARKS = "\u0300-\u036f"
_APOSTROPHES = "'\u2019`"
_LETTER = rf"(?:[^\W\d_]|[{_MARKS}])"
_WORD = re.compile(
    r"\d{1,4}-\d{1,2}-\d{1,4}(?!\d)"  # other hyphens only separate words
    r"|(?:(?<!\S)-)?\d+(?:[:./]\d+|,\d{3}(?!\d))*"
    rf"|{_LETTER}+(?:[{_APOSTROPHES}]{_LETTER}+)*"
    r"|&"
)
_WRITTEN = rf"\w[\w{_MARKS}]*"
WRITTEN_WORD = re.compile(rf"{_WRITTEN}(?:['\u2019]{_WRITTEN})*")
_PAUSE = re.compile(r"[,.;:!?\n\u2013\u2014\u2026]| - ")
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s+)[¿¡]?$")
_DROPPED = re.compile(f"[{_MARKS}{_APOSTROPHES}]")
_AFTER_APOSTROPHE = re.compile(f"[{_APOSTROPHES}][^{_APOSTROPHES}]*$")
_PLAIN = str.maketrans({"\u0131": "i", "ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})
LONGEST_PHRASE = 5  # words


class Word(NamedTuple):
    text: str  # folded
    start: int
    end: int
    written: str
    after_pause: bool  # punctuation comes before it

    @property
    def stem(self) -> str:
        """What stands before its last apostrophe, folded."""
        return fold(_AFTER_APOSTROPHE.sub("", self.written))


def fold(text: str) -> str:
    if text.isascii():
        return text.lower().replace("'", "").replace("`", "")
    plain = _DROPPED.sub("", unicodedata.normalize("NFKD", text).casefold()).translate(_PLAIN)
    return unicodedata.normalize("NFC", plain)


def lowered(text: str) -> str:
    """In lower case, with one kind of apostrophe, and each accent joined to its letter."""
    lower = unicodedata.normalize("NFC", text).lower()
    return lower.replace("\u2019", "'").replace("i\u0307", "i")  # what is left of İ


def caseless(text: str) -> str:
    """The same however it is capitalised. An I may be the capital of a Turkish dotless one."""
    return lowered(text).casefold().replace("\u0131", "i")


def written_words(text: str) -> list[str]:
    """The words in lower case, with their accents and apostrophes."""
    return WRITTEN_WORD.findall(lowered(text))


def split(text: str) -> list[Word]:
    words: list[Word] = []
    for match in _WORD.finditer(text):
        gap = text[words[-1].end : match.start()] if words else ""
        if words and len(words[-1].text) == 1 and words[-1].text.isalpha():
            gap = gap.removeprefix(".")  # "p.m." is not three sentences
        if folded := fold(match[0]).replace(" ", ""):
            words.append(Word(folded, *match.span(), match[0], bool(_PAUSE.search(gap))))
    return words


def plain_words(text: str) -> list[str]:
    """The folded words alone, for long lists of names."""
    return _WORD.findall(fold(text))


def phrase_from(words: Sequence[Word], start: int, phrases: Container[str]) -> int:
    """How many words the longest of the phrases has that starts here; 0 if none does."""
    longest, text = 0, ""
    for size, word in enumerate(words[start : start + LONGEST_PHRASE], 1):
        text = f"{text} {word.text}" if text else word.text
        longest = size if text in phrases else longest
    return longest


def phrase_before(words: Sequence[Word], end: int, phrases: Container[str]) -> int:
    """How many words the longest of the phrases has that ends here; 0 if none does."""
    longest, text = 0, ""
    for size, word in enumerate(reversed(words[max(end - LONGEST_PHRASE, 0) : end]), 1):
        text = f"{word.text} {text}" if text else word.text
        longest = size if text in phrases else longest
    return longest


def joined(words: Sequence[Word]) -> str:
    return " ".join([word.text for word in words])


def starts_a_sentence(before: str) -> bool:
    """Whether what comes after this text does."""
    return bool(_SENTENCE_START.search(before))


def one_of(texts: Iterable[str]) -> str:
    """A regular expression for any of these, the longest first. With none, it never matches."""
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)"
