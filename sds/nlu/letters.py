"""Vectors of a text's runs of letters. They see the stem in a long word, and what an encoder blurs.

Runs are weighted by TF-IDF and hashed to a fixed width (Weinberger et al. 2009).
"""

import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from sds.language.words import fold
from sds.nlu.networks import Vectors

LENGTHS = (3, 4)
WIDTH = 1024  # four times as many gain a fifth of a point
BUCKETS = 2**17  # in which rarity is counted
WORDS_REMEMBERED = 10_000


def rarities(texts: Sequence[str]) -> Vectors:
    """Each bucket's inverse document frequency."""
    counts = np.bincount(np.concatenate([_runs(text)[0] for text in texts]), minlength=BUCKETS)
    return np.asarray(1 + np.log((1 + len(texts)) / (1 + counts)), dtype=np.float32)


def letter_vectors(texts: Sequence[str], rarity: Vectors) -> Vectors:
    vectors = np.zeros((len(texts), WIDTH), np.float32)
    for vector, (buckets, counts) in zip(vectors, map(_runs, texts), strict=True):
        signs = np.where(buckets & WIDTH, 1, -1)  # so that collisions cancel out
        np.add.at(vector, buckets % WIDTH, signs * rarity[buckets] * (1 + np.log(counts)))
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-9))


def _runs(text: str) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    buckets = [bucket for word in text.split() for bucket in _buckets(word)]
    return np.unique(np.array(buckets, np.int64), return_counts=True)


@lru_cache(WORDS_REMEMBERED)
def _buckets(word: str) -> list[int]:
    padded = f" {fold(word)} "
    runs = (padded[at : at + size] for size in LENGTHS for at in range(len(padded) - size + 1))
    return [zlib.crc32(run.encode()) % BUCKETS for run in runs]
