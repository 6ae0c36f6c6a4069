"""Puts values into a template's line, as a person would say them. A value is never re-read."""

import logging
import re
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import Any

from sds.domain import Domain
from sds.domain.placeholders import SLOT_FORMATS, Placeholder, parse_line
from sds.language.times import part_of_day
from sds.language.words import starts_a_sentence

log = logging.getLogger(__name__)


class Filler:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._language = domain.grammar
        self._spoken = {
            slot: {value.canonical: value.spoken for value in values if value.spoken}
            for slot, values in domain.vocabularies.items()
        }

    def fill(
        self, line: str, values: Mapping[str, Any], now: datetime, *, whole: bool = False
    ) -> str:
        """The finished sentence. With `whole`, it is empty unless every placeholder is filled."""
        known = {"part_of_day": part_of_day(now.hour), **self._domain.settings, **values}
        return self._fill(line, known, now.date(), whole=whole, sentence=True)

    def value(self, slot: str, value: str, now: datetime) -> str:
        """The words by which a slot's value is recognised in a reply."""
        return self._say_slots([(slot, value)], Placeholder((slot,), None, "value"), {}, now.date())

    def _fill(
        self, line: str, known: Mapping[str, Any], today: date, *, whole: bool, sentence: bool
    ) -> str:
        text = ""
        for part in parse_line(line):
            said = [p if isinstance(p, str) else self._say(p, known, today) for p in part.pieces]
            if not all(said):
                if part.optional:
                    continue
                if whole:
                    return ""
            for piece, words in zip(part.pieces, said, strict=True):
                if words and (isinstance(piece, Placeholder) or not text.strip()):
                    text = self._language.inflector.liaise(text, words.lstrip())
                    if sentence and starts_a_sentence(text.lstrip()):
                        words = self._language.capital(words)
                text += words
        return re.sub(r"\s+(?=[,.?!](?:\s|$))", "", " ".join(text.split()))

    def _say(self, placeholder: Placeholder, known: Mapping[str, Any], today: date) -> str:
        said, format = [], placeholder.format or ""
        for name in placeholder.names:
            value = known.get(name, known.get(name.lower()))  # a table's columns are in lower case
            if value is None or value == "":
                continue
            try:
                said += self._say_each(name, value, placeholder, known, today)
            except (ValueError, TypeError, AttributeError, OverflowError):
                # A table's cell or an action's value may be anything, such as "on request".
                log.warning("{%s} does not fit '%s', and is said as it is written.", name, format)
                said.append(f"{value} {format.split('|')[-1]}" if "|" in format else str(value))
        return self._language.join(said, "and") if said else ""

    def _say_each(
        self, name: str, value: Any, placeholder: Placeholder, known: Mapping[str, Any], today: date
    ) -> list[str]:
        """The words for a value, or for each item of a list."""
        if placeholder.form:
            return [self._inflected(self._form(name, str(value), placeholder.form), placeholder)]
        if placeholder.format in SLOT_FORMATS:
            return [self._say_slots(value, placeholder, known, today)]
        items = value if isinstance(value, list | tuple) else [value]
        return [self._say_item(name, item, placeholder, today) for item in items]

    def _form(self, name: str, value: str, form: str) -> str:
        forms = self._domain.forms.get(name, {})
        return forms.get(value, {}).get(form, forms.get("default", {}).get(form, ""))

    def _inflected(self, words: str, placeholder: Placeholder) -> str:
        return words and self._language.inflector.inflect(words, placeholder.inflections)

    def _say_item(self, name: str, value: Any, placeholder: Placeholder, today: date) -> str:
        if "|" in (nouns := placeholder.format or ""):
            return self._language.say_count(float(value), nouns.split("|"), placeholder.inflections)
        return self._inflected(self._say_value(name, value, placeholder.format, today), placeholder)

    def _say_value(self, name: str, value: Any, format: str | None, today: date) -> str:
        language = self._language
        slot = self._domain.slots.get(name)
        match format or (slot and slot.type):
            case "date":
                return language.say_date(date.fromisoformat(value), today)
            case "day":
                return language.say_day(date.fromisoformat(value), today)
            case "time":
                return language.say_time(value)
            case "minutes":
                return language.say_minutes(int(value))
            case "text" if value not in self._spoken.get(name, {}):
                return language.mid_sentence(str(value))
        return self._spoken.get(name, {}).get(value, str(value))

    def _say_slots(
        self,
        pairs: Sequence[Sequence[str]],
        placeholder: Placeholder,
        known: Mapping[str, Any],
        today: date,
    ) -> str:
        """Slots with their values, as the repair templates name them."""
        domain, format = self._domain, placeholder.format
        said = []
        for slot, value in pairs:
            heard = domain.templates.get(f"heard_{slot}")
            if format in ("name", "names"):
                said.append(domain.slot_name(slot))
            elif heard and format != "value":
                line, values = heard.direct[0], {**known, slot: value}
                said.append(self._fill(line, values, today, whole=False, sentence=False))
            elif format == "either":
                said.append(domain.slot_name(slot))
            else:
                bare = "day" if format == "value" and domain.slots[slot].type == "date" else None
                said.append(
                    self._form(slot, value, "name") or self._say_value(slot, value, bare, today)
                )
        if format == "heard":
            worded = all(f"heard_{slot}" in domain.templates for slot, _ in pairs)
            return self._inflected((" " if worded else ", ").join(said), placeholder)
        said = [self._inflected(words, placeholder) for words in dict.fromkeys(said)]
        return self._language.join(said, "and" if format == "names" else "or")
