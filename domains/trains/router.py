"""Round-based routing (RAPTOR; Delling, Pajor and Werneck 2012), a whole round at a time.

Round k finds the earliest arrival at every station with k trains. All the calls of a window of
time lie in flat arrays, train after train, so a round is a few array operations. Searching
backwards from an arrival is the same search on the mirrored network.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.integer[Any]]
DAY = 86_400
NEVER = 10**9  # seconds; twice this still fits 32 bits


class Leg(NamedTuple):
    """A ride on one train. Times are seconds from the midnight that starts the day asked for."""

    run: int
    origin: int
    departure: int
    destination: int
    arrival: int


Journey = tuple[Leg, ...]


class Calls(NamedTuple):
    """Trains calling at stations: each run's calls together and in order, and `run` ascending."""

    run: Ints
    station: Ints
    arrival: Ints
    departure: Ints
    boards: Ints  # 1 where passengers may get on
    alights: Ints

    def between(self, start: int, end: int) -> "Calls":
        kept = np.flatnonzero((self.departure >= start) & (self.arrival <= end))
        return Calls(*(column[kept] for column in self))


@dataclass(frozen=True)
class Network:
    calls: Calls
    stations: int
    changes: Ints  # columns of (from, to, seconds); one within a station leads back to it

    def mirrored(self) -> "Network":
        """The same network with time running backwards."""
        run, station, arrival, departure, boards, alights = (c[::-1] for c in self.calls)
        calls = Calls(-run, station, -departure, -arrival, alights, boards)
        return Network(calls, self.stations, self.changes[[1, 0, 2]])


def leaving_after(network: Network, origin: int, goal: int, start: int, end: int) -> list[Journey]:
    """The journey that arrives first, then each later one that has fewer changes.

    All lie between `start` and `end`, and each leaves as late as it can.
    """
    journeys = []
    for journey in _earliest(network, origin, goal, start, end, most_trains=NEVER):
        departure, arrival = journey[0].departure, journey[-1].arrival
        narrow = Network(
            network.calls.between(departure, arrival), network.stations, network.changes
        )
        latest = _earliest(narrow.mirrored(), goal, origin, -arrival, -departure, len(journey))
        journeys.append(_mirrored(latest[0]))
    return journeys


def arriving_by(network: Network, origin: int, goal: int, start: int, end: int) -> list[Journey]:
    """The journey that leaves last, then each earlier one that has fewer changes."""
    return [*map(_mirrored, leaving_after(network.mirrored(), goal, origin, -end, -start))]


def _mirrored(journey: Journey) -> Journey:
    return tuple(
        Leg(-leg.run, leg.destination, -leg.arrival, leg.origin, -leg.departure)
        for leg in reversed(journey)
    )


class _Round(NamedTuple):
    boarded: NDArray[np.bool_]  # the calls at which one can get on
    alighted: Ints  # the calls that improved on the earlier rounds
    arrival: Ints  # at each station, by those calls


def _earliest(
    network: Network, origin: int, goal: int, start: int, end: int, most_trains: int
) -> list[Journey]:
    """The earliest arrival for each number of trains that improves on fewer, the earliest first."""
    calls, (change_from, change_to, change_seconds) = network.calls, network.changes
    leaves = np.where(calls.boards, calls.departure, -NEVER)
    arrives = np.where(calls.alights, calls.arrival, NEVER)
    best = np.full(network.stations, end + 1, dtype=arrives.dtype)
    ready = np.full_like(best, NEVER)
    ready[origin] = start
    rounds: list[_Round] = []
    journeys: list[Journey] = []
    while len(rounds) < most_trains:
        boarded = ready.take(calls.station) <= leaves
        last_boarded = np.maximum.accumulate(np.where(boarded, calls.run, -NEVER))
        aboard = np.flatnonzero(last_boarded[:-1] == calls.run[1:]) + 1
        alighted = aboard[arrives[aboard] < np.minimum(best, best[goal])[calls.station[aboard]]]
        if not len(alighted):
            break
        arrival = np.full_like(best, NEVER)
        np.minimum.at(arrival, calls.station[alighted], arrives[alighted])
        rounds.append(_Round(boarded, alighted, arrival))
        if arrival[goal] < NEVER:
            journeys.insert(0, _trace_back(network, rounds, goal))
        best = np.minimum(best, arrival)
        ready = np.full_like(best, NEVER)
        np.minimum.at(ready, change_to, arrival[change_from] + change_seconds)
    return journeys


def _trace_back(network: Network, rounds: list[_Round], station: int) -> Journey:
    calls, (change_from, change_to, change_seconds) = network.calls, network.changes
    legs: list[Leg] = []
    for boarded, alighted, arrival in reversed(rounds):
        if legs:
            ways = np.flatnonzero(change_to == legs[0].origin)
            station = change_from[
                ways[np.argmin(arrival[change_from[ways]] + change_seconds[ways])]
            ]
        here = alighted[calls.station[alighted] == station]
        off = here[np.argmin(calls.arrival[here])]
        first = np.searchsorted(calls.run, calls.run[off])
        on = first + np.flatnonzero(boarded[first:off])[-1]
        leg = calls.run[off], calls.station[on], calls.departure[on], station, calls.arrival[off]
        legs.insert(0, Leg(*map(int, leg)))
    return tuple(legs)
