"""The paper's measures. A measure that the data leaves undefined is NaN."""

from math import nan

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.stats import spearmanr

RHO = "\N{GREEK SMALL LETTER RHO}"


def confusion(truth: ArrayLike, predicted: ArrayLike, classes: int) -> NDArray[np.int64]:
    """Counts, with a row for each true class and a column for each predicted one."""
    cells = (np.asarray(truth) - 1) * classes + np.asarray(predicted) - 1
    return np.bincount(cells, minlength=classes**2).reshape(classes, classes)


def kappa(first: ArrayLike, second: ArrayLike) -> float:
    """Cohen's kappa, unweighted, for scores from 1 to 5."""
    counts = confusion(first, second, 5)
    total = counts.sum()
    chance = counts.sum(0) @ counts.sum(1)
    return (
        float((counts.trace() * total - chance) / (total**2 - chance)) if chance < total**2 else nan
    )


def spearman(first: ArrayLike, second: ArrayLike) -> tuple[float, float]:
    """Rho and its two-sided p-value."""
    if min(len(np.unique(first)), len(np.unique(second))) < 2:
        return nan, nan
    rho, p = spearmanr(first, second)
    return float(rho), float(p)


def icc(ratings: ArrayLike) -> float:
    """ICC(2,k) of Shrout and Fleiss: how reliable the raters' average is. A row for each act."""
    scores = np.asarray(ratings, dtype=float)
    if len(scores) < 2:
        return nan
    acts, raters = scores.shape
    by_act, by_rater = scores.mean(1, keepdims=True), scores.mean(0, keepdims=True)
    between_acts = raters * by_act.var(ddof=1)
    between_raters = acts * by_rater.var(ddof=1)
    error = ((scores - by_act - by_rater + scores.mean()) ** 2).sum() / (acts - 1) / (raters - 1)
    spread = between_acts + (between_raters - error) / acts
    return float((between_acts - error) / spread) if spread else nan


def measures(truth: ArrayLike, predicted: ArrayLike) -> dict[str, float]:
    """UAR averages over the classes that occur, and F1 over those that occur or are predicted."""
    counts = confusion(truth, predicted, 5)
    right, true, said = counts.diagonal(), counts.sum(1), counts.sum(0)
    either = true + said
    return {
        "UAR": float(np.mean(right[true > 0] / true[true > 0])),
        "ACC": float(right.sum() / true.sum()),
        "F1": float(np.mean(2 * right[either > 0] / either[either > 0])),
        "κ": kappa(truth, predicted),
        RHO: spearman(truth, predicted)[0],
    }
