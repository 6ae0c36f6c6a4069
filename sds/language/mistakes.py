"""Finds the fields and inflections that a language's files name but that do not exist."""

from collections.abc import Collection, Iterator
from string import Formatter

from sds.errors import SdsError, suggest
from sds.language.data import Reading, Speaking
from sds.language.files import Files
from sds.textfiles import Keys

_DAY = ("weekday", "number", "ordinal", "month", "year")
FIELDS = {
    "day": _DAY,
    "day_with_year": _DAY,
    "on_day": ("day",),
    "time": ("hour", "minute"),
    "whole_hour": ("hour", "minute"),
    "hours_and_minutes": ("hours", "minutes"),
}


def find_mistakes(files: Files, inflections: Collection[str]) -> Iterator[SdsError]:
    speaking, reading = files.read(Speaking, "speaking.yml"), files.read(Reading, "reading.yml")
    for keys, text, fields in _formats(speaking):
        try:
            _check_format(text, fields, inflections)
        except SdsError as error:
            yield error.at(files.where("speaking.yml", *keys))
    for file, keys, chain in _chains(speaking, reading):
        try:
            _check_known("inflection", chain.split(":"), inflections)
        except SdsError as error:
            yield error.at(files.where(file, *keys))


def _formats(speaking: Speaking) -> Iterator[tuple[Keys, str, Collection[str]]]:
    """Each text with `{fields}`, its keys in speaking.yml, and the fields that it is given."""
    for key, fields in FIELDS.items():
        yield (key,), getattr(speaking, key), fields
    for key, text in speaking.clock.items():
        yield ("clock", key), text, ["minute" if key == "early_minutes" else "hour"]
    for index, (pattern, text) in enumerate(speaking.readings):
        yield ("readings", index), text, [str(group + 1) for group in range(pattern.groups)]


def _chains(speaking: Speaking, reading: Reading) -> Iterator[tuple[str, Keys, str]]:
    """Each setting that is a chain of inflections, with its file and keys."""
    yield "speaking.yml", ("hour_numbers",), speaking.hour_numbers
    yield "speaking.yml", ("minute_numbers",), speaking.minute_numbers
    for index, chain in enumerate(reading.number_forms):
        yield "reading.yml", ("number_forms", index), chain


def _check_format(text: str, fields: Collection[str], inflections: Collection[str]) -> None:
    try:
        parts = [*Formatter().parse(text)]
    except ValueError as error:
        fix = "Write {field} or {field:inflection}, and double a brace that is meant as text."
        raise SdsError(f"cannot read '{text}'", fix=fix) from error
    for _, field, chain, conversion in parts:
        if field is not None:
            _check_known("field", [f"{field}!{conversion}" if conversion else field], fields)
            _check_known("inflection", chain.split(":") if chain else [], inflections)


def _check_known(kind: str, names: Collection[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise SdsError(f"unknown {kind} '{name}'", fix=suggest(name, known))
