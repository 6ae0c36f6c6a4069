#!/usr/bin/env python3
"""Measure turn taking in simulated rooms, on virtual time, with the real engines.

Delays here leave out the sound devices. Each scene prints one line of JSON.
"""

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import scenes
from scenes import Clip

from sds.audio import MS, RATE, Samples
from sds.audio.files import read_audio
from sds.domain import load_domain
from sds.voice.live import Engines, load
from sds.voice.replay import Room

SILENCE = 700 * MS  # an interrupted reply has stopped once it is silent for this long


@dataclass
class Bench:
    engines: Engines
    data: Path
    count: int
    half: int  # 0 is the half of each corpus that the thresholds were tuned on
    cost_ms: int | None

    def room(self, echo: Samples | None = None) -> Room:
        def cost(job: str) -> int:
            return self.cost_ms * MS if job == "prepare" else 0

        room = Room(self.engines, echo=echo, cost=None if self.cost_ms is None else cost)
        room.settle()
        return room

    def clips(self, corpus: str = "coffee", texts: tuple[str, ...] = ()) -> list[Clip]:
        rows = scenes.manifest(self.data / corpus)
        rows = [row for row in rows if not texts or row["text"] in texts][self.half :: 2]
        return [scenes.clip(row) for row in scenes.spread(rows, self.count)]

    def orders(self) -> Iterator[dict]:
        yield self._delays(self.clips())

    def answers(self) -> Iterator[dict]:
        yield self._delays(self.clips("short_answers", ("yes", "no")))

    def hesitations(self) -> Iterator[dict]:
        random = np.random.default_rng(0)
        clips = [scenes.hesitant(clip, random) for clip in self.clips()]
        yield {"speakers": "one hesitant speaker"} | self._delays(clips)
        yield {"speakers": "a new one each turn"} | self._delays(clips, strangers=True)

    def interruptions(self) -> Iterator[dict]:
        clips = self.clips()
        for gain in (None, -12):
            room, delays = self.room(gain and scenes.echo(gain)), []
            for clip in clips:
                room.play(clip.samples[: clip.end + 300 * MS])
                start = room.now + clip.start
                room.play(clip.samples)
                room.settle()
                sound = np.array([t - start for t in room.audible if t > start - 200 * MS])
                if len(sound) and sound[0] <= 0:
                    delays.append(max(0, sound[np.diff(sound, append=np.inf) > SILENCE][0]) / MS)
            yield {"echo_db": gain, "interrupted": len(delays)} | _percentiles(delays)

    def own_voice(self) -> Iterator[dict]:
        clips = self.clips()
        for path in [None, *(row["file"] for row in scenes.manifest(self.data / "rir"))]:
            room, extra = self.room(scenes.echo(-6, path)), 0
            for clip in clips:
                extra += _user_turns(room)
                room.play(clip.samples[: clip.end])
                room.records.clear()
                room.settle()
                del room.records[:1]  # the answer to the clip
            extra += _user_turns(room)
            yield {"room": path and path.stem, "turns": len(clips), "answers_to_itself": extra}

    def sounds(self) -> Iterator[dict]:
        """Each is heard just after an order has been read back."""
        order = self.clips()[0].samples
        noises = [read_audio(row["file"]) for row in scenes.manifest(self.data / "noise")]
        pieces = [n[i : i + 6 * RATE] for n in noises for i in range(0, len(n), 6 * RATE)]
        sounds = [read_audio(row["file"]) for row in scenes.manifest(self.data / "sounds")]
        for name, recordings in (("sounds", sounds), ("noise", pieces)):
            heard, room = [], None
            for recording in recordings:
                if room is None or room.records:
                    room = self.room()
                    room.play(order)
                    room.settle()
                    room.records.clear()
                room.play(recording)
                room.settle()
                heard += [record for record in room.records if record.user]
            yield {
                "corpus": name,
                "clips": len(recordings),
                "user_turns": [record.heard for record in heard],
                "answers": sum(record.user.answer is not None for record in heard),
            }

    def _delays(self, clips: list[Clip], *, strangers: bool = False) -> dict:
        room, gaps = self.room(), []
        for clip in clips:
            room = self.room() if strangers else room
            end, earlier = room.now + clip.end, len(room.audible)
            room.play(clip.samples)
            room.settle()
            gaps += [(first - end) / MS for first in room.audible[earlier : earlier + 1]]
        counts = {"cut_off": sum(gap < 0 for gap in gaps), "unanswered": len(clips) - len(gaps)}
        return {"clips": len(clips)} | counts | _percentiles([gap for gap in gaps if gap >= 0])


def _user_turns(room: Room) -> int:
    return sum(record.user is not None for record in room.records)


def _percentiles(values: list[float]) -> dict:
    return {f"p{n}_ms": round(np.percentile(values, n)) if values else None for n in (50, 95)}


def main() -> None:
    names = ["orders", "answers", "hesitations", "interruptions", "own_voice", "sounds"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="a folder of speech corpora: see docs/voice.md")
    parser.add_argument("--scene", action="append", choices=names, help="all by default")
    parser.add_argument("--clips", type=int, default=100, metavar="N")
    parser.add_argument("--half", type=int, choices=(0, 1), default=1, help="0 was tuned on")
    parser.add_argument("--cost", type=int, metavar="MS", help="a reply takes this to prepare")
    parser.add_argument("--asr", default="whisper")
    args = parser.parse_args()
    engines = load(load_domain("coffee"), asr=args.asr)
    bench = Bench(engines, args.data, args.clips, args.half, args.cost)
    for name in args.scene or names:
        for figures in getattr(bench, name)():
            print(json.dumps({"scene": name} | figures), flush=True)


if __name__ == "__main__":
    main()
