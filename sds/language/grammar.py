"""Compiles the patterns of reading.yml, which that file explains, to regular expressions."""

import itertools
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import cast, get_args

from sds.errors import SdsError, suggest
from sds.language.data import Kind, Phrases
from sds.language.fields import DIGITS, Fields, check_setting, lacking
from sds.language.symbols import ORDINAL
from sds.language.words import one_of

Typings = Callable[[str], Iterable[list[str]]]

DEEPEST = 30  # brackets and phrases, one within the other
LONGEST_REGEX = 100_000  # characters
_PIECE = re.compile(r"\{\w+\}|[(){}\[\]|!<>$]|[^\s(){}\[\]|!<>$]+")
# Each opening bracket's closing one, and the regular expression for what they enclose.
_BRACKETS = {"(": (")", "(?:{})"), "[": ("]", "(?:{})?"), "<": (">", "(?P<value>{})")}
_SYNTAX = "Write (a|b), [a], !a and {field}, with one <value> at most."


class BadPhrase(SdsError):
    """A mistake in the phrase that `where` names."""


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
                fields = {_field_of(group): said for group, said in groups if said} | self.fields
                if start < end and not lacking(self.kind, fields):  # for want of an optional part
                    yield start, end, fields


class Grammar:
    def __init__(
        self,
        names: Mapping[str, Collection[str]],
        phrases: Mapping[str, str],
        typings: Typings,
        endings: Collection[str] = (),
    ) -> None:
        self._phrases, self._typings = phrases, typings
        self._compiled: dict[str, str] = {}  # the phrases
        self.words = {word for field in names.values() for name in field for word in name.split()}
        self._fields = DIGITS | {field: _any_of(words, endings) for field, words in names.items()}

    def rule(self, given: Mapping[str, str | Phrases]) -> Rule:
        (kind, written), *settings = given.items() or [("", "")]
        if kind not in get_args(Kind):
            raise SdsError(f"a rule cannot start with '{kind}'", fix=suggest(kind, get_args(Kind)))
        if not isinstance(written, str):
            raise SdsError("a pattern has to be text", fix="Put it in quotes.")
        fields, unless_after = {}, frozenset[str]()
        for name, value in settings:
            if name == "unless_after":
                unless_after = frozenset([value] if isinstance(value, str) else value)
            else:
                check_setting(name, value)
                fields[name] = str(value)
        pattern, sure = self._compile(written), fields.pop("sure", "") != "false"
        if needed := lacking(cast(Kind, kind), {*map(_field_of, pattern.groupindex), *fields}):
            fix = f"Put {{{needed[0]}}} in the pattern, or add `{needed[0]}:` to the rule."
            raise SdsError(f"this {kind} has no {needed[0]}", fix=fix)
        self.words.update(unless_after)
        return Rule(cast(Kind, kind), pattern, sure, unless_after, fields)

    def _compile(self, pattern: str) -> re.Pattern[str]:
        regex = self._sequence(_pieces(pattern if "<" in pattern else f"<{pattern}>"))
        if regex.count("(?P<value>") != 1:
            raise SdsError("the pattern marks more than one value", fix=_SYNTAX)
        serial = itertools.count()  # a group's name may be used only once
        regex = re.sub(r"\(\?<(\w+)>", lambda field: f"(?P<{field[1]}{next(serial)}>", regex)
        return re.compile(f" (?={regex})")  # looking ahead lets matches overlap

    def _sequence(self, pieces: Iterator[str], closing: str = "", depth: int = 0) -> str:
        """The pieces up to the bracket that closes them, if they are enclosed."""
        regex = ""
        for piece in pieces:
            if piece == closing:
                return regex
            regex += self._item(piece, pieces, depth)
            if len(regex) > LONGEST_REGEX:
                raise SdsError("the pattern is too long", fix="Split it into several rules.")
        if closing:
            raise SdsError(f"a '{closing}' is missing", fix=_SYNTAX)
        return regex

    def _item(self, piece: str, pieces: Iterator[str], depth: int) -> str:
        if depth > DEEPEST:
            raise SdsError("the pattern holds itself, or is too deeply nested", fix="Flatten it.")
        if piece in _BRACKETS:
            closing, form = _BRACKETS[piece]
            return form.format(self._sequence(pieces, closing, depth + 1))
        if piece == "!":
            return f"(?!{self._item(next(pieces, ''), pieces, depth + 1)})"
        if piece in ("|", "$"):
            return piece
        if piece in ("", ")", "]", ">", "{", "}"):
            raise SdsError(f"a '{piece or '!'}' is out of place", fix=_SYNTAX)
        if piece.startswith("{"):
            name = piece.strip("{}")
            return self._phrase(name, depth + 1) if name in self._phrases else self._field(name)
        return self._word(piece)

    def _word(self, word: str) -> str:
        typed = {" ".join(words) for words in self._typings(word)}
        ways = sorted(typed) if word.isalpha() and ORDINAL not in word else [word]
        self.words.update(ways)
        return f"(?:{'|'.join(map(re.escape, ways))}) "

    def _field(self, name: str) -> str:
        if name not in self._fields:
            fix = suggest(name, [*self._fields, *self._phrases])
            raise SdsError(f"unknown field '{name}'", fix=fix)
        field = self._fields[name]
        return f"(?:{field}) " if "(?<" in field else f"(?<{name}>{field}) "

    def _phrase(self, name: str, depth: int) -> str:
        if name not in self._compiled:
            try:
                regex = self._sequence(_pieces(self._phrases[name]), depth=depth)
            except BadPhrase:
                raise
            except SdsError as error:
                raise BadPhrase(error.what, where=name, fix=error.fix) from error
            self._compiled[name] = f"(?:{regex or '(?!)'})"  # an empty phrase never matches
        return self._compiled[name]


def _any_of(names: Collection[str], endings: Collection[str]) -> str:
    """Where all the names take all the endings, those are written once. It compiles far sooner."""
    stems = [name for name in names if all(name + ending in names for ending in endings)]
    if {stem + ending for stem in stems for ending in ("", *endings)} != set(names):
        return one_of(names)
    return f"(?:{one_of(stems)})(?:{one_of(endings)})?"


def _pieces(pattern: str) -> Iterator[str]:
    return iter(_PIECE.findall(pattern))


def _field_of(group: str) -> str:
    """The field that a group captures, whose name it has with a serial number."""
    return group.rstrip("0123456789")
