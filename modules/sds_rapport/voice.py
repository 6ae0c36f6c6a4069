"""Pitch, loudness and voice quality, from the autocorrelation of short frames."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

RATE = 16_000
FRAME, HOP = 640, 320  # 40 ms holds three periods of a low voice
PADDED = 1024  # so that no lag up to the longest wraps round
LAGS = np.arange(RATE // 450, RATE // 75 + 1)  # of voices from 450 down to 75 Hz
OCTAVE_COST = 0.03  # every multiple of the period correlates too, so the shortest is favoured
VOICED = 0.5  # the least correlation of a voiced frame
QUIETEST = 1e-4  # an amplitude
MOST_FRAMES = 400  # the last eight seconds

_WINDOW = np.hanning(FRAME).astype(np.float32)


def vocal_cues(audio: NDArray[np.float32]) -> dict[str, float]:
    """The cues of mono 16 kHz speech; none if it has no voice in it.

    Pitch and its range are in semitones from 100 Hz, loudness and harmonicity in decibels. Jitter
    and shimmer are the relative changes in period and amplitude from one frame to the next.
    """
    if len(audio) < FRAME:
        return {}
    frames = sliding_window_view(audio, FRAME)[::HOP][-MOST_FRAMES:]
    level = frames.std(axis=1)
    loud = np.flatnonzero(level > max(QUIETEST, level.max() / 20))
    frames = frames[loud] - frames[loud].mean(axis=1, keepdims=True)
    # The window's own fall-off is divided out, or long periods would seem weaker.
    fits = _correlation(frames * _WINDOW) / _correlation(_WINDOW[None])
    best = (fits - OCTAVE_COST * np.log2(LAGS)).argmax(axis=1)
    fit = fits[np.arange(len(best)), best]
    voiced = fit > VOICED
    period, level, fit = LAGS[best[voiced]], level[loud[voiced]], fit[voiced].clip(max=0.999)
    adjacent = np.diff(loud[voiced]) == 1
    if not adjacent.any():
        return {}
    pitch = 12 * np.log2(RATE / period / 100)
    return {
        "pitch": float(np.median(pitch)),
        "pitch_range": float(np.ptp(np.percentile(pitch, [10, 90]))),
        "loudness": float(20 * np.log10(level.mean())),
        "jitter": float(np.median(np.abs(np.diff(period))[adjacent]) / period.mean()),
        "shimmer": float(np.median(np.abs(np.diff(level))[adjacent]) / level.mean()),
        "harmonicity": float(np.mean(10 * np.log10(fit / (1 - fit)))),
    }


def _correlation(frames: NDArray[np.float32]) -> NDArray[np.float32]:
    full = np.fft.irfft(np.abs(np.fft.rfft(frames, PADDED)) ** 2)
    return (full[:, LAGS] / full[:, :1]).astype(np.float32)
