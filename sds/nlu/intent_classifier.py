"""One stage of the default engine: ranks intents by a text's vectors."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sds.nlu import Interpretation
from sds.nlu.discriminant import Array, Discriminant
from sds.nlu.encoder import Encoder
from sds.nlu.encoder_settings import Stage
from sds.nlu.example_vectors import example_vectors
from sds.nlu.fitting import fitted
from sds.nlu.lessons import is_out_of_scope
from sds.nlu.letters import letter_vectors, rarities

MODEL = "intents-6"  # change the version with what is stored under it


class Verdict(NamedTuple):
    reading: Interpretation
    fit: float

    @property
    def intent(self) -> str:
        return self.reading.ranking[0][0]


class IntentClassifier:
    def __init__(
        self, texts: Mapping[str, list[str]], stage: Stage, shares: Mapping[Encoder, float]
    ) -> None:
        """`texts` are each intent's examples; `shares`, each encoder's part in a similarity."""
        self._stage, self._shares = stage, shares
        self._taught = [intent for intent in texts if texts[intent]]
        self._untaught = tuple((intent, 0.0) for intent in texts if not texts[intent])
        groups = [texts[intent] for intent in self._taught]
        inputs = [(encoder.name, share) for encoder, share in shares.items()], stage.letters, groups
        folder = fitted(MODEL, inputs, partial(self._fit, groups))
        self._discriminant = Discriminant.load(folder)
        self._rarity = np.load(folder / "rarity.npy")

    def judge(self, texts: Sequence[str]) -> dict[str, Verdict]:
        if not texts:
            return {}
        vectors = self._joined([encode(texts) for encode in self._shares], texts)
        verdicts = {}
        for text, probabilities, fit in zip(texts, *self._discriminant.judge(vectors), strict=True):
            pairs = zip(self._taught, probabilities.tolist(), strict=True)
            ranking = (*sorted(pairs, key=lambda pair: -pair[1]), *self._untaught)
            fits = bool(text and fit >= self._stage.least_fit)
            fits &= not is_out_of_scope(ranking[0][0])
            verdicts[text] = Verdict(Interpretation(ranking, fits), float(fit))
        return verdicts

    def _joined(self, meanings: Sequence[Array], texts: Sequence[str]) -> Array:
        letters, shares = self._stage.letters, self._shares.values()
        parts = [m * (s * (1 - letters)) ** 0.5 for m, s in zip(meanings, shares, strict=True)]
        if letters:
            parts.append(letter_vectors(texts, self._rarity) * letters**0.5)
        return np.hstack(parts)

    def _fit(self, groups: list[list[str]], folder: Path) -> None:
        texts = [text for group in groups for text in group]
        self._rarity = rarities(texts) if self._stage.letters else np.empty(0, np.float32)
        vectors = self._joined([example_vectors(encoder, texts) for encoder in self._shares], texts)
        by_intent = np.split(vectors, np.cumsum([*map(len, groups)])[:-1])
        Discriminant.fit(by_intent).save(folder)
        np.save(folder / "rarity.npy", self._rarity)
