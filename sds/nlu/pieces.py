"""Cuts text into the pieces of a SentencePiece vocabulary.

The `tokenizers` library needs hundreds of megabytes and most of a second to load a multilingual
one. A sorted array that is mapped from disk needs neither, and gives the same ids.
"""

import json
import unicodedata
from functools import lru_cache
from pathlib import Path

import numpy as np

UNKNOWN = 3
UNKNOWN_SCORE = -30.0  # below every piece's
SPACE = "\N{LOWER ONE EIGHTH BLOCK}"
LONGEST_PIECE = 16  # characters
LONGEST_WORD = 100
WORDS_REMEMBERED = 10_000
COLUMNS = ("pieces", "ids", "scores")


class Pieces:
    def __init__(self, folder: Path) -> None:
        """`folder` was filled by `prepare`."""
        self._pieces, self._ids, self._scores = (
            np.asarray(np.load(folder / f"{name}.npy", mmap_mode="r")) for name in COLUMNS
        )
        self._split = lru_cache(WORDS_REMEMBERED)(self._likeliest)

    @staticmethod
    def prepare(tokenizer: Path, folder: Path) -> None:
        """Sort the vocabulary of a `tokenizer.json` whose model is Unigram."""
        vocabulary = json.loads(tokenizer.read_bytes())["model"]["vocab"]
        # Control tokens have no score. Leaving them out keeps a typed "[SEP]" as text.
        rows = [(text.encode(), n, score) for n, (text, score) in enumerate(vocabulary) if score]
        for name, column in zip(COLUMNS, zip(*sorted(rows), strict=True), strict=True):
            np.save(folder / f"{name}.npy", np.array(column))

    def ids(self, text: str) -> list[int]:
        words = unicodedata.normalize("NFKC", text).split()
        return [token for word in words for token in self._split(SPACE + word[:LONGEST_WORD])]

    def _likeliest(self, word: str) -> tuple[int, ...]:
        """The likeliest way to cut a word into pieces (Kudo 2018)."""
        spans = [
            (start, end)
            for end in range(1, len(word) + 1)
            for start in range(max(0, end - LONGEST_PIECE), end)
        ]
        texts = [word[start:end].encode(errors="replace") for start, end in spans]
        wanted = np.array(texts, dtype=self._pieces.dtype)
        rows = self._pieces.searchsorted(wanted).clip(max=len(self._pieces) - 1)
        columns = (self._pieces[rows] == wanted, self._ids[rows], self._scores[rows])
        found = zip(*(column.tolist() for column in columns), strict=True)
        best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
        for (start, end), (known, token, score) in zip(spans, found, strict=True):
            if known or end == start + 1:
                total, tokens = best[start]
                step = (score, token) if known else (UNKNOWN_SCORE, UNKNOWN)
                if end not in best or total + step[0] > best[end][0]:
                    best[end] = total + step[0], (*tokens, step[1])
        return best[len(word)][1]
