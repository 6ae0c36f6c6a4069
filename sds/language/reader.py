"""Reads every number, date, time and part of the day that some words could be."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from babel import Locale
from babel.dates import get_day_names, get_month_names

from sds.errors import Mistakes, SdsError
from sds.language.data import Kind, Phrases, Reading, Speaking
from sds.language.dates import resolve_date
from sds.language.fields import Fields
from sds.language.files import COMMON, Files
from sds.language.grammar import BadPhrase, Grammar, Rule
from sds.language.lexicon import Lexicon
from sds.language.meaning import Meaning
from sds.language.symbols import Symbol, Symboliser
from sds.language.times import moment_ahead, resolve_time
from sds.language.words import Word, fold

NEARBY = 12  # words within which a part of the day bears on a time
OTHER_WORD = "?"
UNIT = {"nothing": "{unit}"}  # no rule of its own: it tells "eight days" from "eight"
STRETCHES_REMEMBERED = 5000


@dataclass(frozen=True)
class Quantity:
    """One way to read the words from `first` up to `last`. Quantities may overlap."""

    kind: Kind
    first: int
    last: int
    meaning: Meaning
    sure: bool  # false for a bare "eight", which needs a cue or a question
    implies: Mapping[str, str] = field(default_factory=dict)  # "tonight": a daypart as well
    has_unit: bool = False  # "eight days"


class _Hit(NamedTuple):
    rule: Rule
    first: int  # among the symbols of a stretch
    last: int
    fields: Fields
    has_unit: bool


class Reader:
    def __init__(
        self,
        locale: Locale,
        data: Reading,
        speaking: Speaking,
        lexicon: Lexicon,
        symboliser: Symboliser,
        files: Files,
    ) -> None:
        self.data, self._symbolise = data, symboliser
        short_date = locale.date_formats["short"].pattern
        day_first = short_date.find("d") < short_date.find("M")
        self._day_first = (day_first, not day_first) if data.either_date_order else (day_first,)
        self._names = _names(locale, speaking, lexicon, data)
        names = {**self._names, "small_word": lexicon.words.small_words}
        common = COMMON.read(Reading, "common.yml")
        grammar = Grammar(names, common.phrases | data.phrases, lexicon.typings, _endings(lexicon))
        *self._rules, unit = _rules(grammar, [*data.rules, *common.rules, UNIT], files)
        self._unit = unit.pattern
        self.words = frozenset(grammar.words)  # those that some pattern has
        self._match = lru_cache(STRETCHES_REMEMBERED)(self._matches_in)

    def read(self, words: Sequence[Word], now: datetime) -> list[Quantity]:
        symbols = self._symbolise(words, self.words)
        found = [
            (symbols[offset + hit.first].first, symbols[offset + hit.last - 1].last, hit)
            for offset, stretch in self._stretches(symbols)
            for hit in self._match(stretch)
        ]
        dayparts = {
            first: hit.fields["daypart"]
            for first, _, hit in found
            if "daypart" in hit.fields and "hour" not in hit.fields
        }
        hint = next((self.data.meals[w.text] for w in words if w.text in self.data.meals), "")
        if any(_is_on_the_clock(hit) for _, _, hit in found):
            found = [(first, last, hit) for first, last, hit in found if "vague" not in hit.fields]
        quantities = []
        for first, last, hit in found:
            daypart = _nearest(dayparts, first) if dayparts else ""
            meaning, implies = self._resolve(hit.rule, hit.fields, now, daypart, hint)
            quantities.append(
                Quantity(hit.rule.kind, first, last, meaning, hit.rule.sure, implies, hit.has_unit)
            )
        return quantities

    def symbols(self, words: Sequence[Word]) -> Iterator[str]:
        """One for each word, with "eighth" and "8th" alike."""
        done = 0
        for symbol in self._symbolise(words, self.words):
            yield from [symbol.text] * (symbol.last - done)
            done = symbol.last

    def _stretches(self, symbols: Sequence[Symbol]) -> Iterator[tuple[int, tuple[str, ...]]]:
        """No pattern reaches across a word that none has. The stretches between recur often."""
        start, stretch = 0, list[str]()
        for index, (text, _, _) in enumerate(symbols):
            if text in self.words or not text.isalpha():
                stretch.append(text)
                continue
            if stretch:
                yield start, (*stretch, OTHER_WORD)
            start, stretch = index + 1, []
        if stretch:
            yield start, tuple(stretch)

    def _matches_in(self, stretch: tuple[str, ...]) -> list[_Hit]:
        text = f" {' '.join(stretch)} "
        offsets = accumulate((len(symbol) + 1 for symbol in stretch), initial=1)
        index_at = {offset: index for index, offset in enumerate(offsets)}
        hits = [
            _Hit(
                rule,
                index_at[start],
                index_at[end],
                self._canonical(fields),
                bool(self._unit.match(text, end - 1)),
            )
            for rule in self._rules
            if rule.pattern.search(text)
            for start, end, fields in rule.matches(text)
        ]
        idioms = (range(hit.first, hit.last) for hit in hits if hit.rule.kind == "nothing")
        void = set[int]().union(*idioms)
        return [hit for hit in hits if not void.issuperset(range(hit.first, hit.last))]

    def _canonical(self, fields: Fields) -> Fields:
        """Names as what they stand for: `month` as 3, not "march"."""
        return {
            name.removeprefix("short_"): self._names.get(name, {}).get(text, text.replace(" ", ""))
            for name, text in fields.items()
        }

    def _resolve(
        self, rule: Rule, fields: Fields, now: datetime, daypart: str, hint: str
    ) -> tuple[Meaning, dict[str, str]]:
        implies = {"daypart": fields["daypart"]} if "daypart" in rule.fields else {}
        match rule.kind:
            case "date":
                return resolve_date(fields, now.date(), self._day_first), implies
            case "time" if moment := moment_ahead(fields, now):
                return Meaning((f"{moment:%H:%M}",)), {"date": moment.date().isoformat()}
            case "time":
                implies = implies if "vague" in fields else {}
                implies |= {"date": now.date().isoformat()} if "today" in fields else {}
                return resolve_time(fields, daypart, hint), implies
            case "daypart":
                return Meaning((fields["daypart"],)), {}
        number = Decimal(fields.get("count") or fields["number"].replace(",", ""))
        return Meaning((f"{number.normalize():f}",)), {}


def _rules(
    grammar: Grammar, given: Sequence[Mapping[str, str | Phrases]], files: Files
) -> list[Rule]:
    rules, mistakes = [], []
    for index, rule in enumerate(given):
        try:
            rules.append(grammar.rule(rule))
        except SdsError as error:
            keys = ("phrases", error.where) if isinstance(error, BadPhrase) else ("rules", index)
            mistakes.append(error.at(files.where("reading.yml", *keys)))
    if mistakes:
        raise Mistakes(mistakes)
    return rules


def _is_on_the_clock(hit: _Hit) -> bool:
    return hit.rule.kind == "time" and hit.rule.sure and "vague" not in hit.fields


def _nearest(dayparts: Mapping[int, str], first: int) -> str:
    places = (at for distance in range(NEARBY) for at in (first - distance, first + distance))
    return next((dayparts[at] for at in places if at in dayparts), "")


def _endings(lexicon: Lexicon) -> list[str]:
    """Those that are added to a day's name. Suffixes are symbols of their own."""
    endings = () if lexicon.suffixes else lexicon.words.endings
    return [ending for ending, replaced in endings if not replaced]


