"""Sentence vectors from MPNet, which tells intents apart better than MiniLM does alone."""

import logging
import shutil
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from sds.nlu.encoder import Vectors
from sds.storage import cached, download

REPOSITORY = "sentence-transformers/all-mpnet-base-v2"
FORMAT = "mpnet-3"  # change the version with the graph
LONGEST_TOKENS = 128  # of a longer text, the start and the end are read
PASS_TOKENS = 96  # enough to share the cost of reading the weights; attention grows as its square
TEXTS_REMEMBERED = 200
log = logging.getLogger(__name__)


def mpnet_folder() -> Path:
    """The folder with `model.onnx` and `tokenizer.json`. The first call downloads and converts."""
    return cached(FORMAT, _convert)


def _convert(folder: Path) -> None:
    from sds.nlu.mpnet_graph import convert

    source = download(REPOSITORY, "config.json", "tokenizer.json", "model.safetensors")
    log.info("Converting %s to 8 bits (only once)...", REPOSITORY)
    convert(source, folder / "model.onnx", LONGEST_TOKENS)
    shutil.copy(source / "tokenizer.json", folder)


class MPNet:
    """Unit-length vectors. The texts that come with a text change only its vector's rounding."""

    def __init__(self) -> None:
        folder = mpnet_folder()
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        tokenizer.padding = tokenizer.truncation = None
        self._tokenizer = tokenizer.compile()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 2  # one core cannot read the weights fast enough
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(str(folder / "model.onnx"), options)
        self._recent: dict[str, Vectors] = {}  # intents and emergencies are read from the same turn

    def __call__(self, texts: Sequence[str]) -> Vectors:
        # Replaced when full, rather than emptied, because another thread may be reading it.
        recent = self._recent = self._recent if len(self._recent) < TEXTS_REMEMBERED else {}
        if new := [text for text in dict.fromkeys(texts) if text not in recent]:
            recent.update(zip(new, self._encode(new), strict=True))
        return np.array([recent[text] for text in texts])

    def _encode(self, texts: Sequence[str]) -> Vectors:
        passes: list[list[list[int]]] = []
        for ids in map(self._ids, texts):
            if not passes or sum(map(len, passes[-1])) + len(ids) > PASS_TOKENS:
                passes.append([])
            passes[-1].append(ids)
        return np.concatenate([self._run(sentences) for sentences in passes])

    def _ids(self, text: str) -> list[int]:
        ids = list(self._tokenizer.encode(text).ids)
        del ids[LONGEST_TOKENS // 2 : -LONGEST_TOKENS // 2]
        return ids

    def _run(self, sentences: list[list[int]]) -> Vectors:
        given = {
            "ids": np.concatenate(sentences),
            "positions": np.concatenate([np.arange(len(ids)) for ids in sentences]),
        }
        vectors: Vectors = self._session.run(None, given)[0]
        return vectors


@cache
def shared_mpnet() -> MPNet:
    return MPNet()
