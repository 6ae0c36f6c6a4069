"""Tells hints of an emergency from ordinary talk: kernel ridge regression on sentence vectors.

The quick encoder is apt to take "my breathing is better" for "my breathing is worse". So where the
language has a finer one, it only picks the parts of a turn that are worth a closer look.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from sds.language import Language
from sds.nlu.encoder import Encoder
from sds.nlu.encoder_settings import settings_of
from sds.nlu.example_vectors import example_vectors
from sds.nlu.fitting import fitted
from sds.nlu.networks import Vectors

SHARPNESS = 2.5  # how fast an example's influence falls with cosine distance
RIDGE = 0.1
# Far from all examples a regression drifts to their average, which is half an emergency.
FAR_PENALTY = 2.0


class Classifier:
    """Scores run from about 0, for ordinary talk, to about 1."""

    def __init__(
        self, examples: Mapping[str, Sequence[str]], ordinary: Sequence[str], language: Language
    ) -> None:
        self._kinds = list(examples)
        settings, groups = settings_of(language), [*examples.values(), ordinary]
        stages = [
            _Regression(Encoder(stage, language), groups, settings.emergencies.near)
            for stage in filter(None, (settings.quick, settings.fine))
        ]
        self._quick, self._close = stages[0], stages[-1]

    def glance(self, text: str) -> float:
        return self._quick.judge(text)[0]

    def judge(self, text: str) -> tuple[float, dict[str, float]]:
        """How much a text is like an emergency, and like each kind of one."""
        score, kinds = self._close.judge(text)
        return score, dict(zip(self._kinds, kinds.tolist(), strict=True))


class _Regression:
    def __init__(self, encoder: Encoder, groups: Sequence[Sequence[str]], near: float) -> None:
        """The last group is ordinary talk."""

        def fit(folder: Path) -> None:
            vectors = example_vectors(encoder, [text for group in groups for text in group])
            targets = np.repeat(np.eye(len(groups)), list(map(len, groups)), axis=0)[:, :-1]
            gram = _kernel(vectors @ vectors.T) + RIDGE * np.eye(len(vectors))
            np.save(folder / "weights.npy", np.linalg.solve(gram, targets).astype(np.float32))
            np.save(folder / "vectors.npy", vectors)

        folder = fitted("emergency-2", (encoder.name, SHARPNESS, RIDGE, groups), fit)
        # Mapped, since many conversations never need them.
        self._vectors = np.load(folder / "vectors.npy", mmap_mode="r")
        self._weights = np.load(folder / "weights.npy")
        self._encode, self._urgent, self._near = encoder, sum(map(len, groups[:-1])), near

    def judge(self, text: str) -> tuple[float, Vectors]:
        similarities = self._vectors @ self._encode([text])[0]
        kinds = _kernel(similarities) @ self._weights
        shortfall = max(0.0, self._near - similarities[: self._urgent].max(initial=0))
        return float(kinds.sum() - FAR_PENALTY * shortfall), kinds


def _kernel(similarities: Vectors) -> Vectors:
    return np.asarray(np.exp(SHARPNESS * (similarities - 1)))
