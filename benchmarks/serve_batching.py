"""What batching recognition across calls could gain, at best.

It times every pass of Whisper's encoder and decoder over real turns. The same turns then arrive at
random, in simulation, at a queue and at an ideal batcher. That one joins the next passes of all
who wait, pays only once for the cost that a pass has however little it carries, and has no
padding or copying to pay for.
"""

import argparse
import time
from collections import defaultdict, deque
from typing import NamedTuple

import numpy as np
from scenes import clip, corpora, manifest, report, spread
from serve_calls import MARGIN, ORDER_S, YES_S

from sds import Expectation, load_domain
from sds.asr.whisper import Whisper
from sds.asr.whisper.graphs import Graph

TURN_EVERY_MS = 1000 * (ORDER_S + YES_S) / 2
ARRIVALS = 20_000


class Work(NamedTuple):
    graph: str  # "encoder", "decoder", or "search" for all that lies between their passes
    rows: int
    ms: float


def timed_turns(data, count: int) -> list[list[Work]]:
    whisper, run, passes = Whisper(load_domain("coffee")), Graph.run, []

    def timed_run(graph, memory, **inputs):
        began = time.perf_counter()
        outputs = run(graph, memory, **inputs)
        ms = 1000 * (time.perf_counter() - began)
        passes.append(
            Work("encoder" if "mel" in inputs else "decoder", len(inputs["positions"]), ms)
        )
        return outputs

    Graph.run, turns = timed_run, []
    yeses = [row for row in manifest(data / "short_answers") if row["text"] == "yes"]
    for row in [*spread(manifest(data / "coffee"), count), *spread(yeses, count)]:
        said = clip(row)
        utterance = whisper.listen(Expectation(yes_no=row in yeses))
        utterance.feed(said.samples[max(0, said.start - MARGIN) : said.end + MARGIN])
        passes.clear()
        began = time.perf_counter()
        utterance.transcript()
        between = 1000 * (time.perf_counter() - began) - sum(work.ms for work in passes)
        turns.append([*passes, Work("search", 0, between)])
    return turns


def delays(turns: list, calls: int, shared: dict[str, float], catch_up: bool) -> list[float]:
    """From each arrival to its transcript. `shared` is what a pass saves by joining another.

    To `catch_up`, a newcomer is encoded at once, so that it can join the decoder's passes.
    """
    dice = np.random.default_rng(0)
    arrivals = deque(np.cumsum(dice.exponential(TURN_EVERY_MS / calls, ARRIVALS)))
    now, waiting, found = 0.0, [], []
    while arrivals or waiting:
        now = now if waiting else max(now, arrivals[0])
        while arrivals and arrivals[0] <= now:
            waiting.append((arrivals.popleft(), deque(turns[dice.integers(len(turns))])))
        graphs = [left[0].graph for _, left in waiting]
        graph = "encoder" if catch_up and "encoder" in graphs else graphs[0]
        joins = graph in shared
        batch = [left for _, left in waiting if left[0].graph == graph][: None if joins else 1]
        saved = shared[graph] * (len(batch) - 1) if joins else 0
        costs = [left.popleft().ms for left in batch]
        now += max(sum(costs) - saved, *costs)
        found += [now - arrived for arrived, left in waiting if not left]
        waiting = [turn for turn in waiting if turn[1]]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=corpora)
    parser.add_argument("--turns", type=int, default=20, help="of orders, and as many of yes")
    args = parser.parse_args()
    turns, passes, fixed = timed_turns(args.data, args.turns), defaultdict(list), {}
    for work in (work for turn in turns for work in turn if work.rows):
        passes[work.graph].append((work.rows, work.ms))
    for graph, timings in passes.items():
        rows, ms = np.transpose(timings)
        each, fixed[graph] = np.maximum(np.polyfit(rows, ms, 1), 0)
        figure = f"{fixed[graph]:.1f} ms and {each:.2f} a row; {np.median(rows):.0f} rows"
        report(f"A pass of the {graph}", f"{figure}, {len(rows) / len(turns):.1f} passes a turn")
    for calls in (8, 16, 32):
        ways = {"queued": ({}, False), "batched": (fixed, False), "catching up": (fixed, True)}
        for name, way in ways.items():
            median, slow = np.quantile(delays(turns, calls, *way), [0.5, 0.95])
            what = f"Recognition among {calls} calls, {name}: median, 95th percentile"
            report(what, f"{median:.0f}, {slow:.0f} ms")


if __name__ == "__main__":
    main()
