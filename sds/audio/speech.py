"""Telling speech from quiet and from other noises, a block at a time.

A voice detector knows speech from a cough, but is late at both ends of it. Loudness knows nothing
of speech, but is prompt. Together they notice a pause as it begins.
"""

from collections import deque
from enum import Enum, auto

import numpy as np

from sds.audio import BLOCK, MS, RATE, Samples, blocks, silence
from sds.audio.vad import VoiceDetector

VOICE_BEGINS, VOICE_ENDS = 0.5, 0.35  # the detector's probability
BANDS = np.array([100, 800, 3000]) * BLOCK // RATE  # where hum, vowels and hiss begin, in bins
BACKGROUND_BLOCKS = 200  # the latest without a voice in them are the room's own sound
SURVEY_EVERY = 25  # blocks
DEVIATIONS = 3.5  # of the room's level, above which a sound is not the room's
LEAST, MOST = 10 ** (4 / 10), 10 ** (12 / 10)  # that this margin may be, as a ratio of powers
BELOW_VOICE = 10 ** (-35 / 10)  # of the speaker's loudest power: less is breath or reverberation
VOICE_FADES = 10 ** (-0.03 / 10)  # a block, so that a shout does not hide the next murmur
DETECTOR_LAG = 250 * MS  # a voice still detected after this much quiet is a faint one
DOZE_AFTER = 400 * MS  # of quiet, the detector rests: it is most of the work of an idle loop
WAKING_FRAMES = 3  # what it hears of the time before the sound that wakes it
HISS = 10 ** (-60 / 20)  # the amplitude of a quiet room
LEAD_IN = 400 * MS  # kept before the first speech, which is noticed late
LEAD_OUT = 200 * MS
SHORTEST_SPEECH = 60 * MS


class Sound(Enum):
    QUIET = auto()
    NOISE = auto()  # loud, and not known to be speech: a cough, or the very start of a word
    SPEECH = auto()


class Loudness:
    """Listens in three bands, so that a fan does not hide an "s", nor hiss an "m"."""

    def __init__(self) -> None:
        self._background: deque[Samples] = deque(maxlen=BACKGROUND_BLOCKS)
        self._unsurveyed = 0
        self._threshold = silence(len(BANDS))
        self._voice_power = 0.0

    def stands_out(self, block: Samples, *, voiced: bool) -> bool:
        if not block.any():  # muted or gated, which says nothing about the room
            return False
        powers = np.add.reduceat(np.abs(np.fft.rfft(block)) ** 2, BANDS)
        level = float(powers.sum())
        self._voice_power = max(self._voice_power * VOICE_FADES, level if voiced else 0.0)
        if not voiced:
            self._survey(powers)
        return level > self._voice_power * BELOW_VOICE and bool((powers > self._threshold).any())

    def _survey(self, powers: Samples) -> None:
        """The spread is taken below the median, where clatter and the starts of words are not."""
        self._background.append(powers)
        self._unsurveyed += 1
        if self._unsurveyed == SURVEY_EVERY:
            ranked, self._unsurveyed = np.sort(self._background, axis=0) + np.float32(1e-12), 0
            low, median = ranked[len(ranked) // 6], ranked[len(ranked) // 2]
            margin = np.minimum(median / low, MOST) ** DEVIATIONS
            self._threshold = median * np.clip(margin, LEAST, MOST)


class SpeechDetector:
    def __init__(self, detector: VoiceDetector) -> None:
        self._detector, self._loudness = detector, Loudness()
        self._unjudged = silence(0)
        self._random = np.random.default_rng(0)
        self._voiced = False
        self._quiet_for, self._awake_for = 0, DOZE_AFTER

    def classify(self, block: Samples) -> Sound:
        loud = self._loudness.stands_out(block, voiced=self._voiced)
        lasting = loud and not self._quiet_for  # one loud block alone is often the room's
        self._awake_for = DOZE_AFTER if lasting or self._voiced else self._awake_for - len(block)
        self._quiet_for = 0 if loud else self._quiet_for + len(block)
        self._detect_voice(block)
        if self._voiced and (loud or self._quiet_for > DETECTOR_LAG):
            return Sound.SPEECH
        return Sound.NOISE if loud else Sound.QUIET

    def _detect_voice(self, block: Samples) -> None:
        if not block.any():  # after digital silence, the detector misses short words
            block = self._random.standard_normal(len(block), np.float32) * np.float32(HISS)
        self._unjudged = np.concatenate([self._unjudged, block])
        if self._awake_for <= 0:
            self._unjudged = self._unjudged[-WAKING_FRAMES * self._detector.frame :]
            return
        while len(self._unjudged) >= (size := self._detector.frame):
            frame, self._unjudged = self._unjudged[:size], self._unjudged[size:]
            threshold = VOICE_ENDS if self._voiced else VOICE_BEGINS
            self._voiced = self._detector.probability(frame) >= threshold


def find_speech(samples: Samples, detector: VoiceDetector) -> Samples | None:
    """A recording from just before its first speech to just after its last, if it has any."""
    classify = SpeechDetector(detector).classify
    padded = blocks(np.concatenate([samples, silence(LEAD_OUT)]))
    spoken = [i * BLOCK for i, block in enumerate(padded) if classify(block) is Sound.SPEECH]
    if len(spoken) * BLOCK < SHORTEST_SPEECH:
        return None
    return samples[max(0, spoken[0] - LEAD_IN) : spoken[-1] + LEAD_OUT]
