"""What a corpus is like: the paper's Tables 5 to 9 and 16."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import isnan, nan
from statistics import fmean
from typing import TypeVar

from sds_style.model import DIMENSIONS
from sds_style.research.corpus import SCALES, Exchange, Scale, Utterance, exchanges, median_label
from sds_style.research.report import Cell, Table, show
from sds_style.research.statistics import RHO, icc, kappa, spearman

Item = TypeVar("Item", Utterance, Exchange)
STARS = "* p < 0.01, ** p < 0.05, as in the paper."


def analyse(corpus: Sequence[Utterance]) -> Iterator[Table]:
    turns = list(exchanges(corpus))
    yield _sizes(corpus)
    yield _distribution("classes", "Median scores of the acts (Table 6)", corpus, 5)
    yield _agreement(corpus)
    yield Table(
        "correlation",
        f"User and system style, Spearman's {RHO} (Table 8)",
        ["", *map(str, SCALES)],
        [
            [f"{user}/{system}", *(_correlation(turns, user, system, scale) for scale in SCALES)]
            for user in ("U5", "UMd")
            for system in ("S1", "SMd")
        ],
        f"U5: the user's last act. S1: the system's first. Md: the turn's median. {STARS}",
    )
    yield Table(
        "correlation-by-language",
        "U5 and SMd by language (Table 9)",
        ["Language", *map(str, SCALES)],
        [
            [language, *(_correlation(spoken, "U5", "SMd", scale) for scale in SCALES)]
            for language, spoken in _by_language(turns).items()
        ],
        STARS,
    )
    yield _distribution("turn-classes", "Classes of the system's turns (Table 16)", turns, 3)


def _by_language(items: Sequence[Item]) -> Mapping[str, Sequence[Item]]:
    languages = sorted({item.language for item in items})
    parts = {name: [item for item in items if item.language == name] for name in languages}
    return {**parts, "Overall": items}


def _sizes(corpus: Sequence[Utterance]) -> Table:
    rows: list[list[Cell]] = []
    for language, acts in _by_language(corpus).items():
        dialogues = len({act.dialogue for act in acts})
        rows.append([language, dialogues, len(acts), f"{len(acts) / dialogues:.2f}"])
    header = ["Language", "Dialogues", "Acts", "Acts per dialogue"]
    return Table("languages", "Languages (Table 5)", header, rows)


def _distribution(name: str, title: str, items: Sequence[Item], classes: int) -> Table:
    rows: list[list[Cell]] = []
    scores: range = range(1, classes + 1)
    for dimension in DIMENSIONS:
        for language, spoken in _by_language(items).items():
            labels: list[int] = [item.label(Scale(dimension, classes)) for item in spoken]
            rows.append([dimension.capitalize(), language, *map(labels.count, scores)])
    return Table(name, title, ["Dimension", "Language", *map(str, scores)], rows)


def _agreement(corpus: Sequence[Utterance]) -> Table:
    rows: list[list[Cell]] = []
    for scale in SCALES:
        ratings = [act.ratings[scale.dimension] for act in corpus]
        raters = sorted({rater for rating in ratings for rater in rating})
        pairs = []
        for pair in combinations(raters, 2):
            if both := _rated_by(pair, ratings, scale):
                first, second = zip(*both, strict=True)
                pairs.append((kappa(first, second), spearman(first, second)[0]))
                rows.append([str(scale), "/".join(pair), len(both), *pairs[-1], ""])
        if pairs:
            complete = _rated_by(raters, ratings, scale)
            averages = [_average(values) for values in zip(*pairs, strict=True)]
            rows.append([str(scale), "Average", len(complete), *averages, icc(complete)])
    note = "ICC(2,k), over the acts that every rater scored." if rows else "No act has two raters."
    header = ["Scale", "Raters", "Acts", "κ", RHO, "ICC"]
    return Table("agreement", "Agreement between raters (Table 7)", header, rows, note)


def _rated_by(
    raters: Sequence[str], ratings: Sequence[Mapping[str, int]], scale: Scale
) -> list[list[int]]:
    return [
        [min(rating[rater], scale.classes) for rater in raters]
        for rating in ratings
        if rating.keys() >= set(raters)
    ]


def _average(values: Sequence[float]) -> float:
    return fmean([value for value in values if not isnan(value)] or [nan])


def _correlation(turns: Sequence[Exchange], user: str, system: str, scale: Scale) -> str:
    rho, p = spearman(
        [median_label(turn.user[-1:] if user == "U5" else turn.user, scale) for turn in turns],
        [median_label(turn.system[:1] if system == "S1" else turn.system, scale) for turn in turns],
    )
    return show(rho) + ("*" if p < 0.01 else "**" if p < 0.05 else "")
