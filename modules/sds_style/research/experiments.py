"""Cross-validation of the classifier and the selector, and their baselines."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from joblib import Parallel, cpu_count, delayed
from sklearn.model_selection import GroupKFold

from sds import SdsError
from sds_style.features import Lexicon, Matrix, Said, extract
from sds_style.model import Network
from sds_style.research.corpus import Exchange, Scale, Utterance, exchanges, median_label
from sds_style.research.grids import Setting
from sds_style.research.statistics import measures
from sds_style.research.training import Examples, Labels, cross_validate, fit


@dataclass(frozen=True)
class Outcome:
    """Every example's class, as predicted without sight of its dialogue."""

    features: str  # or a baseline's name
    scale: Scale
    truth: Labels
    predicted: Labels
    setting: Setting | None = None

    @property
    def uar(self) -> float:
        return measures(self.truth, self.predicted)["UAR"]


class Experiment:
    """The classifier learns from every act, and the selector from every exchange."""

    def __init__(
        self, part: str, corpus: Sequence[Utterance], lexicon: Lexicon, folds: int, seed: int
    ) -> None:
        self.part, self._lexicon, self._seed = part, lexicon, seed
        self._items: Sequence[Utterance | Exchange] = (
            corpus if part == "classifier" else list(exchanges(corpus))
        )
        self.languages = np.array([item.language for item in self._items])
        dialogues = [item.dialogue for item in self._items]
        if (count := len(set(dialogues))) < folds:
            what = f"{folds} folds need as many dialogues, and the {part} can use only {count}"
            fix = "Lower --folds, or add dialogues in which the system answers the user."
            raise SdsError(what, fix=fix)
        self.folds = np.zeros(len(dialogues), dtype=np.int64)
        splitter = GroupKFold(folds, shuffle=True, random_state=seed)
        for fold, (_, held_out) in enumerate(splitter.split(dialogues, groups=dialogues)):
            self.folds[held_out] = fold
        self._block = cache(self._extract)

    def search(
        self,
        cells: Sequence[tuple[str, Scale]],
        runs: Mapping[Setting, list[int]],
        advance: Callable[[], object],
    ) -> list[Outcome]:
        """For each pair of features and task, the outcome of the setting with the best UAR."""

        def outcomes(features: str, scale: Scale) -> Iterator[Outcome]:
            truth, examples = self._truth(scale), self._examples(features, scale, self.folds)
            for setting, stops in runs.items():
                for epochs, predicted in cross_validate(examples, setting, self._seed, stops):
                    yield Outcome(
                        features, scale, truth, predicted, setting._replace(epochs=epochs)
                    )
                advance()

        # Features are extracted first, so that the threads share them.
        for features, scale in cells:
            self._blocks(features, scale)
        best = delayed(lambda cell: max(outcomes(*cell), key=lambda outcome: outcome.uar))
        return list(Parallel(n_jobs=min(cpu_count(), 4), prefer="threads")(map(best, cells)))

    def fit(self, features: str, scale: Scale, setting: Setting) -> Network:
        return fit(self._examples(features, scale, None), features, setting, self._seed)

    def baselines(self, scale: Scale) -> list[Outcome]:
        truth = self._truth(scale)
        folds = range(self.folds.max() + 1)
        commonest = np.array([np.bincount(truth[self.folds != fold]).argmax() for fold in folds])
        guesses = {"Majority": commonest[self.folds]}
        if turns := [item.user for item in self._items if isinstance(item, Exchange)]:
            guesses["Mimic U5"] = np.array([user[-1].label(scale) for user in turns])
            guesses["Mimic UMd"] = np.array([median_label(user, scale) for user in turns])
        return [Outcome(name, scale, truth, guess) for name, guess in guesses.items()]

    def _truth(self, scale: Scale) -> Labels:
        return np.array([item.label(scale) for item in self._items])

    def _examples(self, features: str, scale: Scale, folds: Labels | None) -> Examples:
        inputs = np.hstack(self._blocks(features, scale))
        return Examples(inputs, self._truth(scale), scale.classes, folds)

    def _blocks(self, features: str, scale: Scale) -> list[Matrix]:
        # The selector sees the user's style in as many classes as it has to choose from.
        classes = scale.classes if self.part == "selector" else 3
        return [self._block(name, classes) for name in features.split("+")]

    def _extract(self, name: str, classes: int) -> Matrix:
        items = [
            item.turn(classes)
            if isinstance(item, Exchange)
            else Said(item.text, item.act, item.language)
            for item in self._items
        ]
        return extract(self.part, name, items, self._lexicon)
