#!/usr/bin/env python3
"""Measure sds and Pipecat from outside, in real time and in the same run, and compare them.

Needs PulseAudio, and the peer that build_peer puts in the folder $PEER.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import scenes
from mouth_to_ear import Room, Subject, running, start_up

HERE = Path(__file__).parent
SDS = [sys.executable, "-m", "sds", "talk", "coffee", "--json"]
SCENES = ["orders", "answers", "hesitations", "interruptions", "echo", "idle"]
STAGES = {"asr": "recognition", "nlu": "understanding", "dialogue": "dialogue", "tts": "synthesis"}


def pipecat(peer: Path) -> list[str]:
    voice = next(peer.glob("piper/**/*.onnx"))
    parts = [peer / "venv/bin/python", HERE / "pipecat_peer.py", peer / "whisper-tiny", voice]
    return list(map(str, parts))


def rig(scene: str, data: Path, clips: int, scratch: Path) -> list[str]:
    """The tool that measures a scene, with its arguments."""
    tool, options, manifest = "mouth_to_ear.py", [], data / "coffee/manifest.jsonl"
    match scene:
        case "answers":
            options, manifest = ["--text=yes,no"], data / "short_answers/manifest.jsonl"
        case "hesitations":
            random = np.random.default_rng(0)
            rows = scenes.spread(scenes.manifest(data / "coffee"), clips)
            manifest = scenes.save([scenes.hesitant(scenes.clip(r), random) for r in rows], scratch)
        case "interruptions":
            tool = "interrupt.py"
        case "echo":
            tool, options = "interrupt.py", ["--echo=-12"]
    return [sys.executable, str(HERE / tool), f"--clips={clips}", *options, str(manifest), "--"]


def measure(tool: list[str], program: list[str]) -> tuple[dict, list[dict]]:
    """The rig's figures, and the timings in any turn records that the program printed."""
    env = {name: value for name, value in os.environ.items() if name != "OMP_THREAD_LIMIT"}
    done = subprocess.run(tool + program, env=env, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    records = [json.loads(line) for line in done.stderr.splitlines() if line.startswith('{"heard"')]
    timings = [record["timings_ms"] for record in records if record["user"]]
    return json.loads(done.stdout.splitlines()[-1]), timings


def idle(program: list[str]) -> dict:
    """The share of a core used in a quiet room, once the program has stopped prompting."""
    with ExitStack() as stack:
        room = Room(stack, None)
        env = {name: value for name, value in room.env.items() if name != "OMP_THREAD_LIMIT"}
        process = running(program, env, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
        subject = Subject(stack.enter_context(process))
        start_up(room, subject)
        while room.now - room.heard < 15:
            subject.watch()
        began, cpu_s = room.now, subject.cpu_s
        while room.now - began < 15:
            subject.watch()
        return {"cpu_percent": round(100 * (subject.cpu_s - cpu_s) / (room.now - began), 1)}


def draw(bars: dict[str, dict[str, float]], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(9, 1.4 + 0.45 * len(bars)), layout="constrained")
    axes, left = figure.subplots(), np.zeros(len(bars))
    for part in dict.fromkeys(part for bar in bars.values() for part in bar):
        widths = np.array([bar.get(part, 0) for bar in bars.values()])
        drawn = axes.barh(list(bars), widths, left=left, label=part)
        left += widths
    axes.bar_label(drawn, [f"{total:.0f}" for total in left], padding=3)
    axes.set(xlabel="median milliseconds from the end of speech to the reply", xmargin=0.08)
    axes.invert_yaxis()
    figure.legend(loc="outside upper center", ncols=4, frameon=False)
    figure.savefig(path)


def breakdown(total: float, timings: list[dict]) -> dict[str, float]:
    parts = {name: float(np.median([t[key] for t in timings])) for key, name in STAGES.items()}
    return parts | {"making sure of the pause, and devices": max(0, total - sum(parts.values()))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=Path, help="a folder of speech corpora: see docs/voice.md")
    parser.add_argument("--scene", action="append", choices=SCENES, help="all by default")
    parser.add_argument("--clips", type=int, default=20, metavar="N")
    parser.add_argument("--alone", action="store_true", help="leave Pipecat out")
    parser.add_argument("--plot", type=Path, metavar="FILE", help="draw where the time goes")
    args = parser.parse_args()
    if not (args.alone or os.environ.get("PEER")):
        parser.error("set PEER to a folder filled by benchmarks/build_peer, or give --alone")
    print("| Scene | Figure | sds | Pipecat | Ratio |\n|---|---|---|---|---|", flush=True)
    bars = {}
    for scene in args.scene or SCENES:
        # Pipecat has no echo cancellation, and would talk to itself for ever.
        peer = None if args.alone or scene == "echo" else pipecat(Path(os.environ["PEER"]))
        if scene == "idle":
            ours, theirs = idle(SDS), idle(peer) if peer else {}
        else:
            with tempfile.TemporaryDirectory() as scratch:
                tool = rig(scene, args.data, args.clips, Path(scratch))
                ours, timings = measure(tool, SDS)
                theirs = measure(tool, peer)[0] if peer else {}
        for name in (name for name in ours if name != "delays_ms"):
            mine, other = ours[name], theirs.get(name, "")
            ratio = f"{mine / other:.2f}" if mine is not None and other else ""
            print(f"| {scene} | {name} | {mine} | {other} | {ratio} |", flush=True)
        if scene in ("orders", "answers") and ours["p50_ms"]:
            bars[f"sds, {scene}"] = breakdown(ours["p50_ms"], timings)
            bars |= {f"Pipecat, {scene}": {"Pipecat in all": theirs["p50_ms"]}} if peer else {}
    if args.plot and bars:
        draw(bars, args.plot)


if __name__ == "__main__":
    main()
