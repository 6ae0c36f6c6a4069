"""Transformers that give a sentence a unit vector, on ONNX Runtime. Each is loaded only once.

Its files are fetched at once, and read in the background: that needs no interpreter lock, so the
rest of an agent is built meanwhile.
"""

import json
import logging
import shutil
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer, Truncation

from sds.nlu.encoder_settings import Stage
from sds.nlu.pieces import Pieces
from sds.storage import cached, download

Vectors = NDArray[np.float32]
FORMAT = "encoder-1"  # change the version with the graph
LONGEST_EXPORTED = 256  # tokens: what MiniLM was trained on
LONGEST_TOKENS = 128  # of a longer text, the start and the end are read
PASS_TOKENS = 96  # enough to share the cost of reading the weights; attention grows as its square
TEXTS_REMEMBERED = 300  # several stages read the same turn
Loaded = tuple[Callable[[str], list[int]], onnxruntime.InferenceSession]  # with its tokeniser
log = logging.getLogger(__name__)
_loader = ThreadPoolExecutor(1, "loader")


class Exported:
    """A model that was published as an ONNX file. Its tokens' states are averaged."""

    def __init__(self, model: str, export: str) -> None:
        self.name, self.layers = model, 1
        folder = download(model, export, "tokenizer.json")
        self._loaded = _loader.submit(_load_exported, folder, export).result
        # By its tokens, so that case makes no difference.
        self._vector = lru_cache(TEXTS_REMEMBERED)(self._encode)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        # One at a time: quantisation is scaled to the batch, so a batch would change the vectors.
        tokenise, _ = self._loaded()
        return np.array([self._vector(tuple(tokenise(text))) for text in texts], dtype=np.float32)

    def _encode(self, tokens: tuple[int, ...]) -> Vectors:
        ids = np.array([tokens], dtype=np.int64)
        given = {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}
        _, session = self._loaded()
        states = session.run(None, {one.name: given[one.name] for one in session.get_inputs()})[0]
        mean: Vectors = states[0].mean(axis=0)
        return mean / np.linalg.norm(mean)


class Converted:
    """A model in our own 8-bit graph. A text's neighbours change only its vector's rounding."""

    def __init__(self, model: str, layers: tuple[int, ...]) -> None:
        self.name, self.layers = _name(model, layers), len(layers)
        self._loaded = _loader.submit(_load_converted, converted_folder(model, layers)).result
        self._recent: dict[str, Vectors] = {}

    def __call__(self, texts: Sequence[str]) -> Vectors:
        # Replaced when full, rather than emptied, because another thread may be reading it.
        recent = self._recent = self._recent if len(self._recent) < TEXTS_REMEMBERED else {}
        if new := [text for text in dict.fromkeys(texts) if text not in recent]:
            recent.update(zip(new, self._encode(new), strict=True))
        return np.array([recent[text] for text in texts])

    def _encode(self, texts: Sequence[str]) -> Vectors:
        tokenise, session = self._loaded()
        passes: list[list[list[int]]] = []
        for ids in map(tokenise, texts):
            del ids[LONGEST_TOKENS // 2 : -LONGEST_TOKENS // 2]
            if not passes or sum(map(len, passes[-1])) + len(ids) > PASS_TOKENS:
                passes.append([])
            passes[-1].append(ids)
        return np.concatenate([_run(session, sentences) for sentences in passes])


def _run(session: onnxruntime.InferenceSession, sentences: list[list[int]]) -> Vectors:
    given = {
        "ids": np.concatenate(sentences),
        "positions": np.concatenate([np.arange(len(ids)) for ids in sentences]),
    }
    vectors: Vectors = session.run(None, given)[0]
    return vectors


def network_for(stage: Stage) -> Exported | Converted:
    return _shared(stage.model, stage.export, stage.layers)


@cache
def _shared(model: str, export: str, layers: tuple[int, ...]) -> Exported | Converted:
    return Exported(model, export) if export else Converted(model, layers)


def converted_folder(model: str, layers: tuple[int, ...]) -> Path:
    """The folder with `model.onnx` and `tokenizer.json`. The first call downloads and converts."""
    return cached(_name(model, layers), partial(_convert, model, layers))


def _name(model: str, layers: tuple[int, ...]) -> str:
    return "-".join([FORMAT, *model.split("/"), *map(str, layers)])


def _convert(model: str, layers: tuple[int, ...], folder: Path) -> None:
    from sds.nlu.transformer_graph import convert

    source = download(model, "config.json", "tokenizer.json", "model.safetensors")
    log.info("Converting %s to 8 bits (only once)...", model)
    convert(source, folder / "model.onnx", layers, LONGEST_TOKENS)
    tokenizer = Path(shutil.copy(source / "tokenizer.json", folder))
    if json.loads(tokenizer.read_bytes())["model"]["type"] == "Unigram":
        Pieces.prepare(tokenizer, folder)


def _load_exported(folder: Path, export: str) -> Loaded:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(str(folder / export), options)
    return _tokeniser(folder, Truncation(max_length=LONGEST_EXPORTED)), session


def _load_converted(folder: Path) -> Loaded:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 2  # one core cannot read the weights fast enough
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    session = onnxruntime.InferenceSession(str(folder / "model.onnx"), options)
    _run(session, [[0, 2]])  # a model's first run is its slowest
    if (folder / "pieces.npy").exists():
        pieces = Pieces(folder)
        return lambda text: [0, *pieces.ids(text), 2], session  # XLM-RoBERTa's <s> and </s>
    return _tokeniser(folder), session


def _tokeniser(folder: Path, truncation: Truncation | None = None) -> Callable[[str], list[int]]:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.padding, tokenizer.truncation = None, truncation
    compiled = tokenizer.compile()
    return lambda text: list(compiled.encode(text).ids)
