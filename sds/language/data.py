"""The shape of a language's folder. Every word that the engine says or listens for is in there."""

from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ConfigDict

from sds.textfiles import read_yaml

Forms = tuple[str, ...]  # a noun's plural forms, in CLDR's order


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


D = TypeVar("D", bound=Data)


def read_data(code: str, shape: type[D]) -> D:
    """The file named after `shape` in the language's folder, or the defaults if there is none."""
    path = Path(__file__).parent / code / f"{shape.__name__.lower()}.yml"
    return read_yaml(path).parse(shape) if path.is_file() else shape()
