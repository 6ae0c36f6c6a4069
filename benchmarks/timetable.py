"""Times the trains domain on a GTFS feed, and checks its journeys against a brute-force search.

    python benchmarks/timetable.py FEED.zip [--queries 200] [--seed 0]

The search here shares nothing with the router but the grouping of stops into stations. It reads
the feed for itself, and knows neither frequencies.txt nor transfers.txt.
"""

import argparse
import csv
import io
import random
import statistics
import sys
import time
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, timedelta
from pathlib import Path

from sds import Context
from sds.domain import load_domain

DAY = 1440  # minutes
CHANGE = 5
Run = list[tuple[str, int, int]]  # station, arrival, departure


def table(feed: Path, name: str) -> Iterator[dict[str, str]]:
    with zipfile.ZipFile(feed) as archive:
        if name in archive.namelist():
            yield from csv.DictReader(io.TextIOWrapper(archive.open(name), encoding="utf-8-sig"))


def minutes(clock: str) -> int:
    hours, past = clock.split(":")[:2]
    return int(hours) * 60 + int(past)


def runs_by_day(feed: Path, station_named: dict[str, str]) -> dict[date, list[Run]]:
    stops = {row["stop_id"]: row["stop_name"] for row in table(feed, "stops.txt")}
    trips: dict[str, Run] = defaultdict(list)
    for row in sorted(table(feed, "stop_times.txt"), key=lambda row: int(row["stop_sequence"])):
        station = station_named.get(stops[row["stop_id"]], row["stop_id"])
        call = station, minutes(row["arrival_time"]), minutes(row["departure_time"])
        trips[row["trip_id"]].append(call)
    days: dict[str, set[date]] = defaultdict(set)
    for row in table(feed, "calendar.txt"):
        first, last = (date.fromisoformat(row[key]) for key in ("start_date", "end_date"))
        every = (first + timedelta(n) for n in range((last - first).days + 1))
        days[row["service_id"]] |= {day for day in every if row[f"{day:%A}".lower()] == "1"}
    for row in table(feed, "calendar_dates.txt"):
        service = days[row["service_id"]]
        change = service.add if row["exception_type"] == "1" else service.discard
        change(date.fromisoformat(row["date"]))
    runs = defaultdict(list)
    for row in table(feed, "trips.txt"):
        for day in days[row["service_id"]]:
            runs[day].append(trips[row["trip_id"]])
    return runs


def brute_force(runs: list[Run], origin: str, goal: str, start: int) -> tuple[int, int] | None:
    """The earliest arrival and its fewest changes: ride every train, until nothing improves."""
    ready, best, changes = {origin: start}, None, 0
    while True:
        improved = dict(ready)
        for run in runs:
            aboard = False
            for station, arrival, departure in run:
                if aboard:
                    improved[station] = min(improved.get(station, sys.maxsize), arrival + CHANGE)
                    if station == goal and (best is None or arrival < best[0]):
                        best = arrival, changes
                aboard = aboard or ready.get(station, sys.maxsize) <= departure
        if improved == ready:
            return best
        ready, changes = improved, changes + 1


def agrees(runs: list[Run], slots: dict[str, str], connections: list[dict]) -> bool:
    origin, goal, asked = slots["origin"], slots["destination"], minutes(slots["time"])
    offered = None
    if connections:
        first = connections[0]
        days = (date.fromisoformat(first["day"]) - date.fromisoformat(slots["date"])).days
        leaves = days * DAY + minutes(first["departure"])
        offered = leaves, leaves + first["minutes"], first["changes"]
    if slots["timing"] == "arrive by":  # the same question, with time running backwards
        runs = [[(stop, -leaves, -arrives) for stop, arrives, leaves in run[::-1]] for run in runs]
        origin, goal, asked = goal, origin, -asked
        offered = offered and (-offered[1], -offered[0], offered[2])
    best = brute_force(runs, origin, goal, asked)
    if not offered:
        return best is None or best[0] > asked + 3 * DAY
    # It has to be the best, it has to exist, and leaving any later has to be worse.
    at, after = (brute_force(runs, origin, goal, offered[0] + wait) for wait in (0, 1))
    return offered[1:] == best == at != after


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("feed", type=Path)
    parser.add_argument("--queries", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    settings = {"timetable": str(options.feed), "change_minutes": str(CHANGE)}
    load_domain("trains", None, settings)  # fills the cache
    started = time.perf_counter()
    domain = load_domain("trains", None, settings)
    print(f"domain ready, once cached: {time.perf_counter() - started:.2f} s")

    stations = domain.vocabularies["origin"]
    named = {name: station.canonical for station in stations for name in station.names}
    by_day = runs_by_day(options.feed, named | {s.canonical: s.canonical for s in stations})
    rng, took, wrong, found = random.Random(options.seed), [], 0, 0
    while len(took) < options.queries:
        origin, destination = rng.choices(stations, [s.weight for s in stations], k=2)
        if origin == destination:
            continue
        day = rng.choice(sorted(by_day))
        slots = {
            "origin": origin.canonical,
            "destination": destination.canonical,
            "date": str(day),
            "time": f"{rng.randrange(24):02}:{rng.randrange(60):02}",
            "timing": rng.choice(["leave after", "arrive by"]),
        }
        context = Context(slots, domain.settings, datetime(2000, 1, 1), "en", domain.folder)
        started = time.perf_counter()
        connections = domain.actions["find_journey"](context).data["connections"]
        took.append(1000 * (time.perf_counter() - started))
        runs = [
            [(stop, arrives + n * DAY, leaves + n * DAY) for stop, arrives, leaves in run]
            for n in (range(-5, 1) if slots["timing"] == "arrive by" else range(-2, 4))
            for run in by_day.get(day + timedelta(n), ())
        ]
        found += bool(connections)
        if not agrees(runs, slots, connections):
            wrong += 1
            print(f"disagrees: {slots} {connections[:1]}")
    slow = statistics.quantiles(took, n=20)[-1]
    print(f"query: median {statistics.median(took):.1f} ms, 95th percentile {slow:.1f} ms")
    print(f"agree with brute force: {len(took) - wrong} of {len(took)} ({found} have a journey)")
    sys.exit(wrong > 0)


if __name__ == "__main__":
    main()
