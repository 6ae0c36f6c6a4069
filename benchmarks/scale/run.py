"""Times each command on a usual input and on one ten times the size.

    python benchmarks/scale/run.py FEED.zip [--only domain feed conversation corpus scripts]

Each runs in a terminal of its own. "Silence" is the longest time for which it showed nothing.
"""

import argparse
import itertools
import json
import os
import pty
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import inputs

SDS = str(Path(sys.executable).with_name("sds"))


def timed(label: str, *arguments: object, lines: Sequence[str] = ()) -> None:
    reader, terminal = pty.openpty()
    with tempfile.TemporaryFile("w+") as given:
        given.writelines(f"{line}\n" for line in lines)
        given.seek(0)
        shown = [time.perf_counter()]
        command = [SDS, *map(str, arguments)]
        process = subprocess.Popen(command, stdin=given, stdout=terminal, stderr=terminal)
    os.close(terminal)
    output = bytearray()
    with suppress(OSError):  # how a terminal reports its end
        while chunk := os.read(reader, 1 << 16):
            shown.append(time.perf_counter())
            output += chunk
    _, status, used = os.wait4(process.pid, 0)
    shown.append(time.perf_counter())
    os.close(reader)
    silence = max(after - before for before, after in itertools.pairwise(shown))
    figures = f"{shown[-1] - shown[0]:6.2f} s {used.ru_utime + used.ru_stime:6.1f} CPU s"
    figures += f" {used.ru_maxrss / 1024:5.0f} MB, silence {silence:4.1f} s"
    print(f"{label:<44}{figures}{turn_times(output)}", flush=True)
    if status:
        print(f"  FAILED: {output[-400:].decode(errors='replace')}")


def turn_times(output: bytearray) -> str:
    records = (json.loads(line) for line in output.splitlines() if line.startswith(b'{"heard'))
    took = [sum(record["timings_ms"].values()) for record in records]
    if len(took) < 100:
        return ""
    tenth, slow = len(took) // 10, statistics.quantiles(took, n=20)[-1]
    first, last = statistics.fmean(took[:tenth]), statistics.fmean(took[-tenth:])
    return (
        f"; a turn: median {statistics.median(took):.1f} ms, 95% under {slow:.1f},"
        f" mean of the first tenth {first:.1f}, of the last {last:.1f}"
    )


def measure(kind: str, size: int, folder: Path, source: Path, rng: random.Random) -> None:
    path = folder / f"{kind}-{size}"
    match kind:
        case "domain":
            turns = inputs.domain(path, 50 * size, 5000 * size, rng)
            label = f"{50 * size} intents, {5000 * size} values:"
            timed(f"{label} first chat", "chat", path)
            timed(f"{label} chat", "chat", path, lines=turns[:1])
            timed(f"{label} 200 turns", "chat", path, "--json", lines=turns)
            timed(f"{label} check", "domain", "check", path)
        case "feed":
            with ProcessPoolExecutor(1) as apart:  # a command inherits our own peak of memory
                apart.submit(inputs.feed, source, path, size).result()
            chosen = ("trains", "--set", f"timetable={path}", "--now", "2019-03-07T09:00")
            timed(f"feed x{size}: first chat", "chat", *chosen)
            timed(f"feed x{size}: chat", "chat", *chosen, lines=["Bonn to Berlin tomorrow at 8"])
            turns = [f"from {a} to {b} on the {n}th of April at {n}:10" for a, b, n in journeys()]
            timed(f"feed x{size}: parse", "parse", *chosen, lines=inputs.json_lines(turns))
            timed(f"feed x{size}: simulate 50", "simulate", *chosen, "--dialogues", 50)
        case "conversation":
            turns = inputs.conversation(500 * size, rng)
            timed(f"{len(turns)} turns: chat", "chat", "--json", lines=turns)
        case "corpus":
            inputs.corpus(path := path.with_suffix(".csv"), 8000 * size, rng)
            timed(f"{8000 * size} acts: analyze corpus", "analyze", "corpus", path)
            model = path.with_suffix(".safetensors")
            timed(f"{8000 * size} acts: train style", "train", "style", path, "--out", model)
        case "scripts":
            inputs.scripts(path, 100 * size)
            timed(f"{100 * size} scripts: run", "run", path)


def journeys() -> list[tuple[str, str, int]]:
    towns = ["Bonn", "Berlin", "Bremen", "Munich", "Leipzig", "Ulm", "Kiel", "Dresden"]
    return [(a, b, n) for a in towns for b in towns if a != b for n in (9, 14)]


def main() -> None:
    kinds = ["domain", "feed", "conversation", "corpus", "scripts"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("feed", type=Path, help="the German long-distance feed of 2019")
    parser.add_argument("--only", nargs="+", choices=kinds, default=kinds)
    parser.add_argument("--sizes", nargs="+", type=int, default=[1, 10])
    parser.add_argument("--seed", type=int, help="without one, no cache has seen the inputs")
    options = parser.parse_args()
    timed("sds --help", "--help")
    timed("first reply of sds chat", "chat", lines=["I can't sleep"])
    with tempfile.TemporaryDirectory() as folder:
        for kind in options.only:
            for size in options.sizes:
                measure(kind, size, Path(folder), options.feed, random.Random(options.seed))


if __name__ == "__main__":
    main()
