"""Kernel discriminant analysis: a classifier that needs few examples and one linear solve.

An intent's score is how far a text lies in the direction of that intent's mean, after shrinking
the directions in which examples of one intent differ among themselves. It is about 1 at the mean
and fades to about 0 far from every example. docs/understanding.md says how the settings were found.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

SHARPNESS = 1.5  # how fast an example's influence fades with distance
SHRINKAGE = 0.1  # of the spread within intents, which so few examples estimate poorly
EVENNESS = 1.5  # at 1, intents with very alike examples win too often; at 2, the varied ones do
CONFIDENCE = 16.0  # turns scores into calibrated probabilities
Array = NDArray[Any]


@dataclass(frozen=True)
class Discriminant:
    examples: Array  # a unit vector a row
    labels: Array  # each example's class, from 0 with none left out
    weights: Array
    offsets: Array

    @classmethod
    def fit(cls, groups: list[Array]) -> Self:
        """Learn from each class's vectors."""
        examples = np.concatenate(groups, dtype=np.float32)
        labels = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        members = np.eye(len(groups), dtype=np.float32)[labels]
        means = members / members.sum(axis=0)

        def from_own_mean(rows: Array) -> Array:
            return np.asarray(rows - (means.T @ rows)[labels])

        kernel = _kernel(examples @ examples.T)
        spread = from_own_mean(from_own_mean(kernel).T)
        spread[np.diag_indices_from(spread)] += SHRINKAGE
        targets = means - 1 / len(labels)
        # Woodbury's identity, for the inverse of the spread in the kernel's feature space.
        weights = targets - from_own_mean(np.linalg.solve(spread, from_own_mean(kernel @ targets)))
        scores = kernel @ weights
        lengths = np.sqrt(np.maximum((targets * scores).sum(axis=0), 1e-6))
        scales = lengths**EVENNESS * lengths.mean() ** (2 - EVENNESS)
        return cls(examples, labels, weights / scales, scores.mean(axis=0) / scales)

    def judge(self, vector: Array) -> tuple[Array, float]:
        """Each class's probability, and how well the likeliest fits, from about 0 to 1."""
        similarities = self.examples @ vector
        scores = (_kernel(similarities) @ self.weights - self.offsets).astype(float)
        odds = np.exp(CONFIDENCE * (scores - scores.max()))
        # The score alone would reject a text that lies between two neighbouring classes.
        nearest = similarities[self.labels == scores.argmax()].max()
        return odds / odds.sum(), float(scores.max() + nearest) / 2

    def save(self, path: Path) -> None:
        np.savez(path, **vars(self))

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            return cls(**arrays)


def condensed(groups: list[Array], most: int) -> list[Array]:
    """At most this many vectors in all. The largest groups give way to their clusters' centres."""
    sizes = [len(group) for group in groups]
    if sum(sizes) <= most:
        return groups
    from sklearn.cluster import KMeans

    def centres(group: Array) -> Array:
        found = KMeans(share, random_state=0).fit(group).cluster_centers_
        return np.asarray(found / np.linalg.norm(found, axis=1, keepdims=True))

    share = max((n for n in range(1, max(sizes)) if np.minimum(sizes, n).sum() <= most), default=1)
    return [centres(group) if len(group) > share else group for group in groups]


def _kernel(similarities: Array) -> Array:
    return np.asarray(np.exp(SHARPNESS * (similarities - 1)))
