"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sds.audio import RATE, Samples

HOP = 160
WINDOW = 400
BANDS = 80
FAINTEST = -10.0  # bels
RANGE_BELS = 8.0  # how far below the loudest point the spectrogram reaches
LOUDEST = 1.3  # where that point is put, so that the microphone's gain does not matter


def bels(samples: Samples, first: int = 0) -> NDArray[np.float32]:
    """Bands by frames, a frame every 10 ms, from frame number `first` on."""
    padded = np.pad(samples, WINDOW // 2, "reflect")
    frames = sliding_window_view(padded, WINDOW)[first * HOP : len(samples) : HOP]
    spectrum = np.fft.rfft(frames * np.hanning(WINDOW + 1)[:-1].astype(np.float32))
    power = spectrum.real**2 + spectrum.imag**2
    # einsum keeps this off the BLAS threads, which would spin against the model's own.
    bands = np.einsum("bf,tf->bt", _filters(), power)
    return np.asarray(np.log10(np.maximum(bands, 10**FAINTEST)), np.float32)


def scaled(spectrogram: NDArray[np.float32], peak: float) -> NDArray[np.float32]:
    return np.ascontiguousarray(np.maximum(spectrogram - peak, -RANGE_BELS) / 4 + LOUDEST)


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale: linear up to 1 kHz (15 mel), then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, c, [0, 2 / (c[2] - c[0]), 0]) for c in corners], np.float32)
