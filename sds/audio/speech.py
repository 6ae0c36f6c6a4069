"""Telling speech from quiet and from other noises, a block at a time.

A voice detector knows speech from a cough, but is late at both ends of it. Loudness knows nothing
of speech, but is prompt. Together they notice a pause as it begins.
"""

from collections import deque
from enum import Enum, auto

import numpy as np

from sds.audio import BLOCK, MS, Samples, blocks, power, silence
from sds.audio.vad import VoiceDetector

VOICE_BEGINS, VOICE_ENDS = 0.5, 0.35  # the detector's probability
ABOVE_BACKGROUND = 10 ** (7 / 10)  # the least power of a sound, against the room's
BELOW_VOICE = 10 ** (-35 / 10)  # and against the speaker's loudest: less is breath or reverberation
VOICE_FADES = 10 ** (-0.03 / 10)  # a block, so that a shout does not hide the next murmur
BACKGROUND_BLOCKS = 200  # the room is as loud as the quietest of these
DETECTOR_LAG = 250 * MS  # a voice still detected after this much quiet is a faint one
LEAD_IN = 400 * MS  # kept before the first speech, which is noticed late
LEAD_OUT = 200 * MS
SHORTEST_SPEECH = 60 * MS


class Sound(Enum):
    QUIET = auto()
    NOISE = auto()  # loud, and not known to be speech: a cough, or the very start of a word
    SPEECH = auto()


class SpeechDetector:
    def __init__(self, detector: VoiceDetector) -> None:
        self._detector = detector
        self._unjudged = silence(0)
        self._voiced = False
        self._recent: deque[float] = deque(maxlen=BACKGROUND_BLOCKS)
        self._smoothed = self._voice_power = 0.0
        self._quiet_for = 0

    def classify(self, block: Samples) -> Sound:
        self._detect_voice(block)
        loud = self._is_loud(power(block - block.mean()))
        self._quiet_for = 0 if loud else self._quiet_for + len(block)
        if self._voiced and (loud or self._quiet_for > DETECTOR_LAG):
            return Sound.SPEECH
        return Sound.NOISE if loud else Sound.QUIET

    def _detect_voice(self, block: Samples) -> None:
        self._unjudged = np.concatenate([self._unjudged, block])
        while len(self._unjudged) >= (size := self._detector.frame):
            frame, self._unjudged = self._unjudged[:size], self._unjudged[size:]
            threshold = VOICE_ENDS if self._voiced else VOICE_BEGINS
            self._voiced = self._detector.probability(frame) >= threshold

    def _is_loud(self, level: float) -> bool:
        if not level:  # muted or gated, which says nothing about the room
            return False
        self._smoothed += (0.3 if self._recent else 1) * (level - self._smoothed)
        self._recent.append(self._smoothed)
        self._voice_power = max(self._voice_power * VOICE_FADES, level if self._voiced else 0.0)
        return level > max(min(self._recent) * ABOVE_BACKGROUND, self._voice_power * BELOW_VOICE)


def find_speech(samples: Samples, detector: VoiceDetector) -> Samples | None:
    """A recording from just before its first speech to just after its last, if it has any."""
    classify = SpeechDetector(detector).classify
    padded = blocks(np.concatenate([samples, silence(LEAD_OUT)]))
    spoken = [i * BLOCK for i, block in enumerate(padded) if classify(block) is Sound.SPEECH]
    if len(spoken) * BLOCK < SHORTEST_SPEECH:
        return None
    return samples[max(0, spoken[0] - LEAD_IN) : spoken[-1] + LEAD_OUT]
