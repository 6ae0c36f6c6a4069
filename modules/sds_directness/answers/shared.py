"""Reads a reply in any language, from its multilingual sentence vector and its question's.

Translations have nearly the same vectors, so what is learnt in one language serves in the others.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from sds import embed
from sds_directness.answers.pretrained import LABELS, Odds
from sds_directness.tensors import read_tensors

Matrix = NDArray[np.float32]
FORMAT = {"sds_directness.shared_answers": "1"}
# The network is too sure of which answer a reply gives, away from what it was taught.
TEMPERATURE = 1.8


class SharedReader:
    """A perceptron with one hidden layer."""

    def __init__(self, path: Path, language: str) -> None:
        stored = read_tensors(path, FORMAT, "sds train answers --shared")
        self._weights = {name: weight.astype(np.float32) for name, weight in stored.items()}
        self._language = language

    def read(self, question: str, reply: str) -> Odds:
        weights = self._weights
        inputs = pair_features(*embed([question, reply], self._language, shared=True))
        hidden = np.maximum(weights["hidden.weight"] @ inputs + weights["hidden.bias"], 0)
        logits = weights["output.weight"] @ hidden + weights["output.bias"]
        other = _softmax(logits)[-1]
        answers = (1 - other) * _softmax(logits[:-1] / TEMPERATURE)
        return dict(zip(LABELS, map(float, [*answers, other]), strict=True))


def _softmax(logits: Matrix) -> Matrix:
    odds = np.exp(logits - logits.max())
    return np.asarray(odds / odds.sum())


def pair_features(question: Matrix, reply: Matrix) -> Matrix:
    """Both, and how they agree and differ (Conneau et al. 2017), scaled to a variance near one."""
    scale = np.float32(question.shape[-1] ** 0.5)
    asked, said = question * scale, reply * scale
    return np.concatenate([asked, said, asked * said, abs(asked - said)], axis=-1)
