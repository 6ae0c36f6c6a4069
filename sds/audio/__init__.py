"""Sound: devices, files, echo cancellation and telling speech from other noises."""

from typing import TypeAlias

import numpy as np
import soxr
from numpy.typing import NDArray

Samples: TypeAlias = NDArray[np.float32]  # mono, from -1 to 1

RATE = 16_000  # samples a second, for everything that listens
MS = RATE // 1000  # samples in a millisecond
BLOCK = 10 * MS  # the step in which time passes; WebRTC's echo canceller needs this size


def silence(length: int) -> Samples:
    return np.zeros(length, np.float32)


def power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)


def resample(samples: Samples, rate: int, to: int = RATE) -> Samples:
    return samples if rate == to else np.asarray(soxr.resample(samples, rate, to), np.float32)


def blocks(samples: Samples) -> Samples:
    """One block a row, the last filled up with silence."""
    return np.pad(samples, (0, -len(samples) % BLOCK)).reshape(-1, BLOCK)
