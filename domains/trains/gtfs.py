"""Compiles a GTFS feed into the arrays that `Timetable` loads."""

import functools
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import astuple
from datetime import date
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from sds import SdsError

from .feed import CUT_IT_DOWN, MOST_ROWS, Feed
from .router import DAY, NEVER, Ints
from .stops import read_stations

T = TypeVar("T")
LONGEST_TRIP_DAYS = 10
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday"
_UNKNOWN = -1


class _Call(NamedTuple):
    sequence: int
    station: int
    arrival: int
    departure: int
    boards: bool
    alights: bool


def compile_feed(feed: Feed, folder: Path) -> None:
    stations, station_of = read_stations(feed)
    services: dict[str, int] = defaultdict(lambda: len(services))
    weeks, exceptions = _read_calendars(feed, services)
    trips = _read_trips(feed, services)
    starts = _read_frequencies(feed, trips)
    runs: list[Ints] = []
    labels, size = [], 0
    for trip, calls in _read_calls(feed, trips, station_of).items():
        service, label = trips[trip]
        table = _timed(calls)
        if len(table) < 2:
            continue
        first = int(table[0, 2])
        spans = starts.get(trip, [range(first, first + 1)])
        if (size := size + len(table) * sum(map(len, spans))) > MOST_ROWS:
            what = f"the feed has over {MOST_ROWS:,} stop times"
            raise SdsError(what, where=feed.path, fix=CUT_IT_DOWN)
        for start in (start for span in spans for start in span):
            shifted = table + np.array([0, start - first, start - first, 0, 0])
            runs.append(np.column_stack([np.full((len(table), 2), (len(runs), service)), shifted]))
            labels.append(label)
    if not runs or not (weeks or any(added for _, _, added in exceptions)):
        fix = "Check stop_times.txt and the calendar files."
        raise SdsError("no train runs in this feed", where=feed.path, fix=fix)
    np.savez(
        folder / "arrays.npz",
        calls=np.concatenate(runs).T.astype(np.int32, order="C"),
        weeks=_columns(weeks, 4),
        exceptions=_columns(sorted(exceptions), 3),
        transfers=_columns(list(_read_transfers(feed, station_of)), 3),
    )
    texts = {"stations": [*map(astuple, stations)], "labels": labels, "services": len(services)}
    (folder / "texts.json").write_text(json.dumps(texts), encoding="utf-8")


def _read_calendars(
    feed: Feed, services: Mapping[str, int]
) -> tuple[list[tuple[int, ...]], list[tuple[int, ...]]]:
    """Rows of (service, weekdays as bits, first day, last day) and (day, service, added)."""
    weeks: list[tuple[int, ...]] = []
    exceptions: list[tuple[int, ...]] = []
    if "calendar.txt" in feed or "calendar_dates.txt" not in feed:
        with feed.rows("calendar.txt", f"service_id start_date end_date {_WEEKDAYS}") as rows:
            for service, first, last, *days in rows:
                bits = sum((_code(runs, "01") == "1") << day for day, runs in enumerate(days))
                if bits:
                    weeks.append((services[service], bits, _day(first), _day(last)))
    if "calendar_dates.txt" in feed:
        with feed.rows("calendar_dates.txt", "service_id date exception_type") as rows:
            for service, day, kind in rows:
                exceptions.append((_day(day), services[service], _code(kind, "12") == "1"))
    return weeks, exceptions


def _read_trips(feed: Feed, services: Mapping[str, int]) -> dict[str, tuple[int, str]]:
    """Each trip's service, and what the train is called."""
    routes = {}
    if "routes.txt" in feed:
        with feed.rows("routes.txt", "route_id", "route_short_name route_long_name") as rows:
            routes = {route: short or long for route, short, long in rows}
    with feed.rows("trips.txt", "trip_id service_id", "route_id") as rows:
        return {trip: (services[service], routes.get(route, "")) for trip, service, route in rows}


