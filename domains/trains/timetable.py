"""A compiled feed, and the journeys in it."""

import functools
import json
from datetime import date
from pathlib import Path

import numpy as np

from sds import cached, working

from .feed import Feed
from .gtfs import compile_feed
from .router import DAY, Calls, Ints, Journey, Network, arriving_by, leaving_after
from .stops import Station

FORMAT = 1
# How far from the time asked for to look. Most journeys fit the first, which is quicker.
HORIZONS = (DAY // 2, 3 * DAY)


class Timetable:
    def __init__(self, path: Path, change_seconds: int) -> None:
        feed = Feed(path)
        name = f"timetables/{FORMAT}-{feed.digest()}"
        with working("Compiling the timetable (only once)"):
            folder = cached(name, functools.partial(compile_feed, feed))
        texts = json.loads((folder / "texts.json").read_text(encoding="utf-8"))
        self.stations = [
            Station(name, north, east, tuple(others))
            for name, north, east, others in texts["stations"]
        ]
        self._index = {station.name: index for index, station in enumerate(self.stations)}
        self._labels: list[str] = texts["labels"]
        self._services: int = texts["services"]
        with np.load(folder / "arrays.npz") as arrays:
            run, self._service, *columns = arrays["calls"]
            self._weeks, self._exceptions = arrays["weeks"], arrays["exceptions"]
            self._changes = _with_defaults(arrays["transfers"], len(self.stations), change_seconds)
        self._calls = Calls(run, *columns)
        self._last_second = int(self._calls.departure.max())
        added = self._exceptions[0, self._exceptions[2] == 1]
        days = np.concatenate([added, *self._weeks[2:]])
        self.first_day, self.last_day = date.fromordinal(days.min()), date.fromordinal(days.max())
        self._calls_on = functools.lru_cache(maxsize=32)(self._running_on)

    def traffic(self) -> list[int]:
        """How many trains in the feed take up or set down at each station."""
        served = self._calls.station[(self._calls.boards | self._calls.alights) == 1]
        return [*map(int, np.bincount(served, minlength=len(self.stations)))]

    def train(self, run: int) -> str:
        """What the train of a leg is called, if the feed says."""
        return self._labels[run % len(self._labels)]

    def journeys(
        self, origin: str, destination: str, day: date, seconds: int, arrive_by: bool = False
    ) -> list[Journey]:
        """The best journey from (or until) this time, then any near it with fewer changes."""
        search = arriving_by if arrive_by else leaving_after
        for horizon in HORIZONS:
            start, end = (seconds - horizon, seconds) if arrive_by else (seconds, seconds + horizon)
            network = Network(self._window(day, start, end), len(self.stations), self._changes)
            if found := search(network, self._index[origin], self._index[destination], start, end):
                return found
        return []

    def _window(self, day: date, start: int, end: int) -> Calls:
        """The calls between two times, whichever day their train set out on."""
        parts = []
        for days in range(-((self._last_second - start) // DAY), end // DAY + 1):
            shift = days * DAY
            calls = self._calls_on(day.toordinal() + days).between(start - shift, end - shift)
            run = calls.run + days * len(self._labels)
            arrival, departure = calls.arrival + shift, calls.departure + shift
            parts.append(calls._replace(run=run, arrival=arrival, departure=departure))
        nothing = [column[:0] for column in self._calls]
        return Calls(*map(np.concatenate, zip(nothing, *parts, strict=True)))

    def _running_on(self, ordinal: int) -> Calls:
        running = np.zeros(self._services, dtype=bool)
        service, weekdays, first, last = self._weeks
        weekday = 1 << (ordinal - 1) % 7
        running[service[(first <= ordinal) & (ordinal <= last) & (weekdays & weekday > 0)]] = True
        span = self._exceptions[0].searchsorted(np.array([ordinal, ordinal + 1], dtype=np.int32))
        _, service, added = self._exceptions[:, slice(*span)]
        running[service] = added
        kept = np.flatnonzero(running.take(self._service))
        return Calls(*(column[kept] for column in self._calls))


def _with_defaults(transfers: Ints, stations: int, seconds: int) -> Ints:
    """The feed's transfers, and a change within each station that it gives no time for."""
    rest = np.setdiff1d(np.arange(stations), transfers[0, transfers[0] == transfers[1]])
    return np.hstack([transfers, [rest, rest, np.full_like(rest, seconds)]], dtype=np.int32)
