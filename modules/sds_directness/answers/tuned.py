"""Reads a question and its reply together, with a network fine-tuned for one language."""

import logging
import zlib
from functools import cached_property, lru_cache, partial
from pathlib import Path

import numpy as np
import onnxruntime

from sds import cached
from sds_directness.answers.pretrained import HEADS, LABELS, LONGEST, Odds, source, word_vectors
from sds_directness.answers.tokens import Tokeniser

log = logging.getLogger("sds.directness")  # the command line shows what is under `sds`


class TunedReader:
    """Whatever has to be fetched or converted is, at once. The network is loaded on first need."""

    def __init__(self, changes: Path) -> None:
        source()
        self._tokeniser = Tokeniser()
        name = f"answers-2-{zlib.crc32(changes.read_bytes()):08x}"
        self._graph = cached(name, partial(_convert, changes)) / "model.onnx"
        # A turn is read while the user pauses, and again once it is final.
        self._remembered = lru_cache(maxsize=64)(self._read)

    def read(self, question: str, reply: str) -> Odds:
        return self._remembered(question, reply)

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        return onnxruntime.InferenceSession(str(self._graph), options)

    def _read(self, question: str, reply: str) -> Odds:
        ids = self._tokeniser.pair(question, reply)
        places = np.arange(len(ids), dtype=np.int64)
        apart = np.tile(places[:, None] - places + LONGEST, (HEADS, 1, 1))
        odds = self._session.run(None, {"words": word_vectors(ids), "apart": apart})[0][0]
        return dict(zip(LABELS, odds.tolist(), strict=True))


def _convert(changes: Path, target: Path) -> None:
    from sds_directness.answers.changes import load_changed
    from sds_directness.answers.graph import write_graph

    log.info("Converting the model of indirect answers to 8 bits (only once)...")
    write_graph(load_changed(changes), target / "model.onnx")
