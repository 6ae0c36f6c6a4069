"""The shape of a language's folder. Every word that the engine says or listens for is in there."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

from sds.textfiles import read_yaml

FILES = ("speaking.yml", "inflection.yml", "reading.yml", "vocabulary.yml", "speech.yml")
Forms = tuple[str, ...]  # a noun's plural forms, in CLDR's order
WordSet = Annotated[frozenset[str], BeforeValidator(str.split)]
Phrases = frozenset[str]
Rewrites = tuple[tuple[str, str], ...]
AnyCase = Annotated[re.Pattern[str], AfterValidator(lambda given: re.compile(given.pattern, re.I))]


class Data(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Speaking(Data):
    """speaking.yml. The English file explains each key."""

    locale: str = ""
    days: dict[int, str] = {}
    day: str = ""
    day_with_year: str = ""
    on_day: str = "{day}"
    times: dict[str, str] = {}
    half_days: tuple[str, ...] = ()
    hours: Forms = ()
    minutes: Forms = ()
    time: str = ""
    whole_hour: str = ""
    hour_numbers: str = "cardinal"
    minute_numbers: str = "cardinal"
    hours_and_minutes: str = ""
    either_or: str = ""
    article: str = ""
    readings: tuple[tuple[re.Pattern[str], str], ...] = ()
    clock: dict[str, str] = {}
    spelt: dict[str, str] = {}
    ordinal_endings: tuple[str, ...] = ()
    minus: str = "-"
    point: str = ""
    plus: str = "+"
    range: str = "-"
    dialling: tuple[str, ...] = ()
    units: dict[str, Forms] = {}
    currencies: dict[str, Forms] = {}


def _as_steps(given: Any) -> Any:
    return [given] if isinstance(given, dict) else given


class Inflections(Data):
    """inflection.yml. The English file explains each key."""

    numerals: dict[str, str] = {}
    changes: dict[str, Annotated[tuple[dict[AnyCase, str], ...], BeforeValidator(_as_steps)]] = {}
    suffixes: dict[str, dict[re.Pattern[str], str]] = {}
    suffix_mark: str = ""
    liaisons: tuple[tuple[str, re.Pattern[str], str], ...] = ()
    capitals: dict[str, str] = {}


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
    endings: Rewrites = ()
    stem_endings: tuple[str, ...] = ()
    suffixes: dict[str, tuple[str, ...]] = {}
    softened: dict[str, str] = {}
    cues_follow: bool = False
    sounds: Rewrites = ()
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

    dayparts: dict[str, Phrases] = {}
    half_days: dict[str, Phrases] = {}
    today: Phrases = frozenset()
    meals: dict[str, str] = {}
    more_names: dict[str, str] = {}
    either_date_order: bool = False
    number_forms: tuple[str, ...] = ()
    number_words: dict[str, str] = {}
    phrases: dict[str, str] = {}
    rules: tuple[dict[str, str | Phrases], ...] = ()
    list_links: Phrases = frozenset()


D = TypeVar("D", bound=Data)


def find_data(name: str, folders: Iterable[Path] = ()) -> Path | None:
    """The file beside this one, or else in the first of `folders` to have it."""
    paths = (folder / name for folder in (Path(__file__).parent, *folders))
    return next(filter(Path.is_file, paths), None)


def read_data(shape: type[D], name: str, folders: Iterable[Path] = ()) -> D:
    """What that file holds, or the defaults if there is none."""
    path = find_data(name, folders)
    return read_yaml(path).parse(shape) if path else shape()
