#!/usr/bin/env python3
"""Measure sds and Pipecat from outside, in real time and in the same run.

Needs PulseAudio, an idle machine, and the peer that build_peer puts in the folder $PEER; without
that, sds is measured alone. The figures go to standard output as Markdown rows.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import scenes
from mouth_to_ear import Room, Subject, running, start_up
from scenes import report

HERE = Path(__file__).parent
UNLIMITED = ["env", "-u", "OMP_THREAD_LIMIT"]  # that limit is meant for the rig alone
SDS = [*UNLIMITED, sys.executable, "-m", "sds", "talk", "coffee", "--json"]
SCENES = {
    "orders": 40,
    "answers": 40,
    "hesitations": 40,
    "interruptions": 10,
    "echo": 10,
    "idle": 15,
}
STAGES = {
    "asr": "recognition",
    "nlu": "understanding",
    "dialogue": "dialogue",
    "prosody": "prosody",
    "tts": "synthesis",
}
Figures = dict[str, dict]  # for each program


def programs() -> dict[str, list[str]]:
    if not (folder := os.environ.get("PEER")):
        return {"sds": SDS}
    peer = Path(folder)
    voice = next(peer.glob("piper/**/*.onnx"))
    parts = [peer / "venv/bin/python", HERE / "pipecat_peer.py", peer / "whisper-tiny", voice]
    return {"sds": SDS, "Pipecat": [*UNLIMITED, *map(str, parts)]}


def measure(tool: str, *options: object, alone: bool = False) -> Figures:
    """The rig's figures, with the timings of any turn records that the program printed."""
    figures = {}
    for name, program in ({"sds": SDS} if alone else programs()).items():
        print(f"Running {tool} on {name}.", file=sys.stderr)
        command = [sys.executable, HERE / tool, *map(str, options), "--", *program]
        done = subprocess.run(command, capture_output=True, text=True)
        if done.returncode:
            sys.exit(done.stderr)
        print(done.stdout, end="", file=sys.stderr)
        lines = (line for line in done.stderr.splitlines() if line.startswith('{"heard"'))
        timings = [record["timings_ms"] for record in map(json.loads, lines) if record["user"]]
        figures[name] = json.loads(done.stdout.splitlines()[-1]) | {"timings": timings}
    return figures


def beside(figures: Figures, show: Callable[[dict], str]) -> str:
    return "; ".join(f"{name} {show(one)}" for name, one in figures.items())


class Bench:
    def __init__(self, data: Path) -> None:
        self._data, self._orders = data, data / "coffee/manifest.jsonl"
        self.delays: dict[str, dict] = {}

    def orders(self, clips: int) -> None:
        figures = self._delay("orders", f"--clips={clips}", self._orders)
        cost = beside(figures, lambda one: f"{one['startup_s']} s, {one['peak_rss_mb']} MB")
        report("Start-up, peak memory", cost, "3 s, 700 MB")

    def answers(self, clips: int) -> None:
        manifest = self._data / "short_answers/manifest.jsonl"
        self._delay("one-word answers", f"--clips={clips}", "--text=yes,no", manifest)

    def hesitations(self, clips: int) -> None:
        random = np.random.default_rng(0)
        rows = scenes.spread(scenes.manifest(self._data / "coffee"), clips)
        with tempfile.TemporaryDirectory() as scratch:
            spliced = [scenes.hesitant(scenes.clip(row), random) for row in rows]
            figures = measure("mouth_to_ear.py", scenes.save(spliced, Path(scratch)))
        cut = beside(figures, lambda one: f"{one['cut_off']:.0%}, median {one['p50_ms']} ms")
        report(f"Cut off, and delay, on {clips} hesitant orders", cut, "half Pipecat's cut-offs")

    def interruptions(self, clips: int) -> None:
        figures = measure("interrupt.py", f"--clips={clips}", self._orders)
        stop = beside(figures, lambda one: f"{one['p50_ms']} ms")
        report(f"Interruption to silence, median of {clips}", stop, "half Pipecat's")

    def echo(self, clips: int) -> None:
        """Pipecat cancels no echo, and would talk to itself for ever."""
        figures = measure(
            "interrupt.py", f"--clips={clips}", "--echo=-12", self._orders, alone=True
        )
        stop = beside(figures, lambda one: f"{one['p50_ms']} ms")
        report(f"Interruption to silence with echo at -12 dB, median of {clips}", stop, "250 ms")

    def idle(self, seconds: int) -> None:
        """The time in which it speaks, to prompt the silent user, is left out."""
        with ExitStack() as stack:
            room = Room(stack, None)
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL}
            subject = Subject(stack.enter_context(running(SDS, room.env, **pipes)))
            start_up(room, subject)
            listened = used = 0.0
            while listened < seconds:
                began, cpu_s = room.now, subject.cpu_s
                subject.watch()
                if room.now - room.heard > 1:
                    listened, used = listened + room.now - began, used + subject.cpu_s - cpu_s
            share = used / listened
        report("Processor while listening to silence", f"sds {share:.1%} of a core", "3%")

    def _delay(self, what: str, *options: object) -> Figures:
        figures = measure("mouth_to_ear.py", *options)
        what = f"{figures['sds']['clips']} {what}"
        report(
            f"Delay on {what}: median, 95th percentile",
            beside(figures, lambda one: f"{one['p50_ms']}, {one['p95_ms']} ms"),
            "a third of Pipecat's median, and under it",
        )
        report(
            f"Cut off, and unanswered, of {what}",
            beside(figures, lambda one: f"{one['cut_off']:.0%}, {one['unanswered']:.0%}"),
            "no more than Pipecat",
        )
        self.delays |= {f"{name}, {what}": one for name, one in figures.items() if one["p50_ms"]}
        return figures


def breakdown(figures: dict) -> dict[str, float]:
    """The median of each part. What the program cannot see of the whole is put down to devices."""
    if not (timings := figures["timings"]):
        return {"Pipecat in all": figures["p50_ms"]}
    median = {key: np.median([one.get(key, 0) for one in timings]) for key in (*STAGES, "delay")}
    parts = {name: median[key] for key, name in STAGES.items()}
    parts["noticing the pause and waiting it out"] = max(0, median["delay"] - sum(parts.values()))
    return parts | {"sound devices": max(0, figures["p50_ms"] - sum(parts.values()))}


def draw(delays: dict[str, dict], path: Path) -> None:
    from matplotlib.figure import Figure

    bars = {name: breakdown(figures) for name, figures in delays.items()}
    figure = Figure(figsize=(10, 1.4 + 0.45 * len(bars)), layout="constrained")
    axes, left = figure.subplots(), np.zeros(len(bars))
    for part in dict.fromkeys(part for bar in bars.values() for part in bar):
        widths = np.array([bar.get(part, 0) for bar in bars.values()])
        drawn = axes.barh(list(bars), widths, left=left, label=part)
        left += widths
    axes.bar_label(drawn, [figures["p50_ms"] for figures in delays.values()], padding=3)
    axes.set(xlabel="median milliseconds from the end of speech to the reply")
    axes.set_xlim(0, 1.08 * left.max())
    axes.invert_yaxis()
    figure.legend(loc="outside upper center", ncols=4, frameon=False)
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=scenes.corpora, help="see docs/voice.md")
    scenes.add_options(parser, SCENES)
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw where the time goes")
    args = parser.parse_args()
    bench = Bench(args.data)
    scenes.run(bench, SCENES, args)
    if args.plot and bench.delays:
        draw(bench.delays, args.plot)


if __name__ == "__main__":
    main()
