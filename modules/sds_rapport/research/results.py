"""What training and evaluation report: scores, effect sizes, the ablation, and liking."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.progress import track
from rich.table import Table
from scipy.stats import spearmanr, ttest_ind

from sds_rapport.cues import Turn, measures
from sds_rapport.estimate import balance_after
from sds_rapport.recogniser import Recogniser
from sds_rapport.research.corpus import Example, Row, explained
from sds_rapport.research.training import STDERR, Design, Flags

Figures = dict[str, float | None]
LIKING = ("Extremely dislike", "Slightly dislike", "Undecided", "Slightly like", "Extremely like")
LARGEST_EFFECTS = 8


def scores(used: Flags, found: Flags) -> Figures:
    """A figure that these labels cannot give is None."""
    hits, true, called = (int(np.sum(flags)) for flags in (used & found, used, found))
    count, right = len(used), int(np.sum(used == found))
    recall, specificity = _ratio(hits, true), _ratio(right - hits, count - true)
    return {
        "turns": count,
        "with": true,
        "accuracy": _ratio(right, count),
        "balanced": None if recall is None or specificity is None else (recall + specificity) / 2,
        "kappa": _ratio(
            2 * (hits * count - called * true), (called + true) * count - 2 * called * true
        ),
        "precision": _ratio(hits, called),
        "recall": recall,
        "f1": _ratio(2 * hits, called + true),
    }


def tested(recogniser: Recogniser, examples: Sequence[Example]) -> dict[str, Figures]:
    judged = [example for example in examples if example.labels]
    chances = [recogniser.chances(e.turn) for e in track(judged, "Testing", console=STDERR)]
    results = {}
    for name in chances[0]:
        both = zip(judged, chances, strict=True)
        if pairs := [(e.labels[name], found[name] >= 0.5) for e, found in both if name in e.labels]:
            results[name] = scores(*np.array(pairs).T)
    return results


def effect_sizes(examples: Sequence[Example]) -> dict[str, dict[str, Figures]]:
    """Cohen's d and Welch's p for each cue, between the turns with a strategy and those without."""
    measured = [(example.labels, measures(example.turn)) for example in examples]
    cues = sorted({cue for _, found in measured for cue in found})

    def effects(strategy: str) -> Iterator[tuple[str, Figures]]:
        for cue in cues:
            used, unused = (
                np.array(
                    [m[cue] for said, m in measured if said.get(strategy) is label and cue in m]
                )
                for label in (True, False)
            )
            spread = sum(len(x) * x.var() for x in (used, unused) if len(x))
            if min(len(used), len(unused)) > 1 and spread > 1e-9:
                d = (used.mean() - unused.mean()) / np.sqrt(spread / (len(used) + len(unused) - 2))
                p = ttest_ind(used, unused, equal_var=False).pvalue
                yield cue, {"d": float(d), "p": float(p)}

    strategies = dict.fromkeys(name for example in examples for name in example.labels)
    return {
        name: dict(sorted(effects(name), key=lambda item: -abs(item[1]["d"] or 0)))
        for name in strategies
    }


def ablation(design: Design) -> dict[str, Figures]:
    """Cross-validated kappa with every group of cues, without each, and with each alone."""
    groups = design.groups
    trials = {"all": groups}
    if len(groups) > 1:
        trials |= {f"only {group}": [group] for group in groups}
    if len(groups) > 2:
        trials |= {f"without {group}": [g for g in groups if g != group] for group in groups}
    results: dict[str, Figures] = {trial: {} for trial in trials}
    for name in track(design.learnable(), "Ablating", console=STDERR):
        for trial, kept in trials.items():
            results[trial][name] = scores(*design.held_out(name, kept))["kappa"]
    return results


def liking(recogniser: Recogniser, rows: Mapping[str, Row]) -> Figures:
    """How the rapport estimated from a speaker's turns goes with their liking for the other."""
    pairs = []
    for place, row in track(rows.items(), "Estimating", console=STDERR):
        with explained(
            place, "Give `turns`, and each speaker's `opponent_likeness` in `outcomes`."
        ):
            balances, previous = dict.fromkeys(row["outcomes"], 0.0), ""
            for turn in row["turns"]:
                speaker, text = str(turn["speaker"]), turn["text"]
                chances = recogniser.chances(Turn(text, previous))
                balances[speaker], previous = balance_after(balances[speaker], text, chances), text
            pairs += [
                (balances[speaker], LIKING.index(outcome["opponent_likeness"]))
                for speaker, outcome in row["outcomes"].items()
            ]
    if len(pairs) < 3 or min(len(set(column)) for column in zip(*pairs, strict=True)) < 2:
        return {"speakers": len(pairs), "spearman": None, "p": None}
    test = spearmanr(pairs)
    return {"speakers": len(pairs), "spearman": float(test.statistic), "p": float(test.pvalue)}


def print_report(report: Mapping[str, Any]) -> None:
    _print("Scores", report.get("scores", {}))
    for name, effects in report.get("effects", {}).items():
        _print(f"Largest effects: {name}", dict(list(effects.items())[:LARGEST_EFFECTS]))
    _print("Cross-validated kappa, by cues", report.get("ablation", {}))
    _print("Rapport against liking", {"all": report["liking"]} if "liking" in report else {})


def _print(title: str, rows: Mapping[str, Figures]) -> None:
    columns = list(next(iter(rows.values()), ()))
    table = Table("", *columns, title=title, title_justify="left", box=SIMPLE_HEAD, min_width=40)
    for name, figures in rows.items():
        table.add_row(name, *(_cell(column, figures[column]) for column in columns))
    if columns:
        Console(width=100).print(table)


def _cell(column: str, value: float | None) -> str:
    if value is None or isinstance(value, int):
        return "-" if value is None else str(value)
    return f"{value:.2g}" if column == "p" else f"{value:.3f}"


def _ratio(part: int, whole: int) -> float | None:
    return part / whole if whole else None
