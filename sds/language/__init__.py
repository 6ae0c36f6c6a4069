"""What depends on the language: saying values as a person does, and reading them from words."""

from collections.abc import Hashable, Iterable, Sequence
from datetime import date, time
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from babel import Locale, UnknownLocaleError
from babel.dates import format_date, format_skeleton
from babel.lists import format_list
from babel.numbers import get_decimal_symbol
from babel.units import format_unit

from sds.errors import Mistakes, SdsError
from sds.language.data import Inflections, Reading, Speaking, Vocabulary
from sds.language.files import BUILT_IN, FILES, Files, is_built_in
from sds.language.inflection import Inflector
from sds.language.lexicon import Lexicon
from sds.language.mistakes import find_mistakes
from sds.language.numerals import Numerals
from sds.language.pronunciation import Pronouncer
from sds.language.reader import Reader
from sds.language.symbols import Symboliser, number_words
from sds.language.words import split
from sds.textfiles import read_text

__all__ = ["Language", "get_language", "language_in"]

LARGEST_IN_WORDS = 10
DAYS_WITHOUT_A_YEAR = range(-31, 300)  # from today; nobody wonders which year is meant


class Language:
    def __init__(self, code: str, folders: Sequence[Path] = ()) -> None:
        """A file in one of `folders` stands in for the built-in one."""
        try:
            locale = Locale.parse(code.replace("-", "_"))
        except (ValueError, UnknownLocaleError) as error:
            fix = "Use a language code such as en or de."
            raise SdsError(f"unknown language '{code}'", fix=fix) from error
        self.code, self.files = locale.language, Files((*folders, BUILT_IN / locale.language))
        self._words = self.files.read(Speaking, "speaking.yml")
        self._locale = Locale.parse(self._words.locale or locale)
        rules = self.files.read(Inflections, "inflection.yml")
        try:
            self._numerals = Numerals(self._locale, rules.numerals)
        except SdsError as error:
            raise error.at(self.files.where("inflection.yml", "numerals")) from error
        self.inflector = Inflector(rules, self._numerals, self.pronounce)
        self.lower, self.capital = self.inflector.lower, self.inflector.capital

    def check(self) -> None:
        """Raises `SdsError` for what is wrong in the files that are otherwise read when needed."""
        if mistakes := [*find_mistakes(self.files, self.inflector.names)]:
            raise Mistakes(mistakes)
        self.reader  # noqa: B018 (building it compiles the rules)

    def say_date(self, day: date, today: date) -> str:
        """When something happens: "tomorrow", "on Friday the 8th of March"."""
        near = self._words.days.get((day - today).days)
        return near or self.inflector.format(self._words.on_day, day=self.say_day(day, today))

    def say_day(self, day: date, today: date) -> str:
        """The day's name: "tomorrow", "Friday the 8th of March"."""
        ahead = (day - today).days
        if near := self._words.days.get(ahead):
            return near
        plain_year = ahead in DAYS_WITHOUT_A_YEAR or (ahead > 0 and day.year == today.year)
        if form := self._words.day if plain_year else self._words.day_with_year:
            return self.inflector.format(
                form,
                number=day.day,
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
        if form := (not minutes and self._words.whole_hour) or self._words.time:
            return self.inflector.format(form, hour=moment.hour, minute=f"{minutes:02}")
        if not self._words.half_days:
            return format_skeleton("Hm", moment, locale=self._locale)
        past = f":{minutes:02}" if minutes else ""
        return f"{hours % 12 or 12}{past} {self._words.half_days[moment.hour // 12]}"

    def say_minutes(self, minutes: int) -> str:
        """A duration: "two hours and 15 minutes"."""
        hours, rest = divmod(minutes, 60)
        words = self._words
        parts = [(hours, words.hours, words.hour_numbers, "hour")] if hours else []
        if rest or not hours:
            parts.append((rest, words.minutes, words.minute_numbers, "minute"))
        said = [
            self.say_count(count, forms, numbers.split(":"))
            if forms
            else format_unit(count, f"duration-{unit}", locale=self._locale)
            for count, forms, numbers, unit in parts
        ]
        if len(said) > 1 and words.hours_and_minutes:
            return self.inflector.format(words.hours_and_minutes, hours=said[0], minutes=said[1])
        return self.join(said)

    def say_count(self, count: float, forms: Sequence[str], inflections: Sequence[str] = ()) -> str:
        """ "two trains". `forms` follow CLDR's order: zero, one, two, few, many, other.

        A large number stays in digits, unless `inflections` make it other than it would be read.
        """
        count = int(count) if count == int(count) else count
        number = str(count).replace(".", get_decimal_symbol(self._locale))
        if isinstance(count, int) and count >= 0:
            usual = self._numerals.say(count)
            words = self.inflector.inflect(number, inflections or ["cardinal"])
            number = words if count <= LARGEST_IN_WORDS or words != usual else number
        return f"{number} {self._numerals.form(count, forms)}"

    def join(self, items: Iterable[str], conjunction: Literal["and", "or"] = "and") -> str:
        said = list(items)
        if conjunction == "or" and self._words.either_or and len(said) > 1:
            return f"{', '.join(said[:-1])} {self._words.either_or} {said[-1]}"
        return format_list(said, "or" if conjunction == "or" else "standard", self._locale)

    def article(self, next_word: str) -> str:
        """The indefinite article, by the word's sound. Empty if the language lists none."""
        return self.inflector.liaise(f"{self._words.article} ", next_word).strip()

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
        return text if in_a_name else self.lower(text[0]) + text[1:]

    @cached_property
    def lexicon(self) -> Lexicon:
        """Compares words by spelling, sound and frequency."""
        words = self.files.read(Vocabulary, "vocabulary.yml")
        return Lexicon(self.code, words, self._numerals)

    @cached_property
    def reader(self) -> Reader:
        """Reads numbers, dates and times."""
        data = self.files.read(Reading, "reading.yml")
        numbers = number_words(self.code, data, self.lexicon, self.inflector)
        symboliser = Symboliser(self._locale, numbers, self._words.ordinal_endings, self.lexicon)
        return Reader(self._locale, data, self._words, self.lexicon, symboliser, self.files)

    @cached_property
    def _pronouncer(self) -> Pronouncer:
        return Pronouncer(self._locale, self._words, self._numerals, self.inflector)


@cache
def get_language(code: str) -> Language:
    """A language with no folder of its own still works as far as CLDR and num2words go."""
    return Language(code)


def language_in(code: str, domains: Sequence[Path]) -> Language:
    """A built-in language, or one that these domains bring along, the last having the last word."""
    if is_built_in(code):
        return get_language(code)
    folders = tuple(domain.resolve() / code for domain in reversed(domains))
    paths = (path for folder in folders for path in folder.glob("[!.]*.yml") if path.name in FILES)
    return _brought(code, folders, frozenset((path, read_text(path)) for path in paths))


@cache
def _brought(code: str, folders: tuple[Path, ...], _contents: Hashable) -> Language:
    """Read again whenever its files change, and checked whole before anyone speaks."""
    language = Language(code, folders)
    language.check()
    return language
