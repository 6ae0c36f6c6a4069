"""How often the emergency detector fires on each file of turns, and what a turn costs.

    python benchmarks/emergencies.py [--most N] [--show] FILE...

A file is JSON Lines, gzipped or not, with `text` or `turns`; or it is text, one turn a line.
"""

import argparse
import gzip
import json
import random
import time
from pathlib import Path

from sds.domain import load_domain
from sds.nlu.emergency import Emergencies


def read_turns(path: Path) -> list[str]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        if ".jsonl" not in path.suffixes:
            return [line.strip() for line in file]
        rows = [json.loads(line) for line in file]
    return [turn.get("user") or turn["text"] for row in rows for turn in row.get("turns", [row])]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--most", type=int, default=5000, help="turns to draw from each file")
    parser.add_argument("--show", action="store_true", help="print the rarer outcome's turns")
    arguments = parser.parse_args()
    emergencies = Emergencies(load_domain("coffee"))
    for path in arguments.files:
        turns = read_turns(path)
        turns = random.Random(0).sample(turns, min(len(turns), arguments.most))
        started = time.process_time()
        kinds = [emergencies.detect(turn) for turn in turns]
        cost_ms = (time.process_time() - started) * 1000 / len(turns)
        fired = sum(map(bool, kinds))
        print(
            f"{path}: {fired} of {len(turns)} ({fired / len(turns):.2%}), {cost_ms:.1f} ms a turn"
        )
        for turn, kind in zip(turns, kinds, strict=True):
            if arguments.show and bool(kind) == (fired < len(turns) / 2):
                print(f"    {kind}: {turn}")


if __name__ == "__main__":
    main()
