"""Piper: neural voices on ONNX Runtime."""

import json
import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from sds.domain import Domain
from sds.errors import SdsError
from sds.storage import download
from sds.tts.piper_model import Model
from sds.tts.settings import plain, speech_rate

VOICES = {"en": "en_US-ljspeech-medium"}  # trained from scratch on public-domain recordings
STEADY = "steady"  # the default voice, saying a text the same way every time
VOLUME = 0.8  # leaves room for the overshoot of resampling
SENTENCE_GAP_S = 0.2
_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")
_FIX = "Set `voice` to a name such as en_GB-cori-high or to an .onnx file, or use `--tts espeak`."


class Piper:
    def __init__(self, domain: Domain, voice: str = "") -> None:
        default, steady = VOICES.get(domain.language, ""), voice == STEADY
        self._speed, self._noise = speech_rate(domain), 0.0 if steady else None
        voice = default if steady else voice or domain.settings["voice"] or default
        if not voice:
            raise SdsError(f"Piper has no default voice for '{domain.language}'", fix=_FIX)
        model = _locate(voice)
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            self._voice = PiperVoice(Model(model), config)
        except SdsError:
            raise
        except Exception as error:  # ONNX Runtime's errors share no base class
            raise SdsError(f"cannot load this voice ({error})", where=model, fix=_FIX) from error
        self.rate = config.sample_rate

    def synthesise(self, text: str, pace: float = 1.0) -> NDArray[np.float32]:
        stretch = self._voice.config.length_scale / (self._speed * pace)
        options = SynthesisConfig(
            length_scale=stretch, noise_scale=self._noise, noise_w_scale=self._noise, volume=VOLUME
        )
        gap = np.zeros(int(SENTENCE_GAP_S * stretch * self.rate), np.float32)
        sentences = self._voice.synthesize(plain(text), options)
        parts = [part for sentence in sentences for part in (gap, sentence.audio_float_array)]
        return np.concatenate(parts[1:] or [gap[:0]])


def _locate(voice: str) -> Path:
    if voice.endswith(".onnx"):
        return Path(voice).expanduser()
    if not (name := _NAME.fullmatch(voice)):
        raise SdsError(f"'{voice}' is not a Piper voice", where="voice", fix=_FIX)
    file = name.expand(rf"\g<language>/\g<locale>/\g<speaker>/\g<quality>/{voice}.onnx")
    return download("rhasspy/piper-voices", file, f"{file}.json") / file
