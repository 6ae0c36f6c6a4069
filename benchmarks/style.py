"""The style classifier against people's labels, through `sds parse`.

    python benchmarks/style.py --direct FOLDER --table4 FILE

FOLDER holds DIRECT as `dev.jsonl`. FILE is Table 4 of Miehle et al., typed in the corpus format.
"""

import json
import subprocess
import sys
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from statistics import fmean

import typer

import sds
from sds_style.research.corpus import Scale, median_label
from sds_style.research.reader import read_corpus
from sds_style.research.statistics import spearman

ELABORATENESS = Scale("elaborateness", 5)


def scores(domain: str, dimension: str, lines: Sequence[dict[str, str]]) -> list[float]:
    command = [sys.executable, "-m", "sds", "parse", domain, "--modules", "style"]
    given = "\n".join(map(json.dumps, lines))
    records = subprocess.check_output(command, input=given, encoding="utf-8").splitlines()
    return [json.loads(record)["user"]["style"][f"{dimension}_score"] for record in records]


def direct_pairs(domain: str, folder: Path) -> None:
    pairs = [
        (row["direct"], row["indirect"])
        for row in sds.read_json_lines(folder / "dev.jsonl").values()
        if row["direct_ok"] and row["indirect_ok"] and row["quality"] == "good"
    ]
    found = scores(domain, "indirectness", [{"text": text} for pair in pairs for text in pair])
    right = [indirect > direct for direct, indirect in zip(found[::2], found[1::2], strict=True)]
    longer = [len(indirect.split()) > len(direct.split()) for direct, indirect in pairs]
    hard = [correct for correct, easy in zip(right, longer, strict=True) if not easy]
    print(f"DIRECT, {len(pairs)} pairs: {fmean(right):.1%} (by length alone: {fmean(longer):.1%})")
    print(f"DIRECT, {len(hard)} pairs whose indirect rewrite is not longer: {fmean(hard):.1%}")


def example_dialogue(domain: str, path: Path) -> None:
    """Each of the user's turns, rated by the median of its acts; then each act, heard alone."""
    turns, acts, previous = [], [], {}
    for speaker, run in groupby(read_corpus([path]), lambda act: act.speaker):
        said = list(run)
        if speaker == "system":
            previous = {"previous": said[-1].text}
        else:
            turns.append((said, previous))
            acts += [([act], previous) for act in said]
    for name, units in {"turns": turns, "acts": acts}.items():
        lines = [{"text": " ".join(act.text for act in said), **more} for said, more in units]
        rated = [median_label(said, ELABORATENESS) for said, _ in units]
        rho, _ = spearman(rated, scores(domain, "elaborateness", lines))
        print(f"Table 4, {len(units)} user {name}: Spearman's rho {rho:.3f}")


def main(direct: Path | None = None, table4: Path | None = None, domain: str = "care") -> None:
    if direct:
        direct_pairs(domain, direct)
    if table4:
        example_dialogue(domain, table4)


if __name__ == "__main__":
    typer.run(main)
