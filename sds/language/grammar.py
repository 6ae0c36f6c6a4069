"""Compiles the patterns of reading.yml, which that file explains, to regular expressions."""

import itertools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import cast, get_args

from sds.language.data import Kind, Phrases
from sds.language.symbols import ORDINAL

Fields = dict[str, str]
Typings = Callable[[str], Iterable[list[str]]]

# What `{name}` matches. `(?<x>` captures the field x; a name without one captures itself.
DIGITS = {
    "number": r"-?\d{1,3}(?:,\d{3}){1,4}|-?\d{1,15}(?:\.\d{1,9})?",
    "count": r"\d{1,4}",
    "ordinal": rf"\d+{ORDINAL}",
    "day": r"\d\d?",
    "nth": rf"(?<day>\d\d?){ORDINAL}",
    "late_nth": rf"(?<day>[4-9]|[12]\d|3[01]){ORDINAL}",
    "year": r"(?:19|20) ?\d\d",
    "days": r"\d{1,3}",
    "weeks": r"\d\d?",
    "numeric_date": r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}|\d\d?/\d\d?",
    "dotted_date": r"(?<numeric_date>\d\d?\.\d\d?)",
    "hour": r"[01]?\d|2[0-4]",
    "nth_hour": rf"(?<hour>[01]?\d|2[0-4]){ORDINAL}",
    "nth_year": rf"(?<year>20\d\d){ORDINAL}",
    "any_hour": r"(?<hour>\d\d?)",
    "minute": r"[0-5]\d",
    "small_minute": r"(?<minute>\d)",
    "clock": r"(?<hour>\d\d?):(?<minute>\d\d)(?::\d\d)?",
    "dotted_clock": r"(?<hour>[01]?\d|2[0-4])\.(?<minute>[0-5]\d)",
    "compact_clock": r"(?<hour>[01]?\d|2[0-4])(?<minute>[0-5]\d)",
    "end_of_range": r"\d\d?(?:[:.]\d\d)?",
    "offset": r"[1-5]?\d",
    "round_offset": r"(?<offset>5|10|20|25)",
    "hours_ahead": r"\d\d?",
    "minutes_ahead": r"\d{1,3}",
}
_PIECE = re.compile(r"\{\w+\}|[()\[\]|!<>$]|[^\s(){}\[\]|!<>$]+")
_SYNTAX = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|", "$": "$"}


@dataclass(frozen=True)
class Rule:
    kind: Kind
    pattern: re.Pattern[str]
    sure: bool
    unless_after: Phrases
    fields: Fields

    def matches(self, text: str) -> Iterator[tuple[int, int, Fields]]:
        """Where it matches a text whose every symbol stands between spaces, with the fields."""
        for match in self.pattern.finditer(text):
            start, end = match.span("value")
            if not any(text.endswith(f" {word} ", 0, start) for word in self.unless_after):
                groups = match.groupdict().items()
                found = {name.rstrip("0123456789"): said for name, said in groups if said}
                yield start, end, found | self.fields


class Grammar:
    def __init__(
        self, names: Mapping[str, Iterable[str]], phrases: Mapping[str, str], typings: Typings
    ) -> None:
        self._phrases, self._typings = phrases, typings
        self.words = {word for field in names.values() for name in field for word in name.split()}
        self._fields = DIGITS | {
            field: "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"
            for field, words in names.items()
        }

    def rule(self, given: Mapping[str, str | Phrases]) -> Rule:
        kind = next(iter(given))
        if kind not in get_args(Kind):
            raise ValueError(f"a rule starts with one of {get_args(Kind)}, not '{kind}'")
        fields = {name: text for name, text in given.items() if isinstance(text, str)}
        pattern, sure = self.compile(fields.pop(kind)), fields.pop("sure", "") != "false"
        unless_after = frozenset(given.get("unless_after", ()))
        self.words.update(unless_after)
        return Rule(cast(Kind, kind), pattern, sure, unless_after, fields)

    def compile(self, pattern: str) -> re.Pattern[str]:
        regex = self._sequence(iter(_PIECE.findall(pattern if "<" in pattern else f"<{pattern}>")))
        serial = itertools.count()  # a group's name may be used only once
        regex = re.sub(r"\(\?<(\w+)>", lambda field: f"(?P<{field[1]}{next(serial)}>", regex)
        return re.compile(f" (?={regex})")  # looking ahead lets matches overlap

    def _sequence(self, pieces: Iterator[str]) -> str:
        """The pieces up to the end of the enclosing brackets."""
        regex = ""
        for piece in pieces:
            regex += self._item(piece, pieces)
            if piece in ")]":
                break
        return regex

    def _item(self, piece: str, pieces: Iterator[str]) -> str:
        if piece == "!":
            return f"(?!{self._item(next(pieces), pieces)})"
        if piece in "<>":
            return "(?P<value>" if piece == "<" else ")"
        if piece in _SYNTAX:
            return _SYNTAX[piece] + (self._sequence(pieces) if piece in "([" else "")
        if not piece.startswith("{"):
            typed = {" ".join(words) for words in self._typings(piece)}
            ways = sorted(typed) if piece.isalpha() and ORDINAL not in piece else [piece]
            self.words.update(ways)
            return f"(?:{'|'.join(map(re.escape, ways))}) "
        name = piece.strip("{}")
        if name in self._phrases:
            return f"(?:{self._sequence(iter(_PIECE.findall(self._phrases[name]))) or '(?!)'})"
        field = self._fields[name]
        return f"(?:{field}) " if "(?<" in field else f"(?<{name}>{field}) "
