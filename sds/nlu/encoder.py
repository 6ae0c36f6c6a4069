"""Sentence vectors from a small transformer, on ONNX Runtime."""

from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from sds.storage import download

Vectors = NDArray[np.float32]
MINILM = "Xenova/all-MiniLM-L6-v2"
LONGEST_TOKENS = 256  # what MiniLM was trained on
TEXTS_REMEMBERED = 1000


class Encoder:
    """Mean-pooled, unit-length sentence vectors."""

    def __init__(self, repository: str, weights: str = "onnx/model_quantized.onnx") -> None:
        folder = download(repository, weights, "tokenizer.json")
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding, tokenizer.truncation = None, Truncation(max_length=LONGEST_TOKENS)
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(str(folder / weights), options)
        self._inputs = [given.name for given in self._session.get_inputs()]
        # Several stages embed the same turn. By its tokens, so that case makes no difference.
        self._vector = lru_cache(TEXTS_REMEMBERED)(self._encode)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        # One at a time: quantisation is scaled to the batch, so a batch would change the vectors.
        tokens = (tuple(self._tokenizer.encode(text).ids) for text in texts)
        return np.array([self._vector(ids) for ids in tokens], dtype=np.float32)

    def _encode(self, tokens: tuple[int, ...]) -> Vectors:
        ids = np.array([tokens], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        states = self._session.run(None, {name: given[name] for name in self._inputs})[0]
        mean: Vectors = states[0].mean(axis=0)
        return mean / np.linalg.norm(mean)


@cache
def _minilm() -> Encoder:
    return Encoder(MINILM)


def embed(texts: Sequence[str]) -> Vectors:
    """MiniLM's 384-dimensional vector for each text, from the one copy that the process shares."""
    return _minilm()(texts)
