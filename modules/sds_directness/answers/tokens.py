"""DeBERTa's token ids for a question and its reply.

The `tokenizers` library needs 140 MB and 0.4 s to load this vocabulary. A sorted array that is
mapped from disk needs neither, and gives the same ids.
"""

import json
import unicodedata
from pathlib import Path

import numpy as np

from sds import cached
from sds_directness.answers.pretrained import LONGEST, source

START, SEPARATOR, UNKNOWN = 1, 2, 3
UNKNOWN_SCORE = -30.0  # below every piece's
SPACE = "\N{LOWER ONE EIGHTH BLOCK}"
LONGEST_PIECE = 16  # characters
REPLY_TOKENS = 36  # the start of a reply is read, and the end of a question
QUESTION_TOKENS = LONGEST - REPLY_TOKENS - 3
READ_CHARACTERS = 400  # more than those tokens can hold of any real sentence


class Tokeniser:
    def __init__(self) -> None:
        folder = cached("deberta-pieces-1", _sort_vocabulary)
        self._pieces, self._ids, self._scores = (
            np.load(folder / f"{name}.npy", mmap_mode="r") for name in ("pieces", "ids", "scores")
        )

    def pair(self, question: str, reply: str) -> list[int]:
        """As in the inference task that the network first learnt: the evidence, then the claim."""
        evidence = self.ids(_tidy(reply[:READ_CHARACTERS]))[:REPLY_TOKENS]
        claim = self.ids(_tidy(question[-READ_CHARACTERS:]))[-QUESTION_TOKENS:]
        return [START, *evidence, SEPARATOR, *claim, SEPARATOR]

    def ids(self, text: str) -> list[int]:
        words = unicodedata.normalize("NFKC", text).split()
        return [token for word in words for token in self._split(SPACE + word)]

    def _split(self, word: str) -> tuple[int, ...]:
        """The likeliest way to cut a word into pieces (Kudo 2018)."""
        spans = [
            (start, end)
            for end in range(1, len(word) + 1)
            for start in range(max(0, end - LONGEST_PIECE), end)
        ]
        texts = [word[start:end].encode(errors="replace") for start, end in spans]
        wanted = np.array(texts, dtype=self._pieces.dtype)
        rows = self._pieces.searchsorted(wanted).clip(max=len(self._pieces) - 1)
        found = zip(self._pieces[rows] == wanted, self._ids[rows], self._scores[rows], strict=True)
        best: dict[int, tuple[float, tuple[int, ...]]] = {0: (0.0, ())}
        for (start, end), (known, token, score) in zip(spans, found, strict=True):
            if known or end == start + 1:
                total, tokens = best[start]
                step = (score, int(token)) if known else (UNKNOWN_SCORE, UNKNOWN)
                if end not in best or total + step[0] > best[end][0]:
                    best[end] = total + step[0], (*tokens, step[1])
        return best[len(word)][1]


def _tidy(text: str) -> str:
    """Recognisers differ on capitals and full stops."""
    text = text.strip().rstrip(".")
    return text[:1].upper() + text[1:]


def _sort_vocabulary(folder: Path) -> None:
    vocabulary = json.loads((source() / "tokenizer.json").read_bytes())["model"]["vocab"]
    # Control tokens have no score. Leaving them out keeps a typed "[SEP]" as text.
    rows = sorted((text.encode(), n, score) for n, (text, score) in enumerate(vocabulary) if score)
    for name, column in zip(("pieces", "ids", "scores"), zip(*rows, strict=True), strict=True):
        np.save(folder / f"{name}.npy", np.array(column))
