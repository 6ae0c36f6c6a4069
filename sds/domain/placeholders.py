"""The syntax of a template's line: text, `{placeholders}` and `[optional parts]`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from sds.errors import SdsError

_TOKEN = re.compile(r"\{\{|\}\}|\[\[|\]\]|\{[^{}]*\}|[\[\]{}]|[^\[\]{}]+")
_PLACEHOLDER = re.compile(r"\{\s*([\w-]+(?:\+[\w-]+)*)(?:\.(\w+))?\s*(?::(.+))?\}")
# For slots with their values, as the dialogue manager gives them to the repair templates.
SLOT_FORMATS = ("heard", "either", "value", "name", "names")
FORMATS = ("date", "day", "time", "minutes", *SLOT_FORMATS)


@dataclass(frozen=True)
class Placeholder:
    names: tuple[str, ...]
    form: str | None  # {person.they}
    format: str | None  # {x:time}, {n:train|trains}
    inflections: tuple[str, ...] = ()  # {x:genitive}, {x:time:locative}


@dataclass(frozen=True)
class Part:
    pieces: tuple[str | Placeholder, ...]
    optional: bool


@lru_cache(maxsize=20_000)
def parse_line(line: str) -> tuple[Part, ...]:
    parts: list[Part] = []
    pieces: list[str | Placeholder] = []
    optional = False
    for token in _TOKEN.findall(line):
        if token == ("]" if optional else "["):
            parts.append(Part(tuple(pieces), optional))
            pieces, optional = [], not optional
        elif token in ("{{", "}}", "[[", "]]"):
            pieces.append(token[0])
        elif found := _PLACEHOLDER.fullmatch(token):
            rest = found[3].split(":") if found[3] else []
            format = rest.pop(0) if rest and (rest[0] in FORMATS or "|" in rest[0]) else None
            pieces.append(Placeholder(tuple(found[1].split("+")), found[2], format, tuple(rest)))
        elif token[0] in "{}[]":
            fix = "Write {slot} or [optional {slot}], and double a bracket that is meant as text."
            raise SdsError(f"cannot read '{token}' in a template", fix=fix)
        else:
            pieces.append(token)
    if optional:
        raise SdsError("a '[' in a template is never closed", fix="Add the ']'.")
    return (*parts, Part(tuple(pieces), False))


def placeholders(line: str) -> list[Placeholder]:
    pieces = (piece for part in parse_line(line) for piece in part.pieces)
    return [piece for piece in pieces if isinstance(piece, Placeholder)]
