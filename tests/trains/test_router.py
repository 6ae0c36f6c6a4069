"""The router against a search that tries every way of riding every train."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from domains.trains.router import Calls, Network, arriving_by, leaving_after

STATIONS, END, GOAL = 5, 70, 4
station, often = st.integers(0, STATIONS - 1), st.sampled_from([1, 1, 1, 1, 1, 0])


@st.composite
def runs(draw):
    clock, calls = draw(st.integers(0, 50)), []
    for place in draw(st.lists(station, min_size=2, max_size=4)):
        arrival = clock + draw(st.integers(0, 8))
        clock = arrival + draw(st.integers(0, 2))
        calls.append((place, arrival, clock, draw(often), draw(often)))
    return calls


def every_journey(rides, changes, ready):
    """Each journey as a tuple of rides, from stations that one is `ready` at."""
    for ride in rides:
        _, origin, departure, destination, arrival = ride
        if ready.get(origin, END + 1) <= departure:
            if destination == GOAL:
                yield (ride,)
                continue
            onward = {b: arrival + wait for (a, b), wait in changes.items() if a == destination}
            others = [other for other in rides if other != ride]
            yield from ((ride, *rest) for rest in every_journey(others, changes, onward))


def facts(journey):
    return journey[0][2], journey[-1][4], len(journey)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(runs(), min_size=5, max_size=10),
    st.lists(st.integers(1, 4), min_size=STATIONS, max_size=STATIONS),
    st.dictionaries(st.tuples(station, station), st.integers(1, 9), max_size=2),
    st.integers(0, 15),
)
def test_the_router_finds_just_the_journeys_that_nothing_beats(trains, waits, walks, start):
    changes = {(place, place): wait for place, wait in enumerate(waits)} | walks
    rides = [
        (run, on[0], on[2], off[0], off[1])
        for run, calls in enumerate(trains)
        for index, on in enumerate(calls)
        for off in calls[index + 1 :]
        if on[3] and off[4] and off[1] <= END
    ]
    possible = set(every_journey(rides, changes, {0: start}))
    table = np.array([(run, *call) for run, calls in enumerate(trains) for call in calls])
    network = Network(
        Calls(*table.T), STATIONS, np.array([(*pair, wait) for pair, wait in changes.items()]).T
    )
    for search, order in (
        (leaving_after, lambda leaves, arrives, legs: (arrives, legs, -leaves)),
        (arriving_by, lambda leaves, arrives, legs: (-leaves, legs, arrives)),
    ):
        expected = []
        for candidate in sorted(map(facts, possible), key=lambda found: order(*found)):
            if not expected or candidate[2] < expected[-1][2]:
                expected.append(candidate)
        found = search(network, 0, GOAL, start, END)
        assert [*map(facts, found)] == expected
        assert set(found) <= possible
