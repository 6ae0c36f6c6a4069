"""The outcomes of an experiment as the paper's tables, and as confusion plots."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from sds_style.research.experiments import Experiment, Outcome
from sds_style.research.report import Cell, Table
from sds_style.research.statistics import confusion, measures

PAPER = {
    "classifier": ("Table 11", "Tables 12 to 15", "as Table 20"),
    "selector": ("Table 18", "Tables 19 and 21", "Table 20"),
}


def tables(experiment: Experiment, outcomes: Sequence[Outcome]) -> Iterator[Table]:
    part = experiment.part
    settings, scores, languages = PAPER[part]
    scales = [str(outcome.scale) for outcome in best(outcomes)]
    yield Table(
        f"{part}-settings",
        f"The {part}'s best settings ({settings})",
        ["Task", "Features", "Nodes", "Epochs", "Optimiser", "Output", "Loss"],
        [
            [str(outcome.scale), outcome.features, *outcome.setting]
            for outcome in sorted(outcomes, key=lambda outcome: scales.index(str(outcome.scale)))
            if outcome.setting
        ],
    )
    rows: list[list[Cell]] = []
    for name in dict.fromkeys(outcome.features for outcome in outcomes):
        rows += _rows(
            name, [measures(o.truth, o.predicted) for o in outcomes if o.features == name]
        )
    title = f"The {part} and its baselines ({scores})"
    yield Table(part, title, ["Features", "Measure", *scales], rows)

    rows = []
    spoken = {str(name): experiment.languages == name for name in np.unique(experiment.languages)}
    for name, among in {"Overall": slice(None), **spoken}.items():
        rows += _rows(name, [measures(o.truth[among], o.predicted[among]) for o in best(outcomes)])
    yield Table(
        f"{part}-by-language",
        f"The best {part} by language ({languages})",
        ["Language", "Measure", *scales],
        rows,
        f"Features, by column: {', '.join(outcome.features for outcome in best(outcomes))}.",
    )


def _rows(name: str, columns: Sequence[dict[str, float]]) -> list[list[Cell]]:
    return [[name, measure, *(column[measure] for column in columns)] for measure in columns[0]]


def best(outcomes: Sequence[Outcome]) -> list[Outcome]:
    """For each task, the trained outcome with the highest UAR."""
    return [
        max((o for o in outcomes if o.scale == scale and o.setting), key=lambda o: o.uar)
        for scale in dict.fromkeys(outcome.scale for outcome in outcomes)
    ]


def plot(outcomes: Sequence[Outcome], path: Path) -> None:
    """Confusion matrices, shaded by each row's shares so that rare classes show."""
    figure = Figure(figsize=(4 * len(outcomes), 4.2), layout="constrained")
    for column, outcome in enumerate(outcomes, 1):
        axes = figure.add_subplot(1, len(outcomes), column)
        counts = confusion(outcome.truth, outcome.predicted, outcome.scale.classes)
        shares = counts / counts.sum(axis=1, keepdims=True).clip(1)
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        for (y, x), count in np.ndenumerate(counts):
            colour = "white" if shares[y, x] > 0.6 else "black"
            axes.text(x, y, f"{count}\n{shares[y, x]:.0%}", ha="center", va="center", color=colour)
        classes = [str(number + 1) for number in range(len(counts))]
        axes.set_xticks(range(len(counts)), classes)
        axes.set_yticks(range(len(counts)), classes)
        title = f"{outcome.scale}\n{outcome.features}, UAR {outcome.uar:.3f}"
        axes.set(xlabel="Predicted", ylabel="Rated", title=title)
    figure.savefig(path, dpi=150)
