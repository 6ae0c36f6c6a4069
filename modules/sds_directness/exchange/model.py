"""The dialogue vector model and the directness estimator, run with numpy."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import save

from sds import embed
from sds_directness.answers.pretrained import word_vectors
from sds_directness.answers.tokens import Tokeniser
from sds_directness.exchange.facts import spoken
from sds_directness.tensors import read_tensors

Matrix = NDArray[np.float32]
FORMAT = {"sds_directness.exchange": "1"}
PARAPHRASE = 0.65  # the cosine of sentence vectors at which two lines start to count as such


@dataclass(frozen=True)
class Model:
    weights: Mapping[str, Matrix]

    def dialogue_vectors(self, lines: Sequence[str]) -> Matrix:
        """Lines that occur in the same surroundings lie close together."""
        return unit(content(lines) @ self.weights["dialogue"])

    def inputs(self, lines: Sequence[str]) -> Matrix:
        """What the estimator sees of each line, among these others. The contrast counts most."""
        return np.hstack([self.dialogue_vectors(lines) / 2, word_sums(lines) / 2, contrasts(lines)])

    def levels(self, lines: Sequence[str], previous: str) -> Matrix:
        """Each line's odds of directness 1, 2 and 3, if it were said after `previous`."""
        weights = self.weights
        driven = self.inputs([*lines, previous]) @ weights["input"] + weights["bias"]
        states = np.tanh(driven[:-1] + np.tanh(driven[-1]) @ weights["recurrent"])
        odds: Matrix = np.exp(states @ weights["output"])
        odds /= odds.sum(axis=1, keepdims=True)
        return odds

    def save(self, path: Path) -> None:
        path.write_bytes(save(dict(self.weights), FORMAT))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(read_tensors(path, FORMAT, "sds train directness"))


def meanings(lines: Sequence[str]) -> Matrix:
    return np.array([_features(line)[0] for line in lines])


def word_sums(lines: Sequence[str]) -> Matrix:
    return np.array([_features(line)[1] for line in lines])


def content(lines: Sequence[str]) -> Matrix:
    """A sentence vector alone hardly tells "it is" from "it isn't"."""
    return np.hstack([meanings(lines), unit(word_sums(lines))])


def contrasts(lines: Sequence[str]) -> Matrix:
    """How each line's words differ from those of its paraphrases. The topic cancels out."""
    vectors, sums = meanings(lines), word_sums(lines)
    shares = np.exp(10 * (vectors @ vectors.T - PARAPHRASE))
    shares[np.equal.outer(lines, lines)] = 0
    shares /= 1 + shares.sum(axis=1, keepdims=True)  # a line with no paraphrase has no contrast
    contrast: Matrix = shares.sum(axis=1, keepdims=True) * sums - shares @ sums
    return contrast


def unit(rows: Matrix) -> Matrix:
    scaled: Matrix = rows / np.linalg.norm(rows, axis=-1, keepdims=True).clip(min=1e-9)
    return scaled


_tokeniser = cache(Tokeniser)


@cache
def _features(line: str) -> tuple[Matrix, Matrix]:
    text = spoken(line)
    ids = _tokeniser().ids(text.lower() or ".")
    return embed([text])[0], unit(word_vectors(ids)).sum(axis=0)