def _names(
    locale: Locale, speaking: Speaking, lexicon: Lexicon, data: Reading
) -> dict[str, dict[str, str]]:
    """The words of each named field, with what they stand for."""

    def typed(names: Mapping[str, str]) -> dict[str, str]:
        return {" ".join(way): key for name, key in names.items() for way in lexicon.typings(name)}

    def table(*named: Mapping[int, str]) -> dict[str, str]:
        found = typed({name: str(key) for names in named for key, name in names.items()})
        more = {word: fold(name) for word, name in data.more_names.items()}
        return found | typed({word: found[name] for word, name in more.items() if name in found})

    def inflected(names: dict[str, str]) -> dict[str, str]:
        endings = ("", *_endings(lexicon))
        return {name + ending: key for name, key in names.items() for ending in endings}

    short = get_month_names("abbreviated", "format", locale).items()
    # Polish "się" is no August.
    plain = {month: name for month, name in short if fold(name) not in lexicon.words.small_words}
    months = [get_month_names("wide", "format", locale), plain]
    return {
        "month": table(*months, get_month_names("wide", "stand-alone", locale)),
        "weekday": inflected(table(get_day_names("wide", locale=locale))),
        "short_weekday": table(get_day_names("abbreviated", locale=locale)),
        "relative_day": inflected(table(speaking.days)),
        "daypart": typed({name: part for part, names in data.dayparts.items() for name in names}),
        "half_day": typed({name: half for half, names in data.half_days.items() for name in names}),
        "today": typed(dict.fromkeys(data.today, "0")),
    }
