"""The patterns in a language's `phrases.yml`, by which actions read the user's own words."""

import re
from functools import cache
from pathlib import Path

from sds import Context, read_yaml


def pattern(context: Context, name: str) -> re.Pattern[str]:
    return _read(context.language)[name]


def patterns(context: Context, group: str) -> dict[str, re.Pattern[str]]:
    """Those named GROUP.KEY, by key."""
    named = ((name.partition("."), words) for name, words in _read(context.language).items())
    return {key: words for (first, _, key), words in named if first == group}


def heard(context: Context) -> str:
    return context.heard.replace("\u2019", "'")


@cache
def _read(language: str) -> dict[str, re.Pattern[str]]:
    # Beside this file, not in `context.folder`, which may be a domain that extends this one.
    document = read_yaml(Path(__file__).with_name(language) / "phrases.yml")
    return {
        name: re.compile(rf"\b(?:{'|'.join(options)})\b", re.IGNORECASE)
        for name, options in document.parse(dict[str, list[str]]).items()
    }
