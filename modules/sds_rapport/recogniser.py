"""One logistic regression for each strategy, and the file that holds them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from sds import SdsError
from sds_rapport.cues import HERE, VOCAL, Turn, meaning, measures, terms

SHIPPED = HERE / "en" / "strategies.safetensors"
FORMAT = "sds-rapport-1"
MEANING = 384  # the length of a sentence vector
# "I need a train" has every mark of a disclosure, and one regression that learns otherwise gets
# worse at the rest. So a disclosure must also pass a fifth, which tells it from practical talk.
PERSONAL, DISCLOSURE = "personal", "self_disclosure"


@dataclass(frozen=True)
class Recogniser:
    strategies: Sequence[str]
    means: Mapping[str, float]  # of each measure, which is what one not observed is taken for
    terms: Sequence[str]
    # A column for each strategy. The rows: the bias, the meaning, the measures, the terms.
    weights: NDArray[np.float32]

    def chances(self, turn: Turn) -> dict[str, float]:
        """For each strategy, a score from 0 to 1. Training puts the threshold at one half."""
        found = measures(turn)
        centred = [found.get(name, mean) - mean for name, mean in self.means.items()]
        dense = np.concatenate([[1], meaning(turn), centred])
        rows = sorted(self._rows[term] for term in terms(turn) if term in self._rows)
        logits = dense @ self.weights[: len(dense)] + self.weights[rows].sum(axis=0)
        chances = dict(zip(self.strategies, (0.5 + np.tanh(logits / 2) / 2).tolist(), strict=True))
        if PERSONAL in chances:
            chances[DISCLOSURE] = min(chances[DISCLOSURE], chances.pop(PERSONAL))
        return chances

    @cached_property
    def listens(self) -> bool:
        """Whether it was trained with audio."""
        return any(cue in self.means for cue in VOCAL)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {term: row for row, term in enumerate(self.terms, 1 + MEANING + len(self.means))}

    def save(self, path: Path) -> None:
        names = {"strategies": self.strategies, "means": self.means, "terms": self.terms}
        described = {FORMAT: json.dumps(names, separators=(",", ":"))}
        path.write_bytes(save({"weights": np.ascontiguousarray(self.weights)}, described))

    @classmethod
    def load(cls, path: Path) -> "Recogniser":
        try:
            with safe_open(path, "np") as file:
                loaded = cls(
                    **json.loads(file.metadata()[FORMAT]), weights=file.get_tensor("weights")
                )
            rows = 1 + MEANING + len(loaded.means) + len(loaded.terms)
            if loaded.weights.shape != (rows, len(loaded.strategies)):
                raise ValueError("its weights do not match its cues")
        except (OSError, SafetensorError, KeyError, TypeError, ValueError) as error:
            fix = "Give a file that `sds train rapport` wrote."
            raise SdsError(f"cannot read the model ({error})", where=path, fix=fix) from error
        return loaded
