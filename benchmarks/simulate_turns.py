#!/usr/bin/env python3
"""Measure turn taking in simulated rooms, on virtual time, with the real engines.

Each job is charged a fixed time, so the figures do not depend on the machine. Delays leave out the
sound devices. The figures go to standard output as Markdown rows, the mistakes to standard error.
"""

import argparse
import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import scenes
from rich.console import Console
from rich.progress import track
from scenes import Clip, report

from sds.audio import MS, RATE, Samples, power
from sds.audio.files import read_audio
from sds.domain import load_domain
from sds.turn import TurnRecord
from sds.voice.engines import Engines, load
from sds.voice.replay import Room

SCENES = {"orders": 100, "hesitations": 50, "own_voice": 100, "sounds": 200, "noise": 60}
COSTS_MS = {"prepare": 120, "keep_up": 60}  # about what delay.py finds on two cores
ORDER = "Can I have a large cappuccino with soy milk?"
SLOW_MS = 2000
NOISE_PIECE = 6 * RATE


def progress(items: list, description: str) -> Iterable:
    return track(items, description, console=Console(stderr=True), transient=True)


def fixed_cost(job: str) -> int:
    return COSTS_MS.get(job, 0) * MS


class Bench:
    def __init__(self, engines: Engines, data: Path) -> None:
        self._engines, self._data = engines, data
        ordered = engines.agent.respond(engines.agent.open().state, ORDER)
        self._read_back = replace(ordered, record=replace(ordered.record, user=None))

    def orders(self, count: int) -> None:
        self._delays("fluent orders", self._clips(count))

    def hesitations(self, count: int) -> None:
        random = np.random.default_rng(0)
        clips = [scenes.hesitant(clip, random) for clip in self._clips(count)]
        self._delays("hesitant orders in one conversation", clips)
        self._delays("hesitant orders, each opening a conversation", clips, strangers=True)

    def own_voice(self, count: int) -> None:
        """The turns are shared between a direct path and each measured room."""
        paths = [None, *(row["file"] for row in scenes.manifest(self._data / "rir"))]
        clips, extra = self._clips(count), 0
        for number, path in enumerate(paths):
            room = self._room(echo=scenes.echo(-6, path))
            extra += len(_turns(room))
            for clip in progress(clips[number :: len(paths)], "Own voice"):
                room.play(clip.samples[: clip.end])
                room.records.clear()
                room.settle()
                extra += len(_mistakes(path, _turns(room)[1:]))  # the first answers the clip
        what = f"Answers to its own voice at -6 dB, direct and through {len(paths) - 1} rooms"
        report(what, f"{extra} in {len(clips)} turns", "none")

    def sounds(self, count: int) -> None:
        rows = scenes.spread(scenes.manifest(self._data / "sounds"), count)
        sounds = {row["file"].name: read_audio(row["file"]) for row in rows}
        self._after_a_question(f"{len(sounds)} sounds", sounds)
        human = [row for row in rows if row["label"] in ("cough", "sneeze", "sniff")]
        finished = 0
        for row in progress(human, "Coughs"):
            room = self._room(opening=self._read_back, settle=False)
            room.wait(1.5)
            room.play(sounds[row["file"].name])
            room.settle()
            finished += not _mistakes(row["file"].name, _turns(room))
        what = "Replies that go on to their end after a cough, sneeze or sniff"
        report(what, f"{finished} of {len(human)}")

    def noise(self, minutes: int) -> None:
        """Random stretches of the recordings, at levels from a quiet room's to that of speech."""
        random = np.random.default_rng(0)
        noises = [read_audio(row["file"]) for row in scenes.manifest(self._data / "noise")]
        noise, pieces = np.concatenate([one / power(one) ** 0.5 for one in noises]), {}
        for number in range(minutes * 60 * RATE // NOISE_PIECE):
            start = random.integers(len(noise) - NOISE_PIECE)
            pieces[number] = noise[start : start + NOISE_PIECE] * 10 ** (
                random.uniform(-50, -26) / 20
            )
        self._after_a_question(f"{minutes} minutes of noise, in {len(pieces)} pieces", pieces)

    def _after_a_question(self, what: str, recordings: dict[Any, Samples]) -> None:
        record = self._read_back.record
        asked = replace(
            self._read_back, record=replace(record, system=replace(record.system, text=""))
        )
        heard = []
        for name, recording in progress(list(recordings.items()), what):
            room = self._room(opening=asked)
            room.play(recording)
            room.settle()
            heard += _mistakes(name, _turns(room))
        answers = sum(record.user.answer is not None for record in heard)
        figure = f"{len(heard)} user turns, {answers} answers"
        report(f"Live, after a yes/no question: {what}", figure, "1%, none")

    def _delays(self, what: str, clips: list[Clip], *, strangers: bool = False) -> None:
        room, gaps = self._room(), []
        for number, clip in enumerate(progress(clips, what)):
            room = self._room() if strangers else room
            end, earlier = room.now + clip.end, len(room.audible)
            room.records.clear()
            room.play(clip.samples)
            room.settle()
            gaps += [(first - end) / MS for first in room.audible[earlier : earlier + 1]]
            if gaps and not 0 <= gaps[-1] < SLOW_MS:
                _mistakes(f"{number}, after {gaps[-1]:.0f} ms", _turns(room)[:1])
        median, high = np.percentile([gap for gap in gaps if gap >= 0], [50, 95])
        report(
            f"Simulated, {len(clips)} {what}",
            f"{sum(gap < 0 for gap in gaps)} cut off, {len(clips) - len(gaps)} unanswered; "
            f"median {median:.0f} ms, 95th percentile {high:.0f} ms",
        )

    def _room(self, *, settle: bool = True, **options: Any) -> Room:
        room = Room(self._engines, cost=fixed_cost, **options)
        if settle:
            room.settle()
        return room

    def _clips(self, count: int) -> list[Clip]:
        rows = scenes.spread(scenes.manifest(self._data / "coffee"), count)
        return [scenes.clip(row) for row in rows]


def _turns(room: Room) -> list[TurnRecord]:
    return [record for record in room.records if record.user]


def _mistakes(where: object, records: list[TurnRecord]) -> list[TurnRecord]:
    for record in records:
        print(f"{where}: answered {record.heard!r}", file=sys.stderr)
    return records


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=scenes.corpora, help="see docs/voice.md")
    scenes.add_options(parser, SCENES)
    parser.add_argument("--asr", default="whisper")
    parser.add_argument("--tts", default="piper", help="espeak is quicker, and waits as long")
    args = parser.parse_args()
    engines = load(load_domain("coffee"), asr=args.asr, tts=args.tts)
    scenes.run(Bench(engines, args.data), SCENES, args)


if __name__ == "__main__":
    main()