def _read_calls(
    feed: Feed, trips: Mapping[str, object], station_of: Mapping[str, int]
) -> dict[str, list[_Call]]:
    calls = defaultdict(list)
    needed = "trip_id stop_sequence stop_id arrival_time departure_time"
    with feed.rows("stop_times.txt", needed, "pickup_type drop_off_type") as rows:
        for trip, sequence, stop, arrival, departure, pickup, drop_off in rows:
            _listed(trip, trips, "trips.txt")
            calls[trip].append(
                _Call(
                    _whole(sequence),
                    _listed(stop, station_of, "stops.txt"),
                    _seconds(arrival or departure) if arrival or departure else _UNKNOWN,
                    _seconds(departure or arrival) if arrival or departure else _UNKNOWN,
                    _code(pickup or "0", "0123") != "1",
                    _code(drop_off or "0", "0123") != "1",
                )
            )
    return calls


def _timed(calls: list[_Call]) -> Ints:
    """Rows of (station, arrival, departure, boards, alights), whose times never go back."""
    table = np.array(sorted(calls), dtype=np.int64)[:, 1:]
    known = np.flatnonzero(table[:, 1] != _UNKNOWN)
    if len(known) < 2:
        return table[:0]
    table, known = table[known[0] : known[-1] + 1], known - known[0]
    given = table[known, 1:3].ravel()
    given += DAY * np.cumsum(np.diff(given, prepend=0) < -DAY // 2)  # 00:10 written for 24:10
    # GTFS leaves the times between two timed stops to be spaced out by the reader.
    positions = np.arange(len(table)).repeat(2)
    times = np.interp(positions, known.repeat(2), given).astype(np.int64).reshape(-1, 2)
    times[known] = given.reshape(-1, 2)
    table[:, 1:3] = np.maximum.accumulate(times.ravel()).reshape(-1, 2)
    # A time that goes backwards is wrong, so nobody is told to get on or off by it.
    table[:, 3:5] &= (table[:, 1:3] == times)[:, ::-1]
    return table


def _read_frequencies(feed: Feed, trips: Mapping[str, object]) -> dict[str, list[range]]:
    starts = defaultdict(list)
    if "frequencies.txt" in feed:
        with feed.rows("frequencies.txt", "trip_id start_time end_time headway_secs") as rows:
            for trip, start, end, headway in rows:
                _listed(trip, trips, "trips.txt")
                if not _whole(headway):
                    raise ValueError("headway_secs has to be above 0")
                starts[trip].append(range(_seconds(start), _seconds(end), _whole(headway)))
    return starts


def _read_transfers(feed: Feed, station_of: Mapping[str, int]) -> Iterator[tuple[int, ...]]:
    """Rows of (from, to, seconds). Of several times between a station's platforms, the longest."""
    if "transfers.txt" not in feed:
        return
    times = defaultdict(list)
    optional = "min_transfer_time from_route_id to_route_id from_trip_id to_trip_id"
    with feed.rows("transfers.txt", "transfer_type", f"from_stop_id to_stop_id {optional}") as rows:
        for kind, start, end, seconds, *only_for in rows:
            if not any(only_for) and (_code(kind or "0", "012345") in "13" or seconds):
                pair = tuple(_listed(stop, station_of, "stops.txt") for stop in (start, end))
                times[pair].append(NEVER if kind == "3" else min(_whole(seconds or "0"), NEVER))
    for pair, given in times.items():
        yield (*pair, max((time for time in given if time < NEVER), default=NEVER))


def _columns(rows: list[tuple[int, ...]], width: int) -> Ints:
    return np.array(rows, dtype=np.int32).reshape(-1, width).T.copy()


def _listed(key: str, known: Mapping[str, T], file: str) -> T:
    if key not in known:
        raise ValueError(f"'{key}' is not in {file}")
    return known[key]


def _code(text: str, digits: str) -> str:
    if len(text) != 1 or text not in digits:
        raise ValueError(f"'{text}' is not one of {', '.join(digits)}")
    return text


def _whole(text: str) -> int:
    if not text.isdecimal() or len(text) > 15:
        raise ValueError(f"'{text}' is not a whole number")
    return int(text)


@functools.lru_cache(maxsize=10_000)
def _seconds(text: str) -> int:
    match = re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?", text)
    if not match or int(match[1]) >= 24 * LONGEST_TRIP_DAYS:
        raise ValueError(f"'{text}' is not a time such as 08:05:00 or 25:10:00")
    return int(match[1]) * 3600 + int(match[2]) * 60 + int(match[3] or 0)


@functools.lru_cache(maxsize=10_000)
def _day(text: str) -> int:
    try:
        return date.fromisoformat(text).toordinal()
    except ValueError:
        raise ValueError(f"'{text}' is not a date such as 20190307") from None
