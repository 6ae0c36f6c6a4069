"""Means and differences between groups, with their 95% confidence intervals."""

from collections.abc import Sequence
from math import isnan, nan, sqrt
from statistics import fmean, variance
from typing import NamedTuple

from scipy import stats


class Estimate(NamedTuple):
    value: float = nan
    low: float = nan
    high: float = nan


class Effect(NamedTuple):
    difference: Estimate
    hedges_g: Estimate = Estimate()
    p: float = nan


def mean(values: Sequence[float]) -> Estimate:
    if len(values) < 2:
        return Estimate(*values)
    return _around(fmean(values), sqrt(variance(values) / len(values)), len(values) - 1)


def effect(group: Sequence[float], reference: Sequence[float]) -> Effect:
    """By Welch's t-test, which lets the groups differ in spread."""
    difference = mean(group).value - mean(reference).value
    m, n = len(group), len(reference)
    if min(m, n) < 2 or not (variance(group) or variance(reference)):
        return Effect(Estimate(difference))
    first, second = variance(group) / m, variance(reference) / n
    error = sqrt(first + second)
    freedom = error**4 / (first**2 / (m - 1) + second**2 / (n - 1))
    pooled = sqrt(((m - 1) * variance(group) + (n - 1) * variance(reference)) / (m + n - 2))
    g = difference / pooled * (1 - 3 / (4 * (m + n) - 9))
    g_error = sqrt(1 / m + 1 / n + g**2 / (2 * (m + n)))
    p = float(2 * stats.t.sf(abs(difference) / error, freedom))
    return Effect(_around(difference, error, freedom), _around(g, g_error, m + n - 2), p)


def holm(p_values: Sequence[float]) -> list[float]:
    """The p-values, corrected for there being several."""
    tested = sorted(p for p in p_values if not isnan(p))
    scaled = [min(1.0, p * (len(tested) - rank)) for rank, p in enumerate(tested)]
    return [p if isnan(p) else max(scaled[: tested.index(p) + 1]) for p in p_values]


def _around(value: float, error: float, freedom: float) -> Estimate:
    margin = float(stats.t.ppf(0.975, freedom)) * error
    return Estimate(value, value - margin, value + margin)
