"""Gives words the form that their place in a sentence needs, by the rules of inflection.yml."""

import re
from collections.abc import Callable, Iterable
from string import Formatter
from typing import Any

from sds.errors import SdsError, suggest
from sds.language.data import Inflections
from sds.language.numerals import Numerals

_NUMBER = re.compile(r"(?<!\d)\d{1,12}(?!\d)")
_NAME_OR_DIGIT = re.compile(r"(\w)\S*\s*$")
_OPENING_MARKS = "\"'(\u2018\u201c"
LONGEST_LIAISON = 40  # characters before a value that may depend on it


class Inflector(Formatter):
    """As a `Formatter`, it takes a field's format for inflections: `{day:genitive}`."""

    def __init__(
        self, rules: Inflections, numerals: Numerals, pronounce: Callable[[str], str]
    ) -> None:
        self._rules, self._numerals, self._pronounce = rules, numerals, pronounce
        self.names = numerals.kinds | {*rules.changes, *rules.suffixes}
        self._upper = str.maketrans(rules.capitals)
        self._lower = str.maketrans({big: small for small, big in rules.capitals.items()})

    def inflect(self, text: str, names: Iterable[str]) -> str:
        for name in names:
            if name not in self.names:
                raise SdsError(f"unknown inflection '{name}'", fix=suggest(name, self.names))
            if name in self._numerals.kinds:
                text = self._in_words(text, name)
            for step in self._rules.changes.get(name, ()):
                if pattern := next((pattern for pattern in step if pattern.search(text)), None):
                    text = pattern.sub(step[pattern], text)
            if name in self._rules.suffixes:
                text += self._suffix(text, name)
        return text

    def format_field(self, value: Any, format_spec: str) -> str:
        return self.inflect(str(value), filter(None, format_spec.split(":")))

    def liaise(self, text: str, following: str) -> str:
        """The text with its last word fitted to what follows: "a" before "hour" is "an"."""
        for word, start, new in self._rules.liaisons:
            found = word.search(text, max(len(text) - LONGEST_LIAISON, 0))
            if found and start.match(self._pronounce(following).lstrip(_OPENING_MARKS)):
                return text[: found.start()] + found.expand(new) + text[found.end() :]
        return text

    def lower(self, text: str) -> str:
        return text.translate(self._lower).lower()

    def capital(self, text: str) -> str:
        """With a capital for its first letter, even after an opening mark such as ¿."""
        return re.sub(r"\w", lambda first: first[0].translate(self._upper).upper(), text, count=1)

    def _in_words(self, text: str, kind: str) -> str:
        return _NUMBER.sub(lambda digits: self._numerals.say(int(digits[0]), kind), text)

    def _suffix(self, text: str, name: str) -> str:
        said = self.lower(self._pronounce(text))
        choices = self._rules.suffixes[name].items()
        suffix = next((suffix for pattern, suffix in choices if pattern.search(said)), "")
        last = _NAME_OR_DIGIT.search(text)
        marked = last and not last[1].islower() and suffix[:1].isalpha()
        return self._rules.suffix_mark + suffix if marked else suffix
