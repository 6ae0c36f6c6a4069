"""The fields of reading.yml's rules: what a pattern captures, and what a rule may set."""

import re
from collections.abc import Collection

from sds.errors import SdsError, suggest
from sds.language.data import Kind
from sds.language.symbols import ORDINAL

Fields = dict[str, str]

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
_COUNTS = ("count", "number", "day", "month", "year", "hour", "minute")
_STEPS = ("days", "weeks", "months", "offset", "shift", "hours_ahead", "minutes_ahead")
# What a rule may set, each with the values that it can have.
SETTINGS = {
    **dict.fromkeys(_COUNTS, r"\d{1,4}"),
    **dict.fromkeys((*_STEPS, "relative_day", "today"), r"-?\d{1,3}"),
    "weekday": "0|1|2|3|4|5|6",
    "which": "this|next|last|next_week|weekend",
    "daypart": "morning|afternoon|evening|night",
    "half_day": "am|pm",
    "sure": "true|false",
    "as_written": "true",  # "6:30" is likelier in the morning, as on a 24-hour clock
    "backwards": "true",
    "vague": "true",
}
# A match means nothing without one of these.
_NEEDED: dict[Kind, tuple[str, ...]] = {
    "time": ("hour", "hours_ahead", "minutes_ahead"),
    "daypart": ("daypart",),
    "number": ("count", "number"),
    "people": ("count", "number"),
    "companion": ("count", "number"),
}


def check_setting(name: str, value: object) -> None:
    if name not in SETTINGS:
        raise SdsError(
            f"a rule cannot set '{name}'", fix=suggest(name, [*SETTINGS, "unless_after"])
        )
    if not (isinstance(value, str) and re.fullmatch(SETTINGS[name], value)):
        numeric = "\\d" in SETTINGS[name]
        fix = (
            "Give a small whole number."
            if numeric
            else suggest(str(value), SETTINGS[name].split("|"))
        )
        raise SdsError(f"'{name}' cannot be '{value}'", fix=fix)


def lacking(kind: Kind, fields: Collection[str]) -> tuple[str, ...]:
    """The fields of which one more is needed for these to mean something; none if they do."""
    if kind == "date" and "day" in fields and "year" in fields and "month" not in fields:
        return ("month",)
    needed = _NEEDED.get(kind, ())
    return () if any(name in fields for name in needed) else needed
