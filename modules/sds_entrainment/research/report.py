"""The experiments' results as tables and plots."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table
from rich.text import Text

from sds_entrainment.research.experiments import SEGMENTS, WINDOWS

Results = Mapping[str, Mapping[str, Any]]  # by feature set
PARTS = range(1, SEGMENTS + 1)


def print_tables(results: Results) -> None:
    def show(title: str, columns: Iterable[object], rows: Iterable[Sequence[Any]]) -> None:
        heads = (Text(str(column)) for column in ("Feature set", *columns))
        table = Table(title=title, title_justify="left", box=SIMPLE_HEAD)
        for head in heads:
            table.add_column(head)
        for name, row in zip(results, rows, strict=True):
            table.add_row(name, *map(_cell, row))
        Console().print(table)

    sets = list(results.values())
    tested = ([r["original"], r["shuffled"], r["t"], r["p"] and f"{r['p']:.2g}"] for r in sets)
    show("Original against shuffled order", ("Original", "Shuffled", "t", "p"), tested)
    show("By who adapts", sets[0]["by_speaker"], ([*r["by_speaker"].values()] for r in sets))
    show("By segment of the dialogue", PARTS, (r["by_segment"] for r in sets))
    for order in ("original", "shuffled"):
        show(f"By window, in {order} order", WINDOWS, (r["by_window"][order] for r in sets))


def save_plots(results: Results, folder: Path) -> None:
    from matplotlib.figure import Figure

    def numbers(values: Iterable[float | None]) -> list[float]:
        return [float("nan") if value is None else value for value in values]

    def bars(file: str, series: Mapping[str, Iterable[float | None]]) -> None:
        figure = Figure((7, 5), layout="constrained")
        axes, height = figure.subplots(), 0.8 / len(series)
        for index, (label, values) in enumerate(series.items()):
            places = [row + height * (index + 0.5) - 0.4 for row in range(len(results))]
            axes.barh(places, numbers(values), height, label=label.replace("$", r"\$"))
        axes.set_yticks(range(len(results)), list(results))
        axes.set_xlabel("Dialog Adaptation Score")
        axes.invert_yaxis()
        axes.legend()
        figure.savefig(folder / file)

    def lines(file: str, key: str, along: str, steps: Sequence[int]) -> None:
        figure = Figure((12, 8), layout="constrained")
        for place, (name, result) in enumerate(results.items(), 1):
            axes = figure.add_subplot(3, 4, place, title=name, xlabel=along, xticks=steps)
            for label, values in result[key].items():
                axes.plot(steps, numbers(values), "o-", label=label.replace("$", r"\$"))
        figure.legend(*axes.get_legend_handles_labels(), loc="lower right")
        figure.supylabel("Dialog Adaptation Score")
        figure.savefig(folder / file)

    sets = list(results.values())
    bars("order.png", {order: [r[order] for r in sets] for order in ("original", "shuffled")})
    bars("sets.png", {who: [r["by_speaker"][who] for r in sets] for who in sets[0]["by_speaker"]})
    lines("segments.png", "by_speaker_and_segment", "Segment", PARTS)
    lines("windows.png", "by_window", "Window", WINDOWS)


def _cell(value: float | str | None) -> str:
    return "-" if value is None else value if isinstance(value, str) else f"{value:.3f}"
