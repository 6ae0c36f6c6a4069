"""Turns the digits and symbols of a finished reply into the words that a person would say."""

import re
from collections.abc import Callable
from decimal import Decimal
from functools import partial

from babel import Locale
from babel.dates import get_month_names
from babel.numbers import get_decimal_symbol, get_group_symbol

from sds.language.data import Speaking
from sds.language.inflection import Inflector
from sds.language.numerals import Numerals
from sds.language.words import one_of

LONGEST_NUMBER = 6  # digits; a longer run without separators is a code, and is spelt


class Pronouncer:
    def __init__(
        self, locale: Locale, words: Speaking, numerals: Numerals, inflector: Inflector
    ) -> None:
        self._words, self._numerals, self._fill = words, numerals, inflector.format
        self._point, self._group = get_decimal_symbol(locale), get_group_symbol(locale)
        point, group = re.escape(self._point), re.escape(self._group)
        amount = rf"(?:\d{{1,3}}(?:{group}\d{{3}}){{1,4}}(?!\d)|\d+)(?:{point}\d+)?"
        months = one_of(get_month_names(locale=locale).values())
        half_day = rf"(?: ?({one_of(words.spelt)})\b)"
        dialling = rf"\b((?i:{one_of(words.dialling)}):? )"
        # Each function is given its pattern's groups; `()` stands in for one that a pattern lacks.
        rules: list[tuple[str, Callable[..., str]]] = [
            (rf"{dialling}(\+?\d{{3,}}+(?:[ -]\d{{2,}}+)*)", self._dialled),
            (
                r"()(?<![\w.,:-])((?:\+\d|0\d\d)\d*+(?:[ -]\d{2,}+)+|\d{3}-\d{3}-\d{4}\b)",
                self._dialled,
            ),
            (r"(?<=\d)(?:\u2013|-(?=\d{1,2}\b(?!-)))(?=\d)", lambda: f" {words.range} "),
            (rf"\b([01]?\d|2[0-3]):([0-5]\d)(?!\d){half_day}?", self._time),
            (rf"\b(1[0-2]|0?[1-9])(){half_day}", self._time),
            (rf"\b(\d{{1,6}})(?:{one_of(words.ordinal_endings)})\b", self._ordinal),
            (rf"\b({months}) ([12]\d{{3}})\b", self._year),
            (r"(?<![\w-])[-\u2212](?=\d)", lambda: f"{words.minus} "),
            (
                rf"({one_of(words.currencies)})(\d{{1,6}}+)(?:{point}(\d\d))?(?![.,]?\d)",
                self._price,
            ),
            (rf"({amount})(?: ?({one_of(words.units)})(?![^\W\d]))?", self._quantity),
        ]
        # The empty argument lets the language's own rules number their groups from 1.
        own = [(pattern, partial(inflector.format, said, "")) for pattern, said in words.readings]
        self._rules: list[tuple[re.Pattern[str], Callable[..., str]]] = [
            *own,
            *((re.compile(pattern), say) for pattern, say in rules),
        ]

    def __call__(self, text: str) -> str:
        if not re.search(r"\d", text):
            return text
        for pattern, say in self._rules:
            text = _rewrite(text, pattern, say)
        return re.sub("  +", " ", text)

    def _dialled(self, before: str, number: str) -> str:
        groups = ", ".join(map(self._numerals.spell, re.findall(r"\d+", number)))
        return f"{before}{self._words.plus} {groups}" if "+" in number else before + groups

    def _time(self, hours: str, minutes: str, half_day: str) -> str:
        hour, minute = self._numerals.say(int(hours)), int(minutes or 0)
        clock, ending = self._words.clock, self._words.spelt.get(half_day, "")
        if minute:
            form = clock.get("early_minutes", "{minute}") if minute < 10 else "{minute}"
            return f"{hour} {self._fill(form, minute=self._numerals.say(minute))} {ending}".rstrip()
        if ending:
            return f"{hour} {ending}"
        form = clock.get("on_the_hour" if 0 < int(hours) <= 12 else "on_the_hour_of_24", "{hour}")
        return self._words.times.get(f"{int(hours):02}:00") or self._fill(form, hour=hour)

    def _ordinal(self, digits: str) -> str:
        return self._numerals.say(int(digits), "ordinal")

    def _year(self, month: str, digits: str) -> str:
        return f"{month} {self._numerals.say(int(digits), 'year')}"

    def _price(self, symbol: str, whole: str, cents: str) -> str:
        unit = self._numerals.form(int(whole), self._words.currencies[symbol])
        rest = self._numerals.say(int(cents)) if int(cents or 0) else ""
        return f"{self._numerals.say(int(whole))} {unit} {rest}".rstrip()

    def _quantity(self, amount: str, unit: str) -> str:
        written, _, fraction = amount.partition(self._point)
        whole = written.replace(self._group, "")
        is_code = whole == written and (len(whole) > LONGEST_NUMBER or re.match(r"0\d", whole))
        said = self._numerals.spell(whole) if is_code else self._numerals.say(int(whole))
        if fraction:
            said += f" {self._words.point or self._point} {self._numerals.spell(fraction)}"
        if unit:
            count = Decimal(f"{whole[-LONGEST_NUMBER:]}.{fraction[:LONGEST_NUMBER]}")
            said += f" {self._numerals.form(count, self._words.units[unit])}"
        return said


def _rewrite(text: str, pattern: re.Pattern[str], say: Callable[..., str]) -> str:
    def replace(match: re.Match[str]) -> str:
        said, (start, end) = say(*match.groups("")), match.span()
        # "ICE506" must not become one word.
        before = " " if text[start - 1 : start].isalpha() else ""
        after = " " if text[end : end + 1].isalpha() else ""
        return before + said + after

    return pattern.sub(replace, text)
