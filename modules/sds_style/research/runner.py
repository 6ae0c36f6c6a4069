"""What `sds eval style` and `sds train style` do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import torch
from rich.console import Console
from rich.progress import Progress

from sds import SdsError, suggest
from sds_style.features import FEATURES, Lexicon
from sds_style.model import Model
from sds_style.research import results
from sds_style.research.corpus import TASKS, Scale, Utterance
from sds_style.research.experiments import Experiment, Outcome
from sds_style.research.grids import Search, runs


@dataclass(frozen=True)
class Plan:
    features: Mapping[str, Sequence[str]]  # the combinations to compare, for each part
    search: Search
    samples: int
    folds: int
    seed: int
    report: Path | None

    def __post_init__(self) -> None:
        for part, combinations in self.features.items():
            for name in "+".join(combinations).split("+"):
                if name not in FEATURES[part]:
                    fix = suggest(name, FEATURES[part])
                    raise SdsError(f"unknown feature set '{name}'", where=f"--{part}", fix=fix)


def evaluate(
    corpus: Sequence[Utterance], lexicon: Lexicon, plan: Plan, tasks: Sequence[Scale] = TASKS
) -> Iterator[tuple[Experiment, list[Outcome]]]:
    """Search, print and save each part's results; give its best outcome for each task."""
    torch.set_num_threads(1)  # sums, and so results, would vary with the number of cores
    experiments = [Experiment(p, corpus, lexicon, plan.folds, plan.seed) for p in plan.features]
    for experiment in experiments:
        part = experiment.part
        settings = runs(part, plan.search, plan.samples, plan.seed)
        cells = [(features, scale) for features in plan.features[part] for scale in tasks]
        with Progress(console=Console(stderr=True)) as progress:
            bar = progress.add_task(part.capitalize(), total=len(cells) * len(settings))
            advance = partial(progress.advance, bar)
            outcomes = experiment.search(cells, settings, advance)
        outcomes += [outcome for scale in tasks for outcome in experiment.baselines(scale)]
        for table in results.tables(experiment, outcomes):
            table.print()
            if plan.report:
                table.save(plan.report)
        if plan.report:
            results.plot(results.best(outcomes), plan.report / f"{part}-confusion.png")
        yield experiment, results.best(outcomes)


def train(corpus: Sequence[Utterance], lexicon: Lexicon, plan: Plan) -> Model:
    """The best network for each three-class task, trained again on the whole corpus."""
    tasks = [scale for scale in TASKS if scale.classes == 3]
    networks = {
        f"{experiment.part}.{best.scale.dimension}": experiment.fit(
            best.features, best.scale, best.setting
        )
        for experiment, outcomes in evaluate(corpus, lexicon, plan, tasks)
        for best in outcomes
        if best.setting
    }
    # A model that others are given should not list words of a private corpus for nothing.
    used = "+".join(n.features for name, n in networks.items() if "classifier" in name).split("+")
    if "UB" not in used:
        lexicon = replace(lexicon, bigrams=(), unigrams=lexicon.unigrams if "U" in used else ())
    return Model(lexicon, networks)
