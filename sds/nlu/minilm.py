"""The default engine: a classifier over sentence vectors, fitted when the domain loads."""

from collections.abc import Sequence

import numpy as np

from sds.domain.model import Domain
from sds.nlu import Interpretation
from sds.nlu.encoder import embed

LEAST_SIMILARITY = 0.45


class MiniLM:
    def __init__(self, domain: Domain) -> None:
        import hashlib

        from sds.storage import cached

        self._intents = list(domain.intents)
        texts = [_plain(e.text) for examples in domain.intents.values() for e in examples]
        labels = [i for i, examples in enumerate(domain.intents.values()) for _ in examples]

        def fit(folder):  # type: ignore[no-untyped-def]
            x = embed(texts)
            kernel = np.exp(2 * (x @ x.T - 1)) + 0.1 * np.eye(len(x))
            weights = np.linalg.solve(kernel, np.eye(len(self._intents))[labels])
            np.savez(folder / "model.npz", x=x, weights=weights)

        digest = hashlib.sha256(repr((texts, labels)).encode()).hexdigest()[:24]
        arrays = np.load(cached(f"intents/0-{digest}", fit) / "model.npz")
        self._x, self._weights = arrays["x"], arrays["weights"]

    def interpret(self, texts: Sequence[str]) -> list[Interpretation]:
        return [self._read(text) for text in texts]

    def _read(self, text: str) -> Interpretation:
        similar = self._x @ embed([_plain(text)])[0]
        odds = np.exp(12 * np.exp(2 * (similar - 1)) @ self._weights)
        ranking = tuple((self._intents[i], float(odds[i] / odds.sum())) for i in np.argsort(-odds))
        fits = bool(similar.max() > LEAST_SIMILARITY) and ranking[0][0] != "out_of_scope"
        return Interpretation(ranking, fits)


def _plain(text: str) -> str:
    return text.lower().strip(" .!?")
