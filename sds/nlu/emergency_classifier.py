"""Tells hints of an emergency from ordinary talk: kernel ridge regression on sentence vectors.

Far from every example its scores fall to nothing, so the talk of a domain that it has never
seen counts as ordinary.
"""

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
THRESHOLD = 0.55  # an emergency's examples are fitted to 1, and ordinary ones to 0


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
        if any(examples.values()):
            inputs = json.dumps([MINILM, SHARPNESS, RIDGE, counts, texts]).encode()
            name = f"emergency-{FORMAT}-{hashlib.sha256(inputs).hexdigest()[:16]}"
            with np.load(cached(name, fit) / "model.npz") as model:
                self._model = model["vectors"], model["weights"]

    def kind_of(self, texts: Sequence[str]) -> str | None:
        """The kind of emergency in the most alarming of these normalised texts, if any."""
        if not (texts and self._model):
            return None
        vectors, weights = self._model
        scores = _kernel(embed(texts), vectors) @ weights
        worst = scores[scores.sum(axis=1).argmax()]
        return self._kinds[worst.argmax()] if worst.sum() >= THRESHOLD else None


def _kernel(these: Vectors, those: Vectors) -> Vectors:
    similarity: Vectors = np.exp(SHARPNESS * (these @ those.T - 1))
    return similarity
