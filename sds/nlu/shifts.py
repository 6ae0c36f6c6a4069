"""Dates and times that are given by way of an earlier one: "the day after", "an hour later"."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from typing import Literal

from sds.language import Language
from sds.language.words import split
from sds.nlu.words import Said, Tokens, Words, tokenise
from sds.turn import Mention

UNITS = {
    "minutes": timedelta(minutes=1),
    "hours": timedelta(hours=1),
    "days": timedelta(days=1),
    "weeks": timedelta(weeks=1),
}
_SIGNS = {"later": 1, "earlier": -1, "next": 1, "previous": -1, "same": 0}
LARGEST_COUNT = 999


@dataclass(frozen=True)
class Shift:
    """One of: by a span, into a half of the day, or to another day of the same month."""

    type: Literal["date", "time"]
    start: int
    end: int
    by: timedelta | None = None
    half: str | None = None  # am or pm
    day: int | None = None


def read_shift(
    said: Said, mentions: Sequence[Mention], words: Words, language: Language
) -> Shift | None:
    free = said.outside(mentions)
    for kind, first, last in words.find(said.tokens, *UNITS, "same_time"):
        if first in free and (shift := _by_a_span(said, kind, first, last, words, language)):
            # "An hour before noon" is not about an earlier time.
            return None if any(0 <= m.start - shift.end <= 1 for m in mentions) else shift
    for _, first, last in words.find(said.tokens, "next"):
        if first in free and words.at(said.tokens, last, ("morning_words", "afternoon_words")):
            return Shift("date", said.spans[first][0], said.spans[last - 1][1], UNITS["days"])
    for half, first, last in words.find(said.tokens, "am", "pm"):
        if last - 1 in free:
            return Shift("time", said.spans[first][0], said.spans[last - 1][1], half=half)
    for mention in mentions:
        # A date that is nothing but its day's number leaves the month open.
        day = mention.values[0][8:].lstrip("0") if mention.values else ""
        if day.isdecimal() and digits(words.rest(tokenise(mention.text), "glue"), language) == day:
            return Shift("date", mention.start, mention.end, day=int(day))
    return None


def _by_a_span(
    said: Said, unit: str, first: int, last: int, words: Words, language: Language
) -> Shift | None:
    tokens, count = said.tokens, 1.0
    if unit == "same_time":
        return Shift("time", said.spans[first][0], said.spans[last - 1][1], timedelta())
    if found := words.at(tokens, last, ("later", "earlier")):
        last = found[1]
        for start in range(max(first - 3, 0), first):
            if (few := words.at(tokens, start, ("half", "couple"))) and few[1] == first:
                count, first = 0.5 if few[0] == "half" else 2, start
                break
            if (number := digits(tokens[start:first], language)).isdecimal():
                count, first = min(float(number), LARGEST_COUNT), start
                break
    elif first and (found := words.at(tokens, first - 1, ("next", "previous", "same"))):
        first -= 1
    else:
        return None
    span, start, end = UNITS[unit] * count, said.spans[first][0], said.spans[last - 1][1]
    return Shift("date" if UNITS[unit].days else "time", start, end, span * _SIGNS[found[0]])


def digits(tokens: Tokens, language: Language, *, ordinal: bool = True) -> str:
    """The digits of the one number that these words are. Else nothing."""
    symbols = set(language.reader.symbols(split(" ".join(tokens))))
    symbol = symbols.pop() if len(symbols) == 1 else ""
    return "".join(filter(str.isdecimal, symbol)) if ordinal or symbol.isdecimal() else ""
