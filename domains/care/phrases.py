"""The patterns in a language's `phrases.yml`, by which actions read the user's own words."""

import re
from functools import cache
from pathlib import Path

from sds import Context, read_yaml
from sds.language import Language, language_in
from sds.language.words import fold

HERE = Path(__file__).parent


def pattern(context: Context, name: str) -> re.Pattern[str]:
    return _for(context)[name]


def patterns(context: Context, group: str) -> dict[str, re.Pattern[str]]:
    """Those named GROUP.KEY, by key."""
    named = ((name.partition("."), words) for name, words in _for(context).items())
    return {key: words for (first, _, key), words in named if first == group}


def grammar(context: Context) -> Language:
    return language_in(context.language, [HERE, context.folder])


def heard(context: Context) -> str:
    return context.heard.replace("\u2019", "'")


def _for(context: Context) -> dict[str, re.Pattern[str]]:
    """Whoever types no accent at all is taken to leave them out."""
    accents = not all(c.isascii() for c in context.heard if c.isalpha())
    # A domain that extends this one may bring a language of its own.
    ours = HERE / context.language / "phrases.yml"
    path = ours if ours.is_file() else context.folder / context.language / ours.name
    return _read(path, accents=accents)


@cache
def _read(path: Path, *, accents: bool) -> dict[str, re.Pattern[str]]:
    document = read_yaml(path)
    found = {}
    for name, options in document.parse(dict[str, list[str]]).items():
        words = "".join(c if accents or c.isascii() else fold(c) or c for c in "|".join(options))
        found[name] = re.compile(rf"\b(?:{words})\b", re.IGNORECASE)
    return found
