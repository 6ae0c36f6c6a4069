"""The default engine: a classifier of sentence vectors, fitted when a domain loads."""

import logging
import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np

from sds.domain.model import Domain
from sds.nlu import Interpretation
from sds.nlu.discriminant import Array, Discriminant
from sds.nlu.encoder import MINILM, Vectors, embed
from sds.nlu.fitting import fitted
from sds.nlu.lessons import is_out_of_scope, lessons, plain
from sds.nlu.mpnet import FORMAT, shared_mpnet

VECTORS, MODEL = "vectors-1", "intents-2"  # change a version with what is stored under it
MINILM_SHARE = 1 / 6  # of the similarity of two sentences; the rest is MPNet's
LEAST_FIT = 0.44  # the same value suits domains of one intent and of 150
MOST_EXAMPLES = 3000  # more are merged, which bounds the memory and the time that a turn takes
PROGRESS_S = 1.5
log = logging.getLogger(__name__)


class MiniLM:
    def __init__(self, domain: Domain) -> None:
        texts = {
            intent: sorted({plain(example.text) for example in examples} - {""})
            for intent, examples in lessons(domain).items()
        }
        self._taught = [intent for intent in texts if texts[intent]]
        self._untaught = tuple((intent, 0.0) for intent in texts if not texts[intent])
        groups = [texts[intent] for intent in self._taught]
        _vectors(["hello"])  # loads both encoders now, rather than during the first turn
        folder = fitted(
            MODEL, (VECTORS, FORMAT, groups), lambda draft: _fit(groups).save(draft / "model.npz")
        )
        self._classifier = Discriminant.load(folder / "model.npz")
        # A turn that was answered ahead of time is read again when it is committed.
        self._recall = lru_cache(maxsize=32)(self._read)

    def interpret(self, texts: Sequence[str]) -> list[Interpretation]:
        return list(self._recall(tuple(map(plain, texts)))) if texts else []

    def _read(self, texts: tuple[str, ...]) -> tuple[Interpretation, ...]:
        return tuple(map(self._judge, texts, _vectors(texts)))

    def _judge(self, text: str, vector: Vectors) -> Interpretation:
        probabilities, fit = self._classifier.judge(vector)
        pairs = zip(self._taught, probabilities.tolist(), strict=True)
        ranking = sorted(pairs, key=lambda pair: -pair[1])
        fits = bool(text) and fit >= LEAST_FIT and not is_out_of_scope(ranking[0][0])
        return Interpretation((*ranking, *self._untaught), fits)


def _vectors(texts: Sequence[str]) -> Vectors:
    parts = (shared_mpnet()(texts) * (1 - MINILM_SHARE) ** 0.5, embed(texts) * MINILM_SHARE**0.5)
    return np.hstack(parts)


def _fit(groups: list[list[str]]) -> Discriminant:
    most = _fair_share([len(group) for group in groups])
    return Discriminant.fit([_merged(_remembered(texts), most) for texts in _with_progress(groups)])


def _remembered(texts: list[str]) -> Array:
    """One intent's vectors. They are kept, so that an edit costs only the intent that changed."""

    def encode(folder: Path) -> None:
        np.save(folder / "vectors.npy", _vectors(texts).astype(np.float16))

    folder = fitted(VECTORS, (FORMAT, MINILM, texts), encode)
    return np.asarray(np.load(folder / "vectors.npy"), dtype=np.float32)


def _fair_share(sizes: list[int]) -> int:
    """The most examples that an intent may keep, for all of them to keep within the limit."""
    shares = range(1, max(sizes) + 1)
    return max((n for n in shares if np.minimum(sizes, n).sum() <= MOST_EXAMPLES), default=1)


def _merged(vectors: Array, most: int) -> Array:
    if len(vectors) <= most:
        return vectors
    from sklearn.cluster import KMeans

    centres = KMeans(most, random_state=0).fit(vectors).cluster_centers_
    return np.asarray(centres / np.linalg.norm(centres, axis=1, keepdims=True))


def _with_progress(groups: list[list[str]]) -> Iterator[list[str]]:
    done, total = 0, sum(map(len, groups))
    told, pause = time.monotonic(), PROGRESS_S
    for group in groups:
        if time.monotonic() > told + pause:
            log.info("Learning the intents (only once): %d of %d examples", done, total)
            told, pause = time.monotonic(), pause + PROGRESS_S
        yield group
        done += len(group)
