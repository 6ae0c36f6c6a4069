"""Tells hints of an emergency from ordinary talk: kernel ridge regression on sentence vectors."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np

from sds.nlu.encoder import MINILM, Vectors, embed
from sds.storage import cached

FORMAT = 1
SHARPNESS = 2.5  # how fast an example's influence falls with cosine distance
RIDGE = 0.1


class Classifier:
    def __init__(
        self,
        examples: Mapping[str, Sequence[str]],
        ordinary: Sequence[str],
        normalise: Callable[[str], str],
    ) -> None:
        self._kinds = list(examples)
        texts = [normalise(text) for group in (*examples.values(), ordinary) for text in group]
        counts = [*map(len, examples.values()), len(ordinary)]

        def fit(folder: Path) -> None:
            vectors = embed(texts)
            targets = np.repeat(np.eye(len(counts)), counts, axis=0)[:, :-1]
            gram = _kernel(vectors, vectors) + RIDGE * np.eye(len(texts))
            weights = np.linalg.solve(gram, targets).astype(np.float32)
            np.savez(folder / "model.npz", vectors=vectors, weights=weights)

        self._model: tuple[Vectors, Vectors] | None = None
        if examples:
            inputs = json.dumps([MINILM, SHARPNESS, RIDGE, counts, texts]).encode()
            name = f"emergency-{FORMAT}-{hashlib.sha256(inputs).hexdigest()[:16]}"
            with np.load(cached(name, fit) / "model.npz") as model:
                self._model = model["vectors"], model["weights"]

    def scores(self, text: str) -> dict[str, float]:
        """How much a normalised text is like each kind of emergency, from about 0 to about 1."""
        if not self._model:
            return {}
        vectors, weights = self._model
        scores = (_kernel(embed([text]), vectors) @ weights)[0]
        return dict(zip(self._kinds, scores.tolist(), strict=True))


def _kernel(these: Vectors, those: Vectors) -> Vectors:
    similarity: Vectors = np.exp(SHARPNESS * (these @ those.T - 1))
    return similarity
