"""The shape of a language's folder. Every word that the engine says or listens for is in there."""

from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict

from sds.textfiles import read_yaml

Forms = tuple[str, ...]  # a noun's plural forms, in CLDR's order
WordSet = Annotated[frozenset[str], BeforeValidator(str.split)]
Phrases = frozenset[str]
Rewrites = tuple[tuple[str, str], ...]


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
    articles: tuple[tuple[str, str], ...] = ()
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
    sounds: Rewrites = ()
    denials: Phrases = frozenset()
    denial_bridges: WordSet = frozenset()
    false_denials: Phrases = frozenset()
    bare_denials: Phrases = frozenset()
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
    phrases: dict[str, str] = {}
    rules: tuple[dict[str, str | Phrases], ...] = ()
    list_links: Phrases = frozenset()


D = TypeVar("D", bound=Data)


def read_data(shape: type[D], name: str) -> D:
    """One of the files beside this one, or the defaults if there is no such file."""
    path = Path(__file__).parent / name
    return read_yaml(path).parse(shape) if path.is_file() else shape()
