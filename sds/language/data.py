"""The shape of a language's folder. Every word that the engine says or listens for is in there."""

import re
from typing import Annotated, Any, Literal

from babel import Locale, UnknownLocaleError
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from sds.textfiles.regexes import AnyCaseRewrites, Regex, Rewrite, check_replacement, compile_regex


def _as_words(given: Any) -> Any:
    return given.split() if isinstance(given, str) else given


def _as_steps(given: Any) -> Any:
    return [given] if isinstance(given, dict) else given


def _known_locale(name: str) -> str:
    try:
        return name and str(Locale.parse(name.replace("-", "_")))
    except (ValueError, UnknownLocaleError) as error:
        raise ValueError(f"unknown locale '{name}'. Write it like en_GB.") from error


def _at_the_end(word: re.Pattern[str]) -> re.Pattern[str]:
    """Matches a liaison's word where it is the last of a text."""
    return compile_regex(rf"\b(?:{word.pattern})(?=\s+$)")


def _checked(liaison: tuple[re.Pattern[str], re.Pattern[str], str]) -> Any:
    check_replacement(liaison[0], liaison[2])
    return liaison


Forms = tuple[str, ...]  # a noun's plural forms, in CLDR's order
SomeForms = Annotated[Forms, Field(min_length=1)]
WordSet = Annotated[frozenset[str], BeforeValidator(_as_words)]
OneWord = Annotated[str, Field(pattern=r"^\S+$")]
Phrases = frozenset[str]
Daypart = Literal["morning", "afternoon", "evening", "night"]
LastWord = Annotated[Regex, AfterValidator(_at_the_end)]
Liaison = Annotated[tuple[LastWord, Regex, str], AfterValidator(_checked)]
Letter = Annotated[str, Field(min_length=1, max_length=1)]


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Speaking(Data):
    """speaking.yml. The English file explains each key."""

    locale: Annotated[str, AfterValidator(_known_locale)] = ""
    days: dict[Annotated[int, Field(ge=-7, le=7)], str] = {}
    day: str = ""
    day_with_year: str = ""
    on_day: str = "{day}"
    times: dict[str, str] = {}
    half_days: tuple[str, str] | None = None
    hours: Forms = ()
    minutes: Forms = ()
    time: str = ""
    whole_hour: str = ""
    hour_numbers: str = "cardinal"
    minute_numbers: str = "cardinal"
    hours_and_minutes: str = ""
    either_or: str = ""
    article: str = ""
    readings: tuple[tuple[Regex, str], ...] = ()
    clock: dict[Literal["on_the_hour", "on_the_hour_of_24", "early_minutes"], str] = {}
    spelt: dict[str, str] = {}
    ordinal_endings: tuple[str, ...] = ()
    minus: str = "-"
    point: str = ""
    plus: str = "+"
    range: str = "-"
    dialling: tuple[str, ...] = ()
    units: dict[str, SomeForms] = {}
    currencies: dict[str, SomeForms] = {}


class Inflections(Data):
    """inflection.yml. The English file explains each key."""

    numerals: dict[str, str] = {}
    changes: dict[str, Annotated[tuple[AnyCaseRewrites, ...], BeforeValidator(_as_steps)]] = {}
    suffixes: dict[str, dict[Regex, str]] = {}
    suffix_mark: str = ""
    liaisons: tuple[Liaison, ...] = ()
    capitals: dict[Letter, Letter] = {}


class Vocabulary(Data):
    """vocabulary.yml. The English file explains each key."""

    small_words: WordSet = frozenset()
    neutral_words: WordSet = frozenset()
    hedges: WordSet = frozenset()
    fillers: WordSet = frozenset()
    word_searches: Phrases = frozenset()
    always_capital: WordSet = frozenset()
    abbreviations: dict[str, str] = {}
    respellings: dict[str, str] = {}
    endings: tuple[tuple[str, str], ...] = ()
    stem_endings: tuple[str, ...] = ()
    suffixes: dict[OneWord, tuple[str, ...]] = {}
    softened: dict[str, OneWord] = {}
    cues_follow: bool = False
    sounds: tuple[Rewrite, ...] = ()
    denials: Phrases = frozenset()
    denial_bridges: WordSet = frozenset()
    false_denials: Phrases = frozenset()
    bare_denials: Phrases = frozenset()
    no_and_not: WordSet = frozenset()
    denial_links: WordSet = frozenset()
    weak_denial_links: WordSet = frozenset()
    denials_after: Phrases = frozenset()
    split_denials: dict[str, WordSet] = {}
    corrections: Phrases = frozenset()
    places: dict[str, int] = {}
    place_nouns: WordSet = frozenset()
    not_before_places: WordSet = frozenset()
    openers: WordSet = frozenset()
    titles: WordSet = frozenset()
    lead_ins: Phrases = frozenset()
    lead_outs: Phrases = frozenset()
    name_words: WordSet = frozenset()
    name_cues: Phrases = frozenset()
    name_cues_after: Phrases = frozenset()
    name_hints: Phrases = frozenset()
    full_name_hints: WordSet = frozenset()
    people_words: WordSet = frozenset()


Kind = Literal["nothing", "date", "time", "daypart", "number", "people", "companion"]


class Reading(Data):
    """reading.yml. The English file explains the patterns."""

    dayparts: dict[Daypart, Phrases] = {}
    daypart_hours: dict[Daypart, tuple[int, int]] = {}  # from and until, where not as in English
    half_days: dict[Literal["am", "pm"], Phrases] = {}
    today: Phrases = frozenset()
    meals: dict[str, Daypart] = {}
    more_names: dict[str, str] = {}
    either_date_order: bool = False
    number_forms: tuple[str, ...] = ()
    number_words: dict[str, OneWord] = {}
    phrases: dict[str, str] = {}
    rules: tuple[dict[str, str | Phrases], ...] = ()
    list_links: Phrases = frozenset()
