"""The default engine: a classifier of sentence vectors, fitted when a domain loads."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from sds.domain.model import Domain
from sds.errors import SdsError, suggest
from sds.nlu import Interpretation
from sds.nlu.discriminant import Array, Discriminant
from sds.nlu.encoder import MINILM, Vectors, embed
from sds.nlu.fitting import fitted
from sds.nlu.lessons import is_out_of_scope, lessons, plain
from sds.nlu.mpnet import FORMAT, shared_mpnet

VECTORS, MODEL = "vectors-1", "intents-2"  # change a version with what is stored under it
MINILM_SHARE = 1 / 6  # of the similarity of two sentences; the rest is MPNet's
MOST_EXAMPLES = 3000  # more are merged, which bounds the memory and the time that a turn takes
RAMBLE_WORDS, STRETCH_WORDS, STRETCHES_AN_END = 20, 12, 6
MOST_RECENT = 2000  # readings kept: turns are rehearsed, and simulated callers repeat themselves
PROGRESS_S = 1.5
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Size:
    encoders: tuple[str, ...]
    encode: Callable[[Sequence[str]], Vectors]
    least_fit: float  # the same value suits a domain of one intent and one of 150


def _both(texts: Sequence[str]) -> Vectors:
    parts = (shared_mpnet()(texts) * (1 - MINILM_SHARE) ** 0.5, embed(texts) * MINILM_SHARE**0.5)
    return np.hstack(parts)


SIZES = {"base": Size((FORMAT, MINILM), _both, 0.44), "small": Size((MINILM,), embed, 0.37)}


class MiniLM:
    """The size `small` leaves out MPNet: several times quicker, and a few points less accurate."""

    def __init__(self, domain: Domain, size: str = "base") -> None:
        if size not in SIZES:
            raise SdsError(f"minilm has no size '{size}'", where="--nlu", fix=suggest(size, SIZES))
        self._size = SIZES[size]
        texts = {
            intent: sorted({plain(example.text) for example in examples} - {""})
            for intent, examples in lessons(domain).items()
        }
        self._own_intents = domain.own_intents
        self._taught = [intent for intent in texts if texts[intent]]
        self._untaught = tuple((intent, 0.0) for intent in texts if not texts[intent])
        groups = [texts[intent] for intent in self._taught]
        self._size.encode(["hello"])  # loads the encoders now, rather than during the first turn
        inputs = (VECTORS, self._size.encoders, groups)
        folder = fitted(MODEL, inputs, lambda draft: _fit(groups, self._size, draft))
        self._classifier = Discriminant.load(folder / "model.npz")
        self._recent: dict[str, Interpretation] = {}

    def interpret(self, texts: Sequence[str]) -> list[Interpretation]:
        texts = [plain(text) for text in texts]
        # Replaced when full, rather than emptied, because another thread may be reading it.
        recent = self._recent = self._recent if len(self._recent) < MOST_RECENT else {}
        if new := [text for text in dict.fromkeys(texts) if text not in recent]:
            for text, vector in zip(new, self._size.encode(new), strict=True):
                recent[text] = self._interpretation(text, vector)
        return [recent[text] for text in texts]

    def _interpretation(self, text: str, vector: Vectors) -> Interpretation:
        fit, whole = self._judge(vector)
        if not text:
            return replace(whole, fits=False)
        if whole.fits or not (stretches := _stretches(text)):
            return whole
        # In a ramble, the request is drowned by the rest.
        requests = [
            (part_fit, part)
            for part_fit, part in map(self._judge, self._size.encode(stretches))
            if part.fits and part.ranking[0][0] in self._own_intents
        ]
        return max([(fit, whole), *requests], key=lambda judged: judged[0])[1]

    def _judge(self, vector: Vectors) -> tuple[float, Interpretation]:
        probabilities, fit = self._classifier.judge(vector)
        pairs = zip(self._taught, probabilities.tolist(), strict=True)
        ranking = sorted(pairs, key=lambda pair: -pair[1])
        fits = fit >= self._size.least_fit and not is_out_of_scope(ranking[0][0])
        return fit, Interpretation((*ranking, *self._untaught), fits)


def _stretches(text: str) -> list[str]:
    """Overlapping parts of a long text: those of its start and its end, if it is very long."""
    words = text.split()
    if len(words) < RAMBLE_WORDS:
        return []
    last = len(words) - STRETCH_WORDS
    starts = [*range(0, last, STRETCH_WORDS // 2), last]
    del starts[STRETCHES_AN_END:-STRETCHES_AN_END]
    return [" ".join(words[start : start + STRETCH_WORDS]) for start in starts]


def _fit(groups: list[list[str]], size: Size, folder: Path) -> None:
    most = _fair_share([len(group) for group in groups])
    vectors = [_merged(_remembered(texts, size), most) for texts in _with_progress(groups)]
    Discriminant.fit(vectors).save(folder / "model.npz")


def _remembered(texts: list[str], size: Size) -> Array:
    """One intent's vectors. They are kept, so that an edit costs only the intent that changed."""

    def encode(folder: Path) -> None:
        np.save(folder / "vectors.npy", size.encode(texts).astype(np.float16))

    folder = fitted(VECTORS, (*size.encoders, texts), encode)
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
