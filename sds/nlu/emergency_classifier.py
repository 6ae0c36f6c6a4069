"""Tells hints of an emergency from ordinary talk: kernel ridge regression on sentence vectors.

The quick encoder is apt to take "my breathing is better" for "my breathing is worse". So where the
language has a finer one, it only picks the parts of a turn that are worth a closer look.
"""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from sds.language import Language
from sds.nlu.encoder import Encoder
from sds.nlu.encoder_settings import Stage, settings_of
from sds.nlu.example_vectors import example_vectors
from sds.nlu.fitting import fitted
from sds.nlu.lessons import plain
from sds.nlu.networks import Vectors

SHARPNESS = 2.5  # how fast an example's influence falls with cosine distance
RIDGE = 0.1
# Far from all examples a regression drifts to their average, which is half an emergency.
FAR_PENALTY = 2.0
SUSPECT, CLOSER_LOOKS = 0.05, 3  # which parts get more than a glance, and how many at most
GLANCE_SHARE = 0.1
ORDINARY = ""  # the kind of the examples that are no emergency
Examples = Mapping[Language, Mapping[str, Sequence[str]]]  # by language, then by kind
log = logging.getLogger(__name__)


class Usual(NamedTuple):
    """What is said in the domain, as more ordinary talk."""

    texts: Sequence[str]
    is_urgent: Callable[[str], object]  # a domain may have its own intent for an emergency


class Verdict(NamedTuple):
    score: float  # from about 0, for ordinary talk, to about 1
    text: str
    kinds: dict[str, float]  # how much it is like each


class Classifier:
    def __init__(self, examples: Examples, language: Language, usual: Usual) -> None:
        settings = settings_of(language)
        stages = [
            _Regression(stage, language, examples, usual)
            for stage in filter(None, (settings.quick, settings.fine))
        ]
        self._quick, self._close = stages[0], stages[-1]

    def suspects(self, parts: Sequence[str]) -> Iterator[Verdict]:
        """The parts of a turn that are most like an emergency, as a close look finds them."""
        glances = sorted(self._quick.judge(parts), key=lambda glance: -glance.score)
        for glance in glances[:CLOSER_LOOKS]:
            if glance.score >= SUSPECT:
                close = (
                    glance if self._close is self._quick else self._close.judge([glance.text])[0]
                )
                score = GLANCE_SHARE * glance.score + (1 - GLANCE_SHARE) * close.score
                yield close._replace(score=score)


class _Regression:
    def __init__(self, stage: Stage, language: Language, examples: Examples, usual: Usual) -> None:
        self._encode, self._near = Encoder(stage, language), settings_of(language).emergencies.near
        labels = [kind for kinds in examples.values() for kind in kinds for _ in kinds[kind]]
        self._kinds = [kind for kind in dict.fromkeys(labels) if kind != ORDINARY]
        self._urgent = np.flatnonzero(np.array(labels) != ORDINARY)

        def fit(folder: Path) -> None:
            from scipy.linalg import solve

            log.info("Learning the signs of an emergency (only once)...")
            more = [text for text in usual.texts if not usual.is_urgent(text)]
            taught = [*examples.items(), *([(language, {ORDINARY: more})] if more else [])]
            vectors = np.concatenate([_vectors(stage, *spoken) for spoken in taught])
            gram = _kernel(vectors @ vectors.T)
            gram[np.diag_indices_from(gram)] += RIDGE
            targets = np.equal.outer(labels + [ORDINARY] * len(more), self._kinds)
            weights = solve(gram, targets.astype(np.float32), overwrite_a=True, assume_a="pos")
            np.save(folder / "weights.npy", weights)
            np.save(folder / "vectors.npy", vectors)

        by_code = {spoken.code: kinds for spoken, kinds in examples.items()}
        inputs = self._encode.name, SHARPNESS, RIDGE, by_code, usual.texts
        folder = fitted("emergency-3", inputs, fit)
        # Mapped, since many conversations never need them.
        self._vectors = np.load(folder / "vectors.npy", mmap_mode="r")
        self._weights = np.load(folder / "weights.npy")

    def judge(self, texts: Sequence[str]) -> list[Verdict]:
        """These must be `plain`."""
        return list(map(self._verdict, texts, self._encode(texts))) if texts else []

    def _verdict(self, text: str, vector: Vectors) -> Verdict:
        similarities = self._vectors @ vector
        kinds = _kernel(similarities) @ self._weights
        shortfall = max(0.0, self._near - similarities[self._urgent].max(initial=0))
        score = float(kinds.sum() - FAR_PENALTY * shortfall)
        return Verdict(score, text, dict(zip(self._kinds, kinds.tolist(), strict=True)))


def _vectors(stage: Stage, language: Language, kinds: Mapping[str, Sequence[str]]) -> Vectors:
    texts = [plain(text, language) for group in kinds.values() for text in group]
    return example_vectors(Encoder(stage, language), texts)


def _kernel(similarities: Vectors) -> Vectors:
    return np.asarray(np.exp(SHARPNESS * (similarities - 1)))
