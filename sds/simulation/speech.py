"""A channel of real synthesis, noise, a telephone line if wanted, and real recognition."""

import io
import random
from pathlib import Path

import numpy as np
import soundfile

from sds import plugins
from sds.audio import RATE, Samples, power, resample
from sds.domain import Domain
from sds.errors import SdsError
from sds.tts import Synthesiser
from sds.turn import Expectation, Transcript
from sds.voice.files import Ears, read_audio

TELEPHONE_RATE, TELEPHONE_BAND_HZ = 8000, (300, 3400)
MARGIN = RATE * 3 // 10  # samples of noise alone, before and after the speech
PACES = 0.85, 1.15


class SpeechChannel:
    def __init__(
        self,
        domain: Domain,
        asr: str,
        tts: str,
        snr_db: float,
        telephone: bool = False,
        noise: Path | None = None,
    ) -> None:
        """Without a recording of `noise`, it is pink."""
        self._noise = read_audio(noise) if noise else None
        if self._noise is not None and not self._noise.any():
            raise SdsError("the recording is silent", where=noise, fix="Give one with noise in it.")
        self._voice: Synthesiser = plugins.create("tts", tts, domain)
        self._ears = Ears(domain, asr)
        self._snr_db, self._telephone = snr_db, telephone

    def hear(self, text: str, expectation: Expectation, rng: random.Random) -> Transcript | None:
        speech = resample(self._voice.synthesise(text, rng.uniform(*PACES)), self._voice.rate)
        samples = with_noise(speech, self._noise, self._snr_db, rng)
        return self._ears.hear(by_telephone(samples) if self._telephone else samples, expectation)


def with_noise(
    speech: Samples, noise: Samples | None, snr_db: float, rng: random.Random
) -> Samples:
    padded = np.pad(speech, MARGIN)
    if noise is None:
        white = np.random.default_rng(rng.getrandbits(32)).standard_normal(len(padded))
        hertz = np.fft.rfftfreq(len(padded), 1 / RATE)
        pink = np.fft.rfft(white) * (hertz >= 50) / np.sqrt(hertz + 1)
        stretch = np.fft.irfft(pink, len(padded)).astype(np.float32)
    else:
        stretch = noise.take(np.arange(len(padded)) + rng.randrange(len(noise)), mode="wrap")
    gain = (power(speech) / max(power(stretch), 1e-12) / 10 ** (snr_db / 10)) ** 0.5
    mixed: Samples = padded + stretch * np.float32(gain)
    return mixed / np.float32(max(1, np.abs(mixed).max()))


def by_telephone(samples: Samples) -> Samples:
    """Through a G.711 line: its band, 8 kHz and 8-bit mu-law. The result is at 16 kHz again."""
    hertz, (low, high) = np.fft.rfftfreq(len(samples), 1 / RATE), TELEPHONE_BAND_HZ
    passed = np.fft.irfft(np.fft.rfft(samples) * ((low <= hertz) & (hertz <= high)), len(samples))
    line = io.BytesIO()
    narrow = resample(passed.astype(np.float32), RATE, TELEPHONE_RATE).clip(-1, 1)
    soundfile.write(line, narrow, TELEPHONE_RATE, format="WAV", subtype="ULAW")
    line.seek(0)
    return resample(*soundfile.read(line, dtype="float32"))
