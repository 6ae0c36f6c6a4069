"""Recordings and rooms for the turn-taking benchmarks."""

import os

os.environ.setdefault("OMP_THREAD_LIMIT", "1")  # the rig's voice detector spins on every core

import json
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from mouth_to_ear import TALKING, load

from sds.audio import BLOCK, MS, RATE, Samples, blocks
from sds.audio.files import read_audio

ECHO_DELAY = 120 * MS  # out through a sound server and back


@dataclass(frozen=True)
class Clip:
    """A turn at the rig's level, with the rig's idea of where its speech starts and ends."""

    samples: Samples
    start: int
    end: int


def corpora(folder: str) -> Path:
    """The folder that holds the corpora, given that or its parent."""
    for place in (Path(folder), Path(folder, "speech")):
        if (place / "coffee/manifest.jsonl").is_file():
            return place
    raise ArgumentTypeError(f"{folder} holds no coffee/manifest.jsonl: see docs/voice.md")


def add_options(parser: ArgumentParser, sizes: dict[str, int]) -> None:
    parser.epilog = "Naming any scene leaves out the others."
    for scene, size in sizes.items():
        unit = {"idle": "seconds", "noise": "minutes"}.get(scene, "clips")
        option = f"--{scene.replace('_', '-')}"
        parser.add_argument(option, type=int, metavar="N", help=f"{unit}; {size} by default")


def run(bench: object, sizes: dict[str, int], args: Namespace) -> None:
    """Each scene is a method of the bench."""
    named = {scene: size for scene in sizes if (size := getattr(args, scene))}
    for scene, size in (named or sizes).items():
        getattr(bench, scene)(size)


def report(what: str, figure: str, target: str = "") -> None:
    print(f"| {what} | {figure} | {target} |", flush=True)


def manifest(folder: Path) -> list[dict]:
    rows = map(json.loads, (folder / "manifest.jsonl").read_text().splitlines())
    return [row | {"file": folder / row["file"]} for row in rows]


def spread(rows: list, count: int) -> list:
    count = min(count, len(rows))
    return [rows[i * len(rows) // count] for i in range(count)]


def clip(row: dict) -> Clip:
    samples, cue = load(row["file"], row.get("turn_end")).T
    talking = np.flatnonzero(cue == TALKING)
    return Clip(samples.astype(np.float32), int(talking[0]), int(talking[-1]) + 1)


def hesitant(fluent: Clip, random: np.random.Generator) -> Clip:
    """The clip with a pause of 0.3 to 2 s, short ones being commoner, where it nearly paused.

    There are no word timings, so the place is the speaker's own longest lull. That is usually
    between phrases, as hesitations are, but the words before it keep their fluent intonation.
    """
    level = np.mean(blocks(fluent.samples[fluent.start : fluent.end]) ** 2, axis=1)
    lulls = "".join(np.where(level < np.quantile(level, 0.2), "_", "x"))
    inner = [m for m in re.finditer("_+", lulls) if m.start() > 20 and m.end() < len(lulls) - 20]
    at = fluent.start + sum(max(inner, key=lambda m: len(m[0])).span()) // 2 * BLOCK
    length = round(RATE * np.exp(random.uniform(np.log(0.3), np.log(2))))
    room_tone = np.resize(fluent.samples[: max(BLOCK, fluent.start // 2)], length)
    return Clip(np.insert(fluent.samples, at, room_tone), fluent.start, fluent.end + length)


def save(clips: list[Clip], folder: Path) -> Path:
    """Write a manifest that mouth_to_ear.py can play."""
    with (folder / "manifest.jsonl").open("w") as rows:
        for number, one in enumerate(clips):
            soundfile.write(folder / f"{number}.flac", one.samples, RATE)
            print(json.dumps({"file": f"{number}.flac", "turn_end": one.end / RATE}), file=rows)
    return folder / "manifest.jsonl"


def echo(gain_db: float, room: Path | None = None) -> Samples:
    """The path from loudspeaker to microphone: direct, or through a room's impulse response."""
    response = read_audio(room) if room else np.ones(1, np.float32)
    response = response / np.linalg.norm(response) * 10 ** (gain_db / 20)
    return np.pad(response, (ECHO_DELAY, 0)).astype(np.float32)
