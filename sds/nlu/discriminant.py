"""Kernel discriminant analysis: a classifier that needs few examples and one linear solve.

An intent's score is how far a text lies in the direction of that intent's mean, after shrinking
the directions in which examples of one intent differ among themselves. It is about 1 at the mean
and fades to about 0 far from every example. docs/understanding.md says how the settings were found.
"""

from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

SHARPNESS = 1.5  # how fast an example's influence fades with distance
SHRINKAGE = 0.1  # of the spread within intents, which so few examples estimate poorly
EVENNESS = 1.5  # at 1, intents with very alike examples win too often; at 2, the varied ones do
CONFIDENCE = 16.0  # turns scores into calibrated probabilities
MOST_LANDMARKS = 3000  # bounds the memory, and the time that a turn takes
JITTER = 1e-3  # lets landmarks that are all but equal be factorised in 32 bits
ROWS_AT_ONCE = 2000
Array = NDArray[Any]


@dataclass(frozen=True)
class Discriminant:
    landmarks: Array  # a unit vector a row: the examples or, of very many, their clusters' centres
    labels: Array  # each landmark's class, from 0 with none left out
    weights: Array
    offsets: Array

    @classmethod
    def fit(cls, groups: list[Array]) -> Self:
        """Learn from each class's vectors."""
        few = sum(map(len, groups)) <= MOST_LANDMARKS
        kept = groups if few else _condensed(groups)
        landmarks = np.concatenate(kept, dtype=np.float32)
        labels = np.repeat(np.arange(len(kept)), [len(group) for group in kept])
        solution = _exactly(landmarks, labels) if few else _through_landmarks(groups, landmarks)
        weights, offsets, squares = solution
        lengths = np.sqrt(np.maximum(squares, 1e-6))
        scales = lengths**EVENNESS * lengths.mean() ** (2 - EVENNESS)
        return cls(landmarks, labels, weights / scales, offsets / scales)

    def judge(self, vectors: Array) -> tuple[Array, Array]:
        """For each row, each class's probability, and how well the likeliest fits, from 0 to 1."""
        similarities = np.array([self.landmarks @ vector for vector in vectors])
        scores = np.array([row @ self.weights for row in _kernel(similarities)], float)
        scores -= self.offsets
        odds = np.exp(CONFIDENCE * (scores - scores.max(axis=1, keepdims=True)))
        # The score alone would reject a text that lies between two neighbouring classes.
        own = self.labels == scores.argmax(axis=1, keepdims=True)
        nearest = similarities.max(axis=1, where=own, initial=-1)
        return odds / odds.sum(axis=1, keepdims=True), (scores.max(axis=1) + nearest) / 2

    def save(self, folder: Path) -> None:
        for name, array in vars(self).items():
            np.save(folder / f"{name}.npy", array)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Mapped, which takes no time."""
        paths = (folder / f"{field.name}.npy" for field in fields(cls))
        return cls(*(np.asarray(np.load(path, mmap_mode="r")) for path in paths))


def _exactly(examples: Array, labels: Array) -> tuple[Array, Array, Array]:
    """The weights, each class's mean score over all examples, and its own mean's lead over that."""
    members = np.eye(labels.max() + 1, dtype=np.float32)[labels]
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
    return weights, scores.mean(axis=0), (targets * scores).sum(axis=0)


def _through_landmarks(groups: list[Array], landmarks: Array) -> tuple[Array, Array, Array]:
    """The same from every example, but within the span of the landmarks (Nyström's method)."""
    from scipy.linalg import cholesky, solve, solve_triangular

    identity = np.eye(len(landmarks), dtype=np.float32)
    root = cholesky(_kernel(landmarks @ landmarks.T) + JITTER * identity, lower=True)
    examples, sizes = np.concatenate(groups, dtype=np.float32), np.array([*map(len, groups)])
    labels = np.repeat(np.arange(len(groups)), sizes)
    features = np.empty((len(examples), len(landmarks)), np.float32)
    for start in range(0, len(examples), ROWS_AT_ONCE):
        some = slice(start, start + ROWS_AT_ONCE)
        features[some] = solve_triangular(root, _kernel(landmarks @ examples[some].T), lower=True).T
    centre = features.mean(axis=0)
    means = np.array([features[labels == label].mean(axis=0) for label in range(len(groups))])
    for rows, mean in zip(np.split(features, sizes.cumsum()[:-1]), means, strict=True):
        rows -= mean
    spread, targets = features.T @ features + SHRINKAGE * identity, (means - centre).T
    directions = SHRINKAGE * solve(spread, targets, assume_a="pos")
    weights = solve_triangular(root.T, directions)
    return weights, centre @ directions, (targets * directions).sum(axis=0)


def _condensed(groups: list[Array]) -> list[Array]:
    """At most `MOST_LANDMARKS` vectors. The largest groups give way to their clusters' centres."""
    from sklearn.cluster import KMeans

    def centres(group: Array) -> Array:
        found = KMeans(share, random_state=0).fit(group).cluster_centers_
        return np.asarray(found / np.linalg.norm(found, axis=1, keepdims=True))

    sizes = [len(group) for group in groups]
    shares = (n for n in range(1, max(sizes)) if np.minimum(sizes, n).sum() <= MOST_LANDMARKS)
    share = max(shares, default=1)
    return [centres(group) if len(group) > share else group for group in groups]


def _kernel(similarities: Array) -> Array:
    return np.asarray(np.exp(SHARPNESS * (similarities - 1)))
