"""What depends on the language: saying values as a person does, and reading them from words."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, time
from functools import cache, cached_property
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.units import format_unit

from sds.errors import SdsError
from sds.language.data import Speaking, Vocabulary, read_data
from sds.language.lexicon import Lexicon
from sds.language.numerals import Numerals
from sds.language.pronunciation import Pronouncer
from sds.language.reader import Reader
from sds.language.words import split

__all__ = ["Language", "get_language"]

LARGEST_IN_WORDS = 10
DAYS_WITHOUT_A_YEAR = range(-31, 300)  # from today; nobody wonders which year is meant


class Language:
    def __init__(self, code: str) -> None:
        try:
            locale = Locale.parse(code.replace("-", "_"))
        except (ValueError, UnknownLocaleError) as error:
            fix = "Use a language code such as en or de."
            raise SdsError(f"unknown language '{code}'", fix=fix) from error
        self.code = locale.language
        self._words = read_data(Speaking, f"{self.code}/speaking.yml")
        self._locale = Locale.parse(self._words.locale or locale)
        self._numerals = Numerals(self._locale)

    def say_date(self, day: date, today: date) -> str:
        """When something happens: "tomorrow", "on Friday the 8th of March"."""
        near = self._words.days.get((day - today).days)
        return near or self._words.on_day.format(day=self.say_day(day, today))

    def say_day(self, day: date, today: date) -> str:
        """The day's name: "tomorrow", "Friday the 8th of March"."""
        ahead = (day - today).days
        if near := self._words.days.get(ahead):
            return near
        plain_year = ahead in DAYS_WITHOUT_A_YEAR or (ahead > 0 and day.year == today.year)
        if form := self._words.day if plain_year else self._words.day_with_year:
            return form.format(
                weekday=format_date(day, "EEEE", self._locale),
                ordinal=self._numerals.say(day.day, "ordinal_num"),
                month=format_date(day, "MMMM", self._locale),
                year=day.year,
            )
        if plain_year:
            return format_skeleton("MMMMEEEEd", day, locale=self._locale)
        return format_date(day, "full", self._locale)

    def say_time(self, clock: str) -> str:
        """`HH:MM` as "8:05 pm", "8 am" or "noon". A timetable's 25:10 is 1:10 am."""
        hours, minutes = map(int, clock.split(":")[:2])
        moment = time(hours % 24, minutes)
        if named := self._words.times.get(f"{moment:%H:%M}"):
            return named
        if not self._words.half_days:
            return format_skeleton("Hm", moment, locale=self._locale)
        past = f":{minutes:02}" if minutes else ""
        return f"{hours % 12 or 12}{past} {self._words.half_days[moment.hour // 12]}"

    def say_minutes(self, minutes: int) -> str:
        """A duration: "two hours and 15 minutes"."""
        hours, rest = divmod(minutes, 60)
        parts = [(hours, self._words.hours, "hour")] if hours else []
        if rest or not hours:
            parts.append((rest, self._words.minutes, "minute"))
        return self.join(
            self.say_count(count, forms)
            if forms
            else format_unit(count, f"duration-{unit}", locale=self._locale)
            for count, forms, unit in parts
        )

    def say_count(self, count: float, forms: Sequence[str]) -> str:
        """ "two trains". `forms` follow CLDR's order: zero, one, two, few, many, other."""
        count = int(count) if count == int(count) else count
        in_words = isinstance(count, int) and 0 <= count <= LARGEST_IN_WORDS
        number = self._numerals.say(int(count)) if in_words else count
        return f"{number} {self._numerals.form(count, forms)}"

    def join(self, items: Iterable[str], conjunction: Literal["and", "or"] = "and") -> str:
        return format_list(list(items), "or" if conjunction == "or" else "standard", self._locale)

    def article(self, next_word: str) -> str:
        """The indefinite article, by the word's sound. Empty if the language lists none."""
        said = self.pronounce(next_word).lstrip("\"'(\u2018\u201c")
        return next((word for start, word in self._words.articles if re.match(start, said)), "")

    def pronounce(self, text: str) -> str:
        """A finished reply, with its digits and symbols as words for a synthesiser."""
        return self._pronouncer(text)

    def mid_sentence(self, text: str) -> str:
        """Someone's words without the capital that only began them. "The Hague" keeps its own."""
        words, vocabulary = split(text)[:2], self.lexicon.words
        if (
            len(words) < 2
            or words[0].text not in vocabulary.small_words - vocabulary.always_capital
        ):
            return text
        in_a_name = words[1].written[0].isupper() and words[1].text not in vocabulary.always_capital
        return text if in_a_name else text[0].lower() + text[1:]

    @cached_property
    def lexicon(self) -> Lexicon:
        """Compares words by spelling, sound and frequency."""
        words = read_data(Vocabulary, f"{self.code}/vocabulary.yml")
        return Lexicon(self.code, words, self._numerals)

    @cached_property
    def reader(self) -> Reader:
        """Reads numbers, dates and times."""
        return Reader(self._locale, self._words, self.lexicon.words, self._numerals)

    @cached_property
    def _pronouncer(self) -> Pronouncer:
        return Pronouncer(self._locale, self._words, self._numerals)


@cache
def get_language(code: str) -> Language:
    """A language with no folder of its own still works as far as CLDR and num2words go."""
    return Language(code)
