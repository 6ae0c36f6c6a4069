"""The default engine: kernel ridge regression on sentence vectors, fitted when a domain loads.

The fit is one linear solve with nothing to tune for a domain, and its scores fade to nothing far
from every example, which is how it knows that nothing fits without being shown such turns.
"""

import logging
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sds.domain.model import Domain
from sds.nlu import Interpretation
from sds.nlu.encoder import MINILM, Vectors, embed
from sds.nlu.fitting import fitted
from sds.nlu.lessons import is_out_of_scope, lessons, plain
from sds.nlu.mpnet import FORMAT, shared_mpnet

# docs/understanding.md says how these were chosen. Change a version with what is stored under it.
VECTORS, MODEL = "vectors-1", "intents-1"
MINILM_SHARE = 1 / 6  # of the similarity of two sentences; the rest is MPNet's
SHARPNESS = 1.5  # how fast an example's influence fades with distance
RIDGE = 0.1
CONFIDENCE = 13.0  # turns scores into calibrated probabilities
LEAST_FIT = 0.41
MOST_EXAMPLES = 3000  # more are merged, which bounds the memory and the time that a turn takes
PROGRESS_S = 1.5
log = logging.getLogger(__name__)


class MiniLM:
    def __init__(self, domain: Domain) -> None:
        texts = {
            intent: sorted({plain(example.text) for example in examples} - {""})
            for intent, examples in lessons(domain).items()
        }
        _vectors(["hello"])  # loads both encoders now, rather than during the first turn
        self._intents = list(texts)
        folder = fitted(MODEL, (VECTORS, FORMAT, texts), lambda draft: _fit(texts, draft))
        with np.load(folder / "model.npz") as model:
            self._examples = model["examples"].astype(np.float32)
            self._labels, self._weights = model["labels"], model["weights"]
        # A turn that was answered ahead of time is read again when it is committed.
        self._recall = lru_cache(maxsize=32)(self._read)

    def interpret(self, texts: Sequence[str]) -> list[Interpretation]:
        return list(self._recall(tuple(map(plain, texts)))) if texts else []

    def _read(self, texts: tuple[str, ...]) -> tuple[Interpretation, ...]:
        similarities = [self._examples @ vector for vector in _vectors(texts)]
        return tuple(map(self._judge, texts, similarities))

    def _judge(self, text: str, similarities: Vectors) -> Interpretation:
        scores = _kernel(similarities) @ self._weights
        order = np.argsort(-scores)
        odds = np.exp(CONFIDENCE * scores[order].astype(float))
        names = [self._intents[index] for index in order]
        ranking = tuple(zip(names, (odds / odds.sum()).tolist(), strict=True))
        # The score alone would reject a turn that lies between two neighbouring intents.
        nearest = similarities[self._labels == order[0]].max(initial=0)
        near = bool(text) and bool((scores[order[0]] + nearest) / 2 >= LEAST_FIT)
        return Interpretation(ranking, fits=near and not is_out_of_scope(names[0]))


def _vectors(texts: Sequence[str]) -> Vectors:
    parts = (shared_mpnet()(texts) * (1 - MINILM_SHARE) ** 0.5, embed(texts) * MINILM_SHARE**0.5)
    return np.hstack(parts)


def _kernel(similarities: NDArray[Any]) -> NDArray[Any]:
    return np.exp(SHARPNESS * (similarities - 1))


def _fit(texts: dict[str, list[str]], folder: Path) -> None:
    taught = {label: group for label, group in enumerate(texts.values()) if group}
    most = _fair_share([len(group) for group in taught.values()])
    groups = [_merged(_remembered(group), most) for group in _showing_progress([*taught.values()])]
    labels = np.repeat(list(taught), [len(group) for group in groups])
    examples = np.concatenate(groups).astype(np.float32)
    kernel = _kernel(examples @ examples.T)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    weights = np.linalg.solve(kernel, np.eye(len(texts), dtype=np.float32)[labels])
    stored = examples.astype(np.float16)
    np.savez(folder / "model.npz", examples=stored, labels=labels, weights=weights)


def _remembered(texts: list[str]) -> NDArray[np.float16]:
    """One intent's vectors. They are kept, so that an edit costs only the intent that changed."""

    def encode(folder: Path) -> None:
        np.save(folder / "vectors.npy", _vectors(texts).astype(np.float16))

    folder = fitted(VECTORS, (FORMAT, MINILM, texts), encode)
    vectors: NDArray[np.float16] = np.load(folder / "vectors.npy")
    return vectors


def _fair_share(sizes: list[int]) -> int:
    """The most examples that an intent may keep, for all of them to keep within the limit."""
    shares = range(1, max(sizes) + 1)
    return max((n for n in shares if np.minimum(sizes, n).sum() <= MOST_EXAMPLES), default=1)


def _merged(vectors: NDArray[Any], most: int) -> NDArray[Any]:
    if len(vectors) <= most:
        return vectors
    from sklearn.cluster import KMeans

    centres = KMeans(most, random_state=0).fit(vectors.astype(np.float32)).cluster_centers_
    return np.asarray(centres / np.linalg.norm(centres, axis=1, keepdims=True))


def _showing_progress(groups: list[list[str]]) -> Iterator[list[str]]:
    done, total, told = 0, sum(map(len, groups)), time.monotonic()
    for group in groups:
        if time.monotonic() > told + PROGRESS_S:
            log.info("Learning the intents (only once): %d of %d examples", done, total)
            told = time.monotonic()
        yield group
        done += len(group)
