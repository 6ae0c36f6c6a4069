#!/usr/bin/env python3
"""Replay a working day through one conversation, and watch its memory and its floor.

Every engine is the real one, and only the clock is virtual. Something happens every few minutes,
and in between the microphone hears a recording of an empty room. It fails if the floor is ever
stuck, if an order goes unanswered, or if memory grows after the first quarter. Needs Linux.
"""

import argparse
import gc
import resource
import sys
import time
from collections import Counter
from itertools import cycle
from pathlib import Path

import numpy as np
import scenes
from scenes import report
from simulate_turns import fixed_cost

from sds.audio import RATE, Samples, power
from sds.audio.files import read_audio
from sds.domain import load_domain
from sds.floor.rules import Phase
from sds.voice.engines import Engines, load
from sds.voice.replay import Room

HOUR = 3600 * RATE
EVENTS = {  # how often each happens in a hundred
    "order": 30,
    "hesitation": 12,
    "interruption": 12,
    "sound": 25,
    "kitchen": 6,
    "muted": 6,
    "typed": 8,
    "television": 1,
}
TELEVISION_S = 100  # longer than a turn may be
FLAT = 1.03  # times the memory after the first quarter
LEVELS_DB = {"room": -55, "kitchen": -38}


class Day:
    """Each event is a method."""

    def __init__(self, engines: Engines, data: Path) -> None:
        self.room = Room(engines, echo=scenes.echo(-12), cost=fixed_cost)
        self.counts = Counter[str]()
        self._random = np.random.default_rng(0)
        self._events = cycle(self._random.permutation([*Counter(EVENTS).elements()]).tolist())
        corpora = ("coffee", "short_answers", "sounds", "common_voice", "noise")
        self._rows = {corpus: scenes.manifest(data / corpus) for corpus in corpora}
        self._noises = {label: self._noise(label) for label in LEVELS_DB}

    def live(self, seconds: float) -> None:
        """One event, and an empty room for the rest of the time."""
        room, until = self.room, self.room.now + round(seconds * RATE)
        getattr(self, event := next(self._events))()
        room.settle()
        self.counts[event] += 1
        self.counts["stuck"] += room.loop.floor.phase is not Phase.WAITING
        empty = self._noises["room"]
        while room.now < until:  # by the second, or the rig's own buffers would be measured
            room.play(empty[room.now % (len(empty) - RATE) :][:RATE])
        room.settle()
        self.counts["turns"] += sum(bool(record.user) for record in room.records)
        self.counts["replies"] += len(room.records)
        self.counts["audible"] += len(room.audible)
        room.records.clear()
        room.audible.clear()

    def order(self) -> None:
        self._say_order(self._clip("coffee"))
        self.room.play(self._clip("short_answers").samples)

    def hesitation(self) -> None:
        self._say_order(scenes.hesitant(self._clip("coffee"), self._random))

    def interruption(self) -> None:
        self.room.play(self._clip("coffee").samples)
        self.room.wait(self._random.uniform(0, 3))
        self.room.play(self._clip("short_answers").samples)

    def sound(self) -> None:
        self.room.play(read_audio(self._pick("sounds")["file"]))

    def kitchen(self) -> None:
        self.room.play(self._noises["kitchen"][: 60 * RATE])

    def muted(self) -> None:
        """From the middle of a turn."""
        before, after = np.array_split(self._clip("coffee").samples, 2)
        for part in (before, after):
            self.room.play(part)
            self.room.loop.toggle_mute()

    def typed(self) -> None:
        self.room.loop.type(self._random.choice(["a small latte", "no", "cancel", "goodbye"]))

    def television(self) -> None:
        until = self.room.now + TELEVISION_S * RATE
        while self.room.now < until:
            clip = self._clip("common_voice")
            self.room.play(clip.samples[clip.start : clip.end])

    def _say_order(self, clip: scenes.Clip) -> None:
        self.room.play(clip.samples)
        self.room.settle()
        self.counts["unanswered"] += not any(record.user for record in self.room.records)

    def _pick(self, corpus: str) -> dict:
        return self._rows[corpus][self._random.integers(len(self._rows[corpus]))]

    def _clip(self, corpus: str) -> scenes.Clip:
        return scenes.clip(self._pick(corpus))

    def _noise(self, label: str) -> Samples:
        noise = read_audio(next(r["file"] for r in self._rows["noise"] if label in r["label"]))
        return noise * np.float32(10 ** (LEVELS_DB[label] / 20) / power(noise) ** 0.5)


def megabytes() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=scenes.corpora, help="see docs/voice.md")
    parser.add_argument("--hours", type=float, default=8)
    parser.add_argument("--every", type=float, default=240, metavar="SECONDS", help="an event")
    args = parser.parse_args()
    day, memory, objects = Day(load(load_domain("coffee")), args.data), [], []
    day.room.settle()
    for eighth in range(1, 9):
        sampled = []
        while not sampled or day.room.now < eighth * args.hours * HOUR / 8:
            day.live(args.every)
            sampled.append(megabytes())
        memory.append(float(np.median(sampled)))
        objects.append(len(gc.get_objects()))
        print(f"{eighth} of 8: {memory[-1]:.0f} MB, {objects[-1]} objects", file=sys.stderr)
    counts = day.counts
    events = ", ".join(f"{event} {counts[event]}" for event in EVENTS)
    report(f"Events in {day.room.now / HOUR:.1f} hours", events)
    spoken = f"{counts['replies']}, audible for {counts['audible'] / 6000:.0f} minutes"
    report("User turns; replies", f"{counts['turns']}; {spoken}")
    report("Stuck floors, unanswered orders", f"{counts['stuck']}, {counts['unanswered']}", "none")
    report("Memory in each eighth, MB", " ".join(f"{one:.0f}" for one in memory), "flat")
    report("Python objects after each", " ".join(map(str, objects)))
    report("Processor time", f"{time.process_time():.0f} s")
    if counts["stuck"] or counts["unanswered"] or max(memory[2:]) > FLAT * max(memory[:2]):
        sys.exit("The soak failed.")


if __name__ == "__main__":
    main()
