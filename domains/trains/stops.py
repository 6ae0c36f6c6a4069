"""Groups a feed's stops into stations: the places that a traveller names, and changes at."""

import math
import re
from collections import defaultdict
from dataclasses import dataclass, replace

from .feed import Feed

SAME_STATION_KM = 0.6
# A level or a group of tracks that a feed lists as a stop of its own: "Berlin Hbf (tief)".
_PART_OF_STATION = re.compile(r" (\([^()]*\)|(Gl\.|Gleis|Platform) ?\d[\d\w-]*)$")


@dataclass(frozen=True)
class Station:
    name: str
    latitude: float  # NaN where the feed does not say
    longitude: float
    other_names: tuple[str, ...] = ()  # of its stops

    def km_to(self, other: "Station") -> float:
        """Zero if either place is unknown."""
        north = self.latitude - other.latitude
        east = (self.longitude - other.longitude) * math.cos(math.radians(self.latitude))
        distance = 111.2 * math.hypot(north, east)
        return 0.0 if math.isnan(distance) else distance


def read_stations(feed: Feed) -> tuple[list[Station], dict[str, int]]:
    """The stations, and the index of each stop_id's station."""
    stops: dict[str, Station] = {}
    parents: dict[str, str] = {}
    with feed.rows("stops.txt", "stop_id stop_name", "stop_lat stop_lon parent_station") as rows:
        for stop, name, latitude, longitude, parent in rows:
            if not (name or parent):
                raise ValueError(f"the stop '{stop}' has no name")
            if stop in stops:
                raise ValueError(f"'{stop}' is given twice")
            stops[stop] = Station(" ".join(name.split()), _degrees(latitude), _degrees(longitude))
            parents[stop] = parent
    stations: list[Station] = []
    index: dict[str, int] = {}
    called: dict[str, list[int]] = defaultdict(list)
    roots = [stop for stop in stops if parents[stop] not in stops]
    for stop in sorted(roots, key=lambda stop: len(stops[stop].name)):  # a whole before its parts
        place = stops[stop]
        namesakes = called[place.name] + called[_PART_OF_STATION.sub("", place.name)]
        near = [i for i in namesakes if stations[i].km_to(place) < SAME_STATION_KM]
        index[stop] = found = near[0] if near else len(stations)
        if not near:
            # Two distant stops of one name have to differ as slot values.
            stations.append(
                replace(place, name=f"{place.name} ({stop})") if called[place.name] else place
            )
            called[place.name].append(found)
        elif place.name not in (stations[found].name, *stations[found].other_names):
            names = (*stations[found].other_names, place.name)
            stations[found] = replace(stations[found], other_names=names)
    for _ in range(2):  # platforms, then their boarding areas
        index |= {stop: index[parent] for stop, parent in parents.items() if parent in index}
    return stations, index


def _degrees(text: str) -> float:
    try:
        degrees = float(text or "nan")
    except ValueError:
        degrees = math.inf
    if abs(degrees) > 180:
        raise ValueError(f"'{text}' is not a coordinate such as 53.55")
    return degrees
