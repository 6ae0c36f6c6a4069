"""Whether a voice sounds finished, by Smart Turn, the open model of Pipecat's makers."""

import math
from pathlib import Path

import numpy as np
import onnxruntime

from sds.asr.whisper.features import RANGE_BELS, bels
from sds.audio import BLOCK, MS, RATE, Samples, blocks
from sds.runtime import session_options

# Unchanged from its makers' package, pipecat-ai 1.15.0, which is too large to depend on.
MODEL = Path(__file__).parent / "smart_turn" / "smart-turn-v3.2-cpu.onnx"
WINDOW = 8 * RATE
PADDING = 160 * MS  # it was trained on turns that end in 200 ms of quiet; ours end in less
ROOM_TONE_BLOCKS = 15
FINISHED, UNFINISHED = 2.5, -3.5  # its log odds of an end. It leans far towards "finished"


class SmartTurn:
    """One serves any number of conversations."""

    def __init__(self) -> None:
        options = session_options()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_ALL
        self._model = onnxruntime.InferenceSession(MODEL, options)

    def doubt(self, turn: Samples) -> float:
        """From 0, if the speaker sounds finished, to 1. The turn ends as its pause begins."""
        samples = np.concatenate([turn, _room_tone(turn[-WINDOW:])])[-WINDOW:]
        samples = np.pad(samples, (WINDOW - len(samples), 0))
        spectrogram = bels((samples - samples.mean()) / np.sqrt(samples.var() + np.float32(1e-7)))
        features = np.maximum(spectrogram, spectrogram.max() - RANGE_BELS) / 4 + 1
        [[[probability]]] = self._model.run(None, {"input_features": features[None]})
        probability = min(max(float(probability), 1e-3), 1 - 1e-3)
        log_odds = math.log(probability / (1 - probability))
        return min(max((FINISHED - log_odds) / (FINISHED - UNFINISHED), 0), 1)


def _room_tone(turn: Samples) -> Samples:
    """The quietest moments of the turn. Digital silence would mislead the model."""
    parts = blocks(turn[: len(turn) // BLOCK * BLOCK])
    levels = parts.var(axis=1)
    quietest = np.argsort(np.where(levels > 0, levels, np.inf))[:ROOM_TONE_BLOCKS]
    return np.resize(parts[quietest], PADDING)
