#!/usr/bin/env python3
"""Print the whole table of speed, turn taking and recognition, and draw where the time goes."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

import scenes

HERE = Path(__file__).parent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=scenes.corpora, help="see docs/voice.md")
    parser.add_argument("--plot", default="delay.png", metavar="FILE")
    args = parser.parse_args()
    if not os.environ.get("PEER"):
        print("Pipecat is left out: set PEER, and run benchmarks/build_peer.", file=sys.stderr)
    print("| | Measured | Target |\n|---|---|---|", flush=True)
    parts = {"delay.py": ["--plot", args.plot], "simulate_turns.py": [], "accuracy.py": []}
    failed = [
        part
        for part, options in parts.items()
        if subprocess.run([sys.executable, HERE / part, args.data, *options]).returncode
    ]
    if failed:
        sys.exit(f"The rows of {' and '.join(failed)} are incomplete.")


if __name__ == "__main__":
    main()
