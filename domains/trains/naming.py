"""Turns stop names such as "Frankfurt(Main)Hbf" into what people say, with names.yml."""

import itertools
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel

from sds import Value, read_yaml

from .stops import Station

HERE = Path(__file__).parent
SAME_TOWN_KM = 25
_NAMES = read_yaml(HERE / "names.yml").data
_MAIN_MARK = re.compile(rf"(?<=[ )])({'|'.join(map(re.escape, _NAMES['main_marks']))})(?=$| \()")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_COMMON = frozenset(word.casefold() for word in _NAMES["common_words"])


@dataclass(frozen=True)
class _Name:
    """A stop name in parts: Frankfurt(Main)Süd has the words Frankfurt Süd and the region Main."""

    station: Station
    traffic: int
    words: tuple[str, ...]
    region: tuple[str, ...]
    is_main: bool

    @property
    def town(self) -> str:
        """The first word, or the first two where one names nothing, as in Bad Bentheim."""
        return " ".join(self.words[: 1 if _distinctive(self.words[0], 4) else 2])

    def shares_town(self, other: "_Name") -> bool:
        one, another = sorted(" ".join(name.region) for name in (self, other))
        return another.startswith(one) and self.station.km_to(other.station) < SAME_TOWN_KM


class _Usage(BaseModel):
    """A language's names.yml. Without one, stations are called as the feed has them."""

    main_words: Sequence[str] = ()
    border_marks: Mapping[str, str] = {}
    words: Mapping[str, Sequence[str]] = {}
    stations: Mapping[str, Sequence[str]] = {}

    def sayings(self, words: tuple[str, ...]) -> Iterator[str]:
        """The ways to say these words, the language's own first."""
        choices = (dict.fromkeys([*self.words.get(word, ()), word]) for word in words)
        return (" ".join(filter(None, saying)) for saying in itertools.product(*choices))


def station_values(
    stations: Iterable[Station], traffic: Iterable[int], language: str
) -> list[Value]:
    """Each station that a train serves, the busiest first."""
    path = HERE / language / "names.yml"
    usage = read_yaml(path).parse(_Usage) if path.is_file() else _Usage()
    values: list[Value] = []
    namesakes = defaultdict(list)
    for station, trains in zip(stations, traffic, strict=True):
        mark = next((m for m in usage.border_marks if station.name.endswith(m)), None)
        if trains and mark:
            spoken = next(usage.sayings(_words(station.name.removesuffix(mark))))
            values.append(Value(station.name, (), f"{spoken} {usage.border_marks[mark]}", 0.1))
        elif trains:
            name = _take_apart(station, trains)
            namesakes[name.town.casefold()].append(name)
    for names in namesakes.values():
        towns = _towns(names)
        for town in towns:
            values += (_value(name, town, len(towns) > 1, namesakes.keys(), usage) for name in town)
    return sorted(values, key=lambda value: (-value.weight, value.canonical))


def _take_apart(station: Station, traffic: int) -> _Name:
    plain, marks = _MAIN_MARK.subn("", station.name)
    words = _words(_BRACKETS.sub(" ", plain)) or (station.name,)
    return _Name(station, traffic, words, _words(" ".join(_BRACKETS.findall(plain))), marks > 0)


def _towns(namesakes: list[_Name]) -> list[list[_Name]]:
    """The stations of each town of one name, its main station first."""
    towns: list[list[_Name]] = []
    for name in sorted(namesakes, key=lambda n: (not n.is_main, len(n.words) > 1, -n.traffic)):
        if home := next((town for town in towns if name.shares_town(town[0])), None):
            home.append(name)
        else:
            towns.append([name])
    return towns


def _value(
    name: _Name, town: list[_Name], has_namesake: bool, towns: Iterable[str], usage: _Usage
) -> Value:
    head = tuple(name.town.split())
    rest = name.words[len(head) :]
    short, full = [*usage.sayings(name.words)], [*usage.sayings((*head, *name.region, *rest))]
    if name.words == town[0].words and name is not town[0]:
        short = full  # only what is in brackets tells it from the main station
    listed = usage.stations.get(name.station.name, [])
    spoken = [*listed, *(full if has_namesake and not rest else short)][0]
    if has_namesake and name.is_main and usage.main_words and not (listed or name.region or rest):
        spoken += f" {usage.main_words[0]}"  # the bare name is what is being asked about
    names = [spoken, *listed, *short, *full, *name.station.other_names]
    if name is town[0]:
        names += usage.sayings(head)
        if name.is_main or (len(town) > 1 and not has_namesake):
            places = dict.fromkeys([*usage.sayings(head), *listed, *(() if rest else full)])
            names += (f"{place} {word}" for place in places for word in usage.main_words)
    elif len(rest) == 1 and _distinctive(rest[0], 6) and rest[0].casefold() not in towns:
        names.append(rest[0])  # a district, such as Altona
    others = tuple(dict.fromkeys(n for n in names if n and n != name.station.name))
    # The root, since a station with 100 times the trains is not asked for 100 times as often.
    return Value(name.station.name, others, spoken, math.sqrt(name.traffic))


def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\s()/.,-]+", text))


def _distinctive(word: str, letters: int) -> bool:
    return len(word) >= letters and word.casefold() not in _COMMON
