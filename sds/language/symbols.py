"""A turn as the patterns see it: numbers in digits, suffixes apart, punctuation as commas."""

import re
from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from babel import Locale
from babel.numbers import get_decimal_symbol
from text_to_num import Token, find_numbers

from sds.language.data import Reading
from sds.language.inflection import Inflector
from sds.language.lexicon import Lexicon
from sds.language.words import LONGEST_PHRASE, Word, joined

ORDINAL = "º"
LONGEST_RUN = 400  # words handed to text2num at once, whose time is not linear in long numbers
IN_EVERY_FORM = (*range(101), *range(2000, 2051))  # counts, hours, days and years
AS_CARDINALS = range(2101)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+")


class Symbol(NamedTuple):
    text: str
    first: int  # the words that it stands for, `last` exclusive
    last: int


class _Token(Token):  # type: ignore[misc]
    def __init__(self, word: Word) -> None:
        self._word = word

    def text(self) -> str:
        return self._word.written.lower()

    def nt_separated(self, previous: Token) -> bool:
        return self._word.after_pause


def _text2num_reads(code: str) -> bool:
    try:
        find_numbers([], code)
    except ValueError:
        return False
    return True


def number_words(code: str, data: Reading, lexicon: Lexicon, forms: Inflector) -> dict[str, str]:
    """The numbers that text2num may miss, read back from how the language says them.

    Their words are run together, since people and recognisers disagree on the spaces.
    """
    unread = not _text2num_reads(code)
    chains = data.number_forms or (("ordinal", "cardinal") if unread else ())
    said = {
        forms.inflect(str(number), names.split(":")): f"{number}{ORDINAL * ('ordinal' in names)}"
        for names in chains
        for number in (AS_CARDINALS if unread and names == "cardinal" else IN_EVERY_FORM)
    }
    return {
        "".join(words): symbol
        for text, symbol in (said | data.number_words).items()
        if not text.isdecimal()
        for words in lexicon.typings(text)
    }


class Symboliser:
    def __init__(
        self,
        locale: Locale,
        numbers: Mapping[str, str],
        ordinal_endings: Sequence[str],
        lexicon: Lexicon,
    ) -> None:
        self._code = locale.language if _text2num_reads(locale.language) else ""
        self._numbers, self._endings, self._lexicon = numbers, ordinal_endings, lexicon
        self._decimal_comma = get_decimal_symbol(locale) == ","

    def __call__(self, words: Sequence[Word], known: Container[str] = ()) -> list[Symbol]:
        """`known` are the words of the patterns. Only they and numbers are parted from a suffix."""
        parts = [self._parted(words, index, known) for index in range(len(words))]
        found = chain(self._by_text2num(words), self._by_table(words, parts), self._typed(words))
        numbers = {one.first: one for one in sorted(found, key=lambda one: one.last)}
        symbols, index = [], 0
        while index < len(words):
            if words[index].after_pause:
                symbols.append(Symbol(",", index, index))
            symbols.append(numbers.get(index) or Symbol(parts[index][0], index, index + 1))
            index = symbols[-1].last
            if suffix := parts[index - 1][1]:
                symbols.append(Symbol(suffix, index - 1, index))
        return symbols

    def _parted(self, words: Sequence[Word], index: int, known: Container[str]) -> tuple[str, str]:
        """A word and its suffix: "Mart'ta" is `mart de`. That of "8'te" is a word already."""
        word, lexicon = words[index].text, self._lexicon
        if not lexicon.suffixes:
            return word, ""
        if index and words[index - 1].text[-1].isdecimal() and word in lexicon.suffixes:
            return lexicon.suffixes[word], ""
        if word in known or word in self._numbers or word in lexicon.words.small_words:
            return word, ""
        ways = (way for way in lexicon.partings(word) if way[0] in known or way[0] in self._numbers)
        return next(ways, (word, ""))

    def _by_text2num(self, words: Sequence[Word]) -> Iterator[Symbol]:
        for offset in range(0, len(words) if self._code else 0, LONGEST_RUN):
            tokens = [_Token(word) for word in words[offset : offset + LONGEST_RUN]]
            for found in find_numbers(tokens, self._code, threshold=0):
                digits = found.text.replace(",", ".")
                text = f"{found.value:.0f}{ORDINAL}" if found.is_ordinal else digits
                yield Symbol(text, offset + found.start, offset + found.end)

    def _by_table(self, words: Sequence[Word], parts: list[tuple[str, str]]) -> Iterator[Symbol]:
        for first in range(len(words) if self._numbers else 0):
            text = ""
            for last in range(first + 1, min(first + LONGEST_PHRASE, len(words)) + 1):
                stem, suffix = parts[last - 1]
                if (text := text + stem) in self._numbers:
                    yield Symbol(self._numbers[text], first, last)
                if suffix or (last < len(words) and words[last].after_pause):
                    break

    def _typed(self, words: Sequence[Word]) -> Iterator[Symbol]:
        """ "8th", and "3,5" and "1.000" where the comma is the decimal sign."""
        for index, word in enumerate(words):
            after = words[index + 1 : index + 2]
            if word.text.isdecimal() and joined(after) in self._endings:
                yield Symbol(word.text + ORDINAL, index, index + 2)
            elif self._decimal_comma and _GROUPED.fullmatch(word.text):
                yield Symbol(word.text.replace(".", ""), index, index + 1)
            elif self._decimal_comma and after and _is_decimal(word, after[0]):
                yield Symbol(f"{word.text}.{after[0].text}", index, index + 2)


def _is_decimal(whole: Word, fraction: Word) -> bool:
    only_a_comma = fraction.after_pause and fraction.start == whole.end + 1
    return only_a_comma and (whole.text + fraction.text).isdecimal()
