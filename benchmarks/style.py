"""The style classifier against people's labels, by the path that `sds parse` takes.

    python benchmarks/style.py --direct FOLDER --table4 FILE

FOLDER holds DIRECT as `dev.jsonl`. FILE is Table 4 of Miehle et al., typed in the corpus format.
"""

import json
import time
from itertools import groupby
from pathlib import Path
from statistics import fmean, median

import typer

import sds
from sds_style import StyleModule
from sds_style.research.corpus import Scale, median_label
from sds_style.research.reader import read_corpus
from sds_style.research.statistics import spearman

ELABORATENESS = Scale("elaborateness", 5)


def heard(agent: sds.Agent, text: str) -> sds.UserTurn:
    user = agent.respond(sds.State(), text).record.user
    assert user
    return user


def style(agent: sds.Agent, text: str) -> sds.ObservedStyle:
    return heard(agent, text).style or sds.ObservedStyle()


def direct_pairs(agent: sds.Agent, folder: Path) -> None:
    rows = map(json.loads, sds.read_text(folder / "dev.jsonl").splitlines())
    pairs = [
        (row["direct"], row["indirect"])
        for row in rows
        if row["direct_ok"] and row["indirect_ok"] and row["quality"] == "good"
    ]
    right = [
        style(agent, indirect).indirectness_score > style(agent, direct).indirectness_score
        for direct, indirect in pairs
    ]
    longer = [len(indirect.split()) > len(direct.split()) for direct, indirect in pairs]
    hard = [correct for correct, easy in zip(right, longer, strict=True) if not easy]
    print(
        f"DIRECT, {len(pairs)} pairs: {fmean(right):.1%} (indirect is longer: {fmean(longer):.1%})"
    )
    print(f"DIRECT, {len(hard)} pairs whose indirect rewrite is not longer: {fmean(hard):.1%}")

    module, times = StyleModule(), []
    for text, _ in pairs[:100]:
        user = heard(agent, text)
        began = time.thread_time()
        user, memory = module.observe(user, sds.Situation("en", text))
        module.select(sds.Situation("en", text, user, acts=("Advise",), memory=memory))
        times.append(time.thread_time() - began)
    print(f"Both hooks, after understanding: median {1000 * median(times):.2f} ms of CPU")


def example_dialogue(agent: sds.Agent, path: Path) -> None:
    runs = groupby(read_corpus([path]), lambda act: act.speaker)
    turns = [list(acts) for speaker, acts in runs if speaker == "user"]
    acts = [[act] for turn in turns for act in turn]
    for name, units in {"acts": acts, "turns, by their median act": turns}.items():
        rated = [median_label(unit, ELABORATENESS) for unit in units]
        styles = [style(agent, " ".join(act.text for act in unit)) for unit in units]
        rho, _ = spearman(rated, [found.elaborateness_score for found in styles])
        print(f"Table 4, {len(units)} user {name}: Spearman's rho {rho:.3f}")


def main(
    direct: Path | None = None,
    table4: Path | None = None,
    domain: str = "care",
) -> None:
    agent = sds.Agent(domain, modules=["style"])
    if direct:
        direct_pairs(agent, direct)
    if table4:
        example_dialogue(agent, table4)


if __name__ == "__main__":
    typer.run(main)
