"""Compares a turn's record with what a script expects of it."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from sds.language.words import caseless
from sds.scripts.schema import NOTHING, Expected, ExpectedStyle
from sds.turn import Style, TurnRecord, UserTurn


@dataclass(frozen=True)
class Miss:
    """An expectation that did not hold."""

    keys: tuple[str | int, ...]  # where it is written, within its turn
    expected: str
    happened: str

    def __str__(self) -> str:
        name = ".".join(key for key in self.keys if isinstance(key, str))
        return f"{name}: expected {self.expected}, but got {self.happened}"


def find_misses(expected: Expected, record: TurnRecord) -> Iterator[Miss]:
    user, system = record.user or UserTurn(), record.system
    yield from _one_of(("intent",), expected.intent, user.intent)
    yield from _one_of(("answer",), expected.answer, user.answer)
    yield from _all_of("user_acts", expected.user_acts, user.acts)
    yield from _part_of(("user_slots",), expected.user_slots, user.slots)
    yield from _style("user_style", expected.user_style, user.style)
    yield from _part_of(("slots",), expected.slots, record.slots)
    yield from _all_of("acts", expected.acts, system.acts)
    if expected.asks is not None and set(expected.asks) - {NOTHING} != set(system.asks):
        yield Miss(("asks",), _shown(expected.asks), _shown(system.asks))
    yield from _style("style", expected.style, system.style)
    yield from _part_of(("urgent",), expected.urgent, system.urgent)
    yield from _part_of(("data",), expected.data, system.data)
    yield from _wording(expected, system.text)


def _one_of(keys: tuple[str, ...], choices: tuple[str, ...], got: object) -> Iterator[Miss]:
    if choices and _shown(got) not in choices:
        yield Miss(keys, " or ".join(choices), _shown(got))


def _all_of(key: str, wanted: tuple[str, ...], got: tuple[str, ...]) -> Iterator[Miss]:
    if not set(wanted) <= set(got):
        yield Miss((key,), " and ".join(wanted), _shown(got))


def _style(key: str, wanted: ExpectedStyle | None, got: Style | None) -> Iterator[Miss]:
    for dimension, levels in wanted or ():
        yield from _one_of((key, dimension), levels, getattr(got, dimension, None))


def _part_of(keys: tuple[str | int, ...], wanted: Any, got: Any) -> Iterator[Miss]:
    """Keys and items beyond those wanted do not count, except that empty means empty."""
    if wanted is None:
        return
    if wanted and isinstance(wanted, dict) and isinstance(got, Mapping):
        for key, value in wanted.items():
            yield from _part_of((*keys, key), value, got.get(key))
    elif isinstance(wanted, list) and isinstance(got, list | tuple) and 0 < len(wanted) <= len(got):
        for index, value in enumerate(wanted):
            yield from _part_of((*keys, index), value, got[index])
    elif not _same(wanted, got):
        yield Miss(keys, _shown(wanted), _shown(got))


def _same(wanted: Any, got: Any) -> bool:
    if got is None and wanted in ("", "~"):
        return True
    if isinstance(got, float) and got.is_integer() and wanted == str(int(got)):
        return True
    return _shown(wanted) == _shown(got)


def _wording(expected: Expected, text: str) -> Iterator[Miss]:
    for index, phrase in enumerate(expected.says):
        if not _find(phrase, text):
            yield Miss(("says", index), f'"{phrase}"', "a reply without it")
    for index, phrase in enumerate(expected.never_says):
        if found := _find(phrase, text):
            yield Miss(("never_says", index), f'no "{phrase}"', f'"{found}"')
    if expected.max_words is not None and (count := len(text.split())) > expected.max_words:
        yield Miss(("max_words",), f"at most {expected.max_words} words", str(count))


def _find(phrase: str, text: str) -> str | None:
    """The part of the text that the phrase matches, in whole words."""
    for option in filter(None, map(_plain, phrase.split("|"))):
        first, *rest = map(re.escape, option.split("*"))
        last = r"(?!\w)" if option[-1].isalnum() else ""
        pieces = [*rest[:-1], rest[-1] + last] if rest else []
        # Atomic groups: a phrase with many stars takes no longer than one with few.
        body = first + ("".join(f"(?>.*?{piece})" for piece in pieces) or last)
        if found := re.search((r"(?<!\w)" if option[0].isalnum() else "") + body, _plain(text)):
            return found[0] or text
    return None


def _plain(text: str) -> str:
    return " ".join(caseless(text).split())


def _shown(value: Any) -> str:
    """A value as it would be typed in a script."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_shown(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_shown, value)) + "]"
    return value if isinstance(value, str) else json.dumps(value, default=str)
