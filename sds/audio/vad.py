"""Voice activity detection."""

from functools import cache
from pathlib import Path
from typing import Protocol

import numpy as np
import onnxruntime

from sds.audio import RATE, Samples, silence

# From Silero's own package, silero-vad 6.3, which cannot be installed without torch.
MODEL = Path(__file__).parent / "silero" / "silero_vad_16k_op15.onnx"
CONTEXT = 64  # samples of the previous frame that the model wants to see again


class VoiceDetector(Protocol):
    """A detector for one stream of 16 kHz audio, built as `Detector()`."""

    frame: int  # samples it takes at a time

    def probability(self, frame: Samples) -> float:
        """That the next frame holds a human voice."""


class Silero:
    frame = 512

    def __init__(self) -> None:
        self._model = _model()
        self._context = silence(CONTEXT)
        self._state = np.zeros((2, 1, 128), np.float32)

    def probability(self, frame: Samples) -> float:
        window = np.concatenate([self._context, frame])
        self._context = window[-CONTEXT:]
        inputs = {"input": window[None], "state": self._state, "sr": np.array(RATE, np.int64)}
        odds, self._state = self._model.run(None, inputs)
        return float(odds[0, 0])


@cache
def _model() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(MODEL, options, providers=["CPUExecutionProvider"])
