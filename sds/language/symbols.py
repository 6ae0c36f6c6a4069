"""A turn as the patterns see it: numbers in digits, and punctuation as commas."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from text_to_num import Token, find_numbers

from sds.language.numerals import Numerals
from sds.language.words import Word, joined, phrase_from, plain_words

ORDINAL = "º"
LONGEST_RUN = 400  # words handed to text2num at once, whose time is not linear in long numbers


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


class Symboliser:
    def __init__(self, code: str, ordinal_endings: Sequence[str], numerals: Numerals) -> None:
        self._code, self._endings = code, ordinal_endings
        self._table: dict[str, str] = {}
        with suppress(ValueError):
            find_numbers([], code)
            return
        # text2num lacks the language, so read back what num2words writes.
        for number in range(101):
            ordinal, cardinal = numerals.say(number, "ordinal"), numerals.say(number)
            self._table[" ".join(plain_words(ordinal))] = f"{number}{ORDINAL}"
            self._table[" ".join(plain_words(cardinal))] = str(number)

    def __call__(self, words: Sequence[Word]) -> list[Symbol]:
        numbers = {number.first: number for number in self._numbers(words)}
        symbols, index = [], 0
        while index < len(words):
            word = words[index]
            if word.after_pause:
                symbols.append(Symbol(",", index, index))
            symbol = numbers.get(index) or Symbol(word.text, index, index + 1)
            if word.text.isdecimal() and joined(words[index + 1 : index + 2]) in self._endings:
                symbol = Symbol(word.text + ORDINAL, index, index + 2)
            symbols.append(symbol)
            index = symbol.last
        return symbols

    def _numbers(self, words: Sequence[Word]) -> Iterator[Symbol]:
        if self._table:
            for index in range(len(words)):
                if size := phrase_from(words, index, self._table):
                    yield Symbol(
                        self._table[joined(words[index : index + size])], index, index + size
                    )
            return
        for offset in range(0, len(words), LONGEST_RUN):
            tokens = [_Token(word) for word in words[offset : offset + LONGEST_RUN]]
            for found in find_numbers(tokens, self._code, threshold=0):
                digits = found.text.replace(",", ".")
                text = f"{found.value:.0f}{ORDINAL}" if found.is_ordinal else digits
                yield Symbol(text, offset + found.start, offset + found.end)
