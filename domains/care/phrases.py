"""The patterns in a language's `phrases.yml`, by which actions read the user's own words."""

import re
from functools import cache
from pathlib import Path

from sds import Context, read_yaml
from sds.language.words import fold


def pattern(context: Context, name: str) -> re.Pattern[str]:
    return _for(context)[name]


def patterns(context: Context, group: str) -> dict[str, re.Pattern[str]]:
    """Those named GROUP.KEY, by key."""
    named = ((name.partition("."), words) for name, words in _for(context).items())
    return {key: words for (first, _, key), words in named if first == group}


def heard(context: Context) -> str:
    return context.heard.replace("\u2019", "'")


def _for(context: Context) -> dict[str, re.Pattern[str]]:
    """Whoever types no accent at all is taken to leave them out."""
    return _read(
        context.language, accents=not all(c.isascii() for c in context.heard if c.isalpha())
    )


@cache
def _read(language: str, *, accents: bool) -> dict[str, re.Pattern[str]]:
    # Beside this file, not in `context.folder`, which may be a domain that extends this one.
    document = read_yaml(Path(__file__).with_name(language) / "phrases.yml")
    found = {}
    for name, options in document.parse(dict[str, list[str]]).items():
        words = "".join(c if accents or c.isascii() else fold(c) or c for c in "|".join(options))
        found[name] = re.compile(rf"\b(?:{words})\b", re.IGNORECASE)
    return found
