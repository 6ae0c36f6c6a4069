"""L2-regularised logistic regression over the cues of labelled turns."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from numpy.typing import NDArray
from rich.console import Console
from rich.progress import track
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import average_precision_score

from sds_rapport.cues import GROUPS, SIGNALS, STRATEGIES, group_of, meaning, measures, terms
from sds_rapport.recogniser import DISCLOSURE, MEANING, PERSONAL, Recogniser
from sds_rapport.research.corpus import Example

FOLDS = 3
FEWEST = 2 * FOLDS  # dialogues with a strategy, and without it
FREEDOMS = (0.2, 1.0, 5.0)  # the inverse strengths of the penalty that are tried
LEAST_USES, MOST_TERMS = 3, 12_000
# There is one penalty, so the scale of a kind of cue says how freely its weights may grow.
SIGNAL_SCALE, COUNT_SCALE, TERM_SCALE, PREVIOUS_SCALE = 0.5, 0.3, 0.2, 0.3
BUNDLED_WEIGHT = 4.0  # the bundled examples are few, and are what a dialogue system hears
STDERR = Console(stderr=True)

Numbers = NDArray[np.float64]
Flags = NDArray[np.bool_]


@dataclass(frozen=True)
class _Trial:
    """A cross-validation."""

    freedom: float
    logits: Numbers  # of each turn, from a fit that never saw its dialogue
    threshold: float
    precision: float  # averaged over all thresholds


class Design:
    """The turns' cues as a matrix, with the columns in the order of a recogniser's weights."""

    def __init__(self, corpus: Sequence[Example], bundled: Sequence[Example] = ()) -> None:
        self._examples = [*corpus, *bundled]
        self._bundled = np.arange(len(self._examples)) >= len(corpus)
        self._importance = np.where(self._bundled, BUNDLED_WEIGHT, 1)
        self._best: dict[str, _Trial] = {}
        turns = [example.turn for example in self._examples]
        meanings = [meaning(turn) for turn in track(turns, "Reading", console=STDERR)]

        measured = [measures(turn) for turn in turns]
        self._measures = sorted({name for found in measured for name in found})
        values = np.array([[m.get(name, np.nan) for name in self._measures] for m in measured])
        self._means = np.nanmean(values, axis=0)
        dense = np.hstack([meanings, np.nan_to_num(values - self._means)])

        used = [terms(turn) for turn in turns]
        counts = Counter(sorted(term for found in used for term in found))
        common = {term: 1 for term, n in counts.most_common(MOST_TERMS) if n >= LEAST_USES}
        vectoriser = DictVectorizer().fit([common or {"": 1}])
        self._terms = list(vectoriser.feature_names_)
        present = vectoriser.transform([dict.fromkeys(found, 1) for found in used])

        named = map(group_of, self._measures + self._terms)
        self._groups = np.array([*["verbal"] * MEANING, *named])
        # Signals come in any unit. Counts do not, and a rare category is not to be blown up.
        standard = SIGNAL_SCALE / np.nanstd(values, axis=0).clip(min=1e-3)
        scales = np.where(np.isin(self._measures, SIGNALS), standard, COUNT_SCALE)
        self._scale = np.concatenate([[1] * MEANING, scales, [TERM_SCALE] * len(self._terms)])
        self._scale[self._groups == "previous"] *= PREVIOUS_SCALE
        cues = sparse.hstack([sparse.csr_array(dense), present], "csr")
        self._matrix = cues @ sparse.diags_array(self._scale)

    @property
    def groups(self) -> list[str]:
        return [group for group in GROUPS if group in self._groups]

    def learnable(self) -> list[str]:
        """The strategies with enough labels."""

        def dialogues(strategy: str, *, label: bool) -> int:
            return len({e.dialogue for e in self._examples if e.labels.get(strategy) is label})

        return [
            name
            for name in STRATEGIES
            if min(dialogues(name, label=True), dialogues(name, label=False)) >= FEWEST
        ]

    def held_out(self, strategy: str, groups: Collection[str] = GROUPS) -> tuple[Flags, Flags]:
        """The corpus's labels, and what cross-validation found with these groups of cues.

        If the corpus has no label for the strategy, they are those of the bundled examples.
        """
        found = np.ones(len(self._examples), dtype=bool)
        for name in self._regressions(strategy):
            trial = self._tuned(name)
            if not set(self.groups) <= set(groups):
                trial = self._cross_validate(name, trial.freedom, groups)
            found &= trial.logits >= trial.threshold
        judged = np.array([strategy in example.labels for example in self._examples])
        if (judged & ~self._bundled).any():
            judged &= ~self._bundled
        return self._uses(strategy)[judged], found[judged]

    def recogniser(self) -> Recogniser:
        strategies = [name for each in self.learnable() for name in self._regressions(each)]
        columns = []
        for strategy in track(strategies, "Training", console=STDERR):
            trial = self._tuned(strategy)
            fitted = self._fit(self._matrix, strategy, self._usable(strategy), trial.freedom)
            bias = fitted.intercept_[0] - trial.threshold
            columns.append([bias, *(fitted.coef_[0] * self._scale)])
        means = dict(zip(self._measures, self._means.round(5).tolist(), strict=True))
        return Recogniser(strategies, means, self._terms, np.array(columns, dtype=np.float32).T)

    def _regressions(self, strategy: str) -> list[str]:
        practical = np.sum(self._usable(PERSONAL) & ~self._uses(PERSONAL))
        return (
            [strategy, PERSONAL] if strategy == DISCLOSURE and practical >= FEWEST else [strategy]
        )

    def _uses(self, strategy: str) -> Flags:
        label = DISCLOSURE if strategy == PERSONAL else strategy
        return np.array([example.labels.get(label, False) for example in self._examples])

    def _usable(self, strategy: str) -> Flags:
        known: Flags = np.array([strategy in (*e.labels, *e.absent) for e in self._examples])
        return self._uses(strategy) | known

    def _folds(self, strategy: str) -> NDArray[np.intp]:
        """Whole dialogues are dealt out in turn, first those with the strategy, then without."""
        kinds = (self._uses(strategy), self._usable(strategy), np.ones(len(self._examples)))
        dealt = dict.fromkeys(e.dialogue for kind in kinds for e in compress(self._examples, kind))
        places = {dialogue: place for place, dialogue in enumerate(dealt)}
        return np.array([places[example.dialogue] % FOLDS for example in self._examples])

    def _tuned(self, strategy: str) -> _Trial:
        if strategy not in self._best:
            trials = (self._cross_validate(strategy, freedom, GROUPS) for freedom in FREEDOMS)
            self._best[strategy] = max(trials, key=lambda trial: trial.precision)
        return self._best[strategy]

    def _cross_validate(self, strategy: str, freedom: float, groups: Collection[str]) -> _Trial:
        matrix = self._matrix[:, np.flatnonzero(np.isin(self._groups, list(groups)))]
        rows, folds = self._usable(strategy), self._folds(strategy)
        used, importance = self._uses(strategy)[rows], self._importance[rows]
        logits = np.zeros(len(self._examples))
        for test in (folds == fold for fold in range(FOLDS)):
            fitted = self._fit(matrix, strategy, rows & ~test, freedom)
            logits[test] = fitted.decision_function(matrix[test])
        precision = average_precision_score(used, logits[rows], sample_weight=importance)
        return _Trial(freedom, logits, _threshold(logits[rows], used), precision)

    def _fit(
        self, matrix: sparse.csr_array, strategy: str, rows: Flags, freedom: float
    ) -> LogisticRegression:
        used = self._uses(strategy)[rows]
        # Halfway to balanced, so that a rare strategy is heard but not learnt by rote.
        rarity = np.where(used, np.sqrt((1 - used.mean()) / used.mean()), 1)
        model = LogisticRegression(C=freedom, max_iter=500)
        return model.fit(matrix[rows], used, sample_weight=rarity * self._importance[rows])


def _threshold(logits: Numbers, used: Flags) -> float:
    """The middle of the thresholds at which Cohen's kappa is about its best."""
    order = np.argsort(-logits)
    called, hits = np.arange(1, len(used) + 1) / len(used), np.cumsum(used[order]) / len(used)
    true = hits[-1]
    kappa = 2 * (hits - called * true) / (called + true - 2 * called * true)
    near = np.flatnonzero(kappa >= kappa.max() - 0.01)
    return float(logits[order][[near[0], min(near[-1] + 1, len(order) - 1)]].mean())
