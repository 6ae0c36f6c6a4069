"""How likely a reply is to be each kind of answer to a question."""

import logging
import zlib
from functools import cache, cached_property, lru_cache, partial
from pathlib import Path

import numpy as np
import onnxruntime

from sds import SdsError, cached
from sds_directness.answers.pretrained import HEADS, LABELS, LONGEST, source, word_vectors
from sds_directness.answers.tokens import Tokeniser
from sds_directness.language import folder

Odds = dict[str, float]  # by label; they sum to one
NO_ANSWER = 0.7  # odds of "other" at which a reply is taken to be about something else
LARGEST_MB = 100
log = logging.getLogger("sds.directness")  # the command line shows what is under `sds`


class Reader:
    """Whatever has to be fetched or converted is, at once. The network is loaded on first need."""

    def __init__(self, changes: Path) -> None:
        if not changes.is_file() or changes.stat().st_size > LARGEST_MB * 10**6:
            what = f"this is not a file of up to {LARGEST_MB} MB"
            raise SdsError(what, where=changes, fix="Give a file written by `sds train answers`.")
        source()
        self._tokeniser = Tokeniser()
        name = f"answers-1-{zlib.crc32(changes.read_bytes()):08x}"
        self._graph = cached(name, partial(_convert, changes)) / "model.onnx"
        # A turn is read while the user pauses, and again once it is final.
        self.read = lru_cache(maxsize=64)(self._read)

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


@cache
def reader_for(language: str, model: str = "") -> Reader:
    """The one reader that the process shares, of this file or else of the shipped one."""
    return Reader(Path(model or folder(language) / "answers.safetensors").expanduser())


def _convert(changes: Path, target: Path) -> None:
    from sds_directness.answers.changes import load_changed
    from sds_directness.answers.graph import write_graph

    log.info("Converting the model of indirect answers to 8 bits (only once)...")
    write_graph(load_changed(changes), target / "model.onnx")
