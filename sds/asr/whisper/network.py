"""Runs Whisper's encoder and decoder."""

import json
import logging
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file
from tokenizers import Tokenizer

from sds.asr.whisper.features import RATE, log_mel
from sds.errors import SdsError
from sds.storage import cached, download

FILES = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")
TRAINED_ON_S = 30
TAIL_FROM, TAIL_STRIDE = 400, 16  # in the encoder's frames of 20 ms
PADDING_S = 0.3
TASK_TOKENS = 4
LONGEST_CONTEXT = 160  # tokens

# Keys (head, feature, position) and values (head, position, feature), layer after layer.
Memory = list[NDArray[np.float32]]
Tokens = tuple[int, ...]
Candidates = dict[int, float]  # tokens with their log probabilities, likeliest first

log = logging.getLogger(__name__)


class Network:
    """Whisper expects 30 s of audio, and repeats itself or skips words when given less.

    The padding is much the same for every clip, so it is computed once. Every sixteenth frame of
    this "tail" is kept and counts sixteen times, in both the encoder's attention and the decoder's.
    """

    def __init__(self, size: str) -> None:
        source = download(f"openai/whisper-{size}", *FILES)
        config = json.loads((source / "config.json").read_bytes())
        heads, layers = config["encoder_attention_heads"], config["encoder_layers"]
        width = config["d_model"] // heads
        shapes = [(heads, width, 0), (heads, 0, width)] * layers
        self.blank: Memory = [np.zeros(shape, np.float32) for shape in shapes]
        folder = cached(f"whisper-{size}-v1", lambda target: self._build(source, target))
        self._encoder, self._decoder = _Session(folder, "encoder"), _Session(folder, "decoder")
        tail = load_file(folder / "tail.safetensors")
        self._tail = [tail[str(index)] for index in range(len(tail))]
        self.tokenizer = Tokenizer.from_file(source / "tokenizer.json").compile()
        generation = json.loads((source / "generation_config.json").read_bytes())
        self.end: int = generation["eos_token_id"]  # it and all later tokens are marks, not text
        self.not_speech = frozenset(generation["suppress_tokens"])  # brackets, musical notes
        self._previous: int = generation["prev_sot_token_id"]
        self.no_speech = self._previous + 1

    def task(self, language: str) -> Tokens:
        """The marks that ask for a transcript in this language."""
        marks = f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>"
        if len(task := self.tokenizer.encode(marks, add_special_tokens=False).ids) != TASK_TOKENS:
            fix = "Use a two-letter code that it knows, or `--asr vosk:PATH`."
            raise SdsError(f"Whisper does not know '{language}'", where="--lang", fix=fix)
        return tuple(task)

    def context(self, text: str) -> Tokens:
        """The tokens that say that `text` came just before."""
        tokens = self.tokenizer.encode(text, add_special_tokens=False).ids
        plain = [token for token in tokens if token < self.end][-LONGEST_CONTEXT:]
        return (self._previous, *plain) if plain else ()

    def encode(self, samples: NDArray[np.float32]) -> Memory:
        padded = np.pad(samples, (0, int(PADDING_S * RATE)))
        return _encode(self._encoder, padded, self._tail)[len(self.blank) :]

    def decode(
        self,
        audio: Memory,
        past: Memory,
        tokens: Sequence[int],
        positions: Sequence[int],
        visible: NDArray[np.bool_],
        rows: Sequence[int],
    ) -> tuple[Memory, list[Candidates]]:
        """Add tokens to `past`, each seeing its row of `visible`; say what may follow `rows`."""
        *memory, scores, following = self._decoder.run(
            [
                part
                for at in range(0, len(past), 2)
                for part in past[at : at + 2] + audio[at : at + 2]
            ],
            tokens=np.array(tokens, np.int64),
            positions=np.array(positions, np.int64),
            mask=np.where(visible, np.float32(0), np.float32(-1e9)),
            rows=np.array(rows, np.int64),
            audio_bias=_audio_bias(self._tail, audio[0].shape[2]),
        )
        pairs = zip(following.tolist(), scores.tolist(), strict=True)
        return memory, [dict(zip(*pair, strict=True)) for pair in pairs]

    def _build(self, source: Path, target: Path) -> None:
        from sds.asr.whisper.convert import convert

        log.warning("Preparing %s. This happens once.", source.name)
        convert(source, target)
        sound = np.random.default_rng(0).normal(0, 0.1, 3 * RATE).astype(np.float32)
        padded = np.pad(sound, (0, TRAINED_ON_S * RATE - len(sound)))
        whole = _encode(_Session(target, "encoder"), padded, self.blank * 2)
        kept = np.arange(TAIL_FROM, whole[0].shape[2], TAIL_STRIDE)
        tail = {str(at): part.take(kept, axis=2 - at % 2) for at, part in enumerate(whole)}
        save_file(tail, target / "tail.safetensors")


class _Session:
    def __init__(self, folder: Path, name: str) -> None:
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.enable_mem_pattern = False  # no two passes have the same shapes
        options.add_session_config_entry("session.force_spinning_stop", "1")
        options.add_session_config_entry("session.x64quantprecision", "1")  # AVX2 would overflow
        self._session = onnxruntime.InferenceSession(folder / f"{name}.onnx", options)
        inputs = [given.name for given in self._session.get_inputs()]
        self._memories = [name for name in inputs if name.endswith((".keys", ".values"))]

    def run(self, memory: Memory, **inputs: NDArray[np.generic]) -> Memory:
        return list(
            self._session.run(None, inputs | dict(zip(self._memories, memory, strict=True)))
        )


def _encode(encoder: _Session, samples: NDArray[np.float32], tail: Memory) -> Memory:
    mel = log_mel(samples)
    frames = math.ceil(mel.shape[1] / 2)
    bias = _audio_bias(tail, tail[0].shape[2] + frames)
    return encoder.run(tail, mel=mel[None], positions=np.arange(frames), audio_bias=bias)


def _audio_bias(tail: Memory, length: int) -> NDArray[np.float32]:
    bias = np.zeros(length, np.float32)
    bias[: tail[0].shape[2]] = math.log(TAIL_STRIDE)
    return bias
