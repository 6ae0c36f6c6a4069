"""Tells hints of an emergency from ordinary talk: kernel ridge regression on sentence vectors.

MiniLM is quick, but takes "my breathing is better" for "my breathing is worse". So it only picks
the parts of a turn that are worth a closer look, and MPNet decides.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from sds.nlu.encoder import MINILM, Vectors
from sds.nlu.example_vectors import example_vectors
from sds.nlu.fitting import fitted
from sds.nlu.minilm import ENCODERS
from sds.nlu.mpnet import FORMAT as MPNET

SHARPNESS = 2.5  # how fast an example's influence falls with cosine distance
RIDGE = 0.1
# Far from all examples a regression drifts to their average, which is half an emergency.
NEAR, FAR_PENALTY = 0.6, 2.0


class Classifier:
    """Scores run from about 0, for ordinary talk, to about 1."""

    def __init__(self, examples: Mapping[str, Sequence[str]], ordinary: Sequence[str]) -> None:
        self._kinds = list(examples)
        groups = [*examples.values(), ordinary]
        self._quick = _Regression(MINILM, groups)
        self._close = _Regression(MPNET, groups)

    def glance(self, text: str) -> float:
        return self._quick.judge(text)[0]

    def judge(self, text: str) -> tuple[float, dict[str, float]]:
        """How much a text is like an emergency, and like each kind of one."""
        score, kinds = self._close.judge(text)
        return score, dict(zip(self._kinds, kinds.tolist(), strict=True))


class _Regression:
    def __init__(self, encoder: str, groups: Sequence[Sequence[str]]) -> None:
        """The last group is ordinary talk."""
        encode = ENCODERS[encoder]

        def fit(folder: Path) -> None:
            vectors = example_vectors(encoder, encode, [text for group in groups for text in group])
            targets = np.repeat(np.eye(len(groups)), list(map(len, groups)), axis=0)[:, :-1]
            gram = _kernel(vectors @ vectors.T) + RIDGE * np.eye(len(vectors))
            np.save(folder / "weights.npy", np.linalg.solve(gram, targets).astype(np.float32))
            np.save(folder / "vectors.npy", vectors)

        folder = fitted("emergency-2", (encoder, SHARPNESS, RIDGE, groups), fit)
        self._encode, self._urgent = encode, sum(map(len, groups[:-1]))
        # Mapped, since many conversations never need them.
        self._vectors = np.load(folder / "vectors.npy", mmap_mode="r")
        self._weights = np.load(folder / "weights.npy")

    def judge(self, text: str) -> tuple[float, Vectors]:
        similarities = self._vectors @ self._encode([text])[0]
        kinds = _kernel(similarities) @ self._weights
        shortfall = max(0.0, NEAR - similarities[: self._urgent].max(initial=0))
        return float(kinds.sum() - FAR_PENALTY * shortfall), kinds


def _kernel(similarities: Vectors) -> Vectors:
    return np.asarray(np.exp(SHARPNESS * (similarities - 1)))
