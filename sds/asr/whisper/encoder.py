"""Whisper's encoder, on no more audio than it has to see.

Whisper expects 30 s, and repeats itself or skips words when given less. But the padding is much the
same for every clip, so it is computed once: every sixteenth frame of this "tail" is kept and counts
sixteen times, in both the encoder's attention and the decoder's. And audio that was encoded with
enough of what follows it is not encoded again when the speaker goes on.
"""

import math
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file, save_file

from sds.asr.whisper import features
from sds.asr.whisper.graphs import HIDDEN, Graph, Memory, length, select
from sds.audio import MS, RATE, Samples

FRAME = 2 * features.HOP
TRAINED_ON = 30 * RATE
TAIL = slice(40, TRAINED_ON // FRAME, 16)  # frames
PADDING = 300 * MS
EDGE = 40 * MS  # of the audio, which its frames cannot tell from the padding
LOOKAHEAD = 800 * MS  # a frame that has seen this much of what follows it is settled


@dataclass(frozen=True)
class Audio:
    """The tail, then the frames of the audio."""

    own: Memory  # what the encoder attends to
    memory: Memory  # what the decoder attends to
    bias: NDArray[np.float32]  # on both attentions
    sound: range = range(0)  # the positions that hold the audio, and no padding
    settled: int = 0  # frames
    peak: float = features.FAINTEST


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._graph = Graph(folder / "encoder.onnx")
        stored = load_file(folder / "tail.safetensors")
        tail = [stored[str(index)] for index in range(len(stored))]
        weights = np.full(length(tail), math.log(TAIL.step), np.float32)
        self.silence = Audio(tail[: len(tail) // 2], tail[len(tail) // 2 :], weights)

    def encode(self, samples: Samples, earlier: Audio) -> Audio:
        """`earlier` is `silence`, or the encoding of some beginning of these samples."""
        return _encode(self._graph, samples, earlier, tail=len(self.silence.bias))


def burst() -> Samples:
    """A sound that says nothing."""
    return np.random.default_rng(0).normal(0, 0.1, 400 * MS).astype(np.float32)


def save_tail(folder: Path, blank: Memory) -> None:
    sound = burst()
    padded = np.pad(sound, (0, TRAINED_ON - PADDING - len(sound)))
    nothing = Audio(blank, blank, np.zeros(0, np.float32))
    whole = _encode(Graph(folder / "encoder.onnx"), padded, nothing, tail=0)
    tail = select(whole.own + whole.memory, TAIL)
    parts = {str(index): np.ascontiguousarray(part) for index, part in enumerate(tail)}
    save_file(parts, folder / "tail.safetensors")


def _encode(graph: Graph, samples: Samples, earlier: Audio, tail: int) -> Audio:
    spectrogram = features.bels(np.pad(samples, (FRAME, PADDING)), first=2 * earlier.settled)
    peak = max(earlier.peak, float(spectrogram.max()))
    frames = earlier.settled + (spectrogram.shape[1] - 1) // 2
    bias = np.pad(earlier.bias[:tail], (0, frames))
    bias[: min(tail, len(range(TAIL.start, frames, TAIL.step)))] = HIDDEN  # the audio is there now
    memory = graph.run(
        select(earlier.own + earlier.memory, slice(tail + earlier.settled)),
        mel=features.scaled(spectrogram, peak)[None],
        positions=np.arange(earlier.settled, frames),
        audio_bias=bias,
    )
    settled = max(0, len(samples) - LOOKAHEAD) // FRAME
    sound = range(tail, tail + (len(samples) - EDGE) // FRAME)
    return Audio(memory[: len(earlier.own)], memory[len(earlier.own) :], bias, sound, settled, peak)
