"""Piper: neural voices on ONNX Runtime."""

import json
import logging
import re
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from piper import PiperConfig, PiperVoice, SynthesisConfig

from sds.domain import Domain
from sds.errors import SdsError
from sds.language.speech import speech_of
from sds.storage import download
from sds.tts.espeak import StandIn
from sds.tts.piper_model import Model, identify
from sds.tts.settings import plain, speech_rate

STEADY = "steady"  # the default voice, saying a text the same way every time
VOLUME = 0.8  # leaves room for the overshoot of resampling
SENTENCE_GAP_S = 0.2
_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>\w+)")
_FIX = "Set `voice` to a name such as en_GB-cori-high or to an .onnx file, or use `--tts espeak`."

log = logging.getLogger(__name__)


class NoVoice(SdsError):
    """The voice is not here, and cannot be fetched."""


def piper_or_espeak(domain: Domain, voice: str = "") -> "Piper | StandIn":
    """A robotic voice in the right language is better than none."""
    try:
        return Piper(domain, voice)
    except NoVoice as lack:
        return StandIn(domain, lack)


class Piper:
    def __init__(self, domain: Domain, voice: str = "") -> None:
        speech, steady = speech_of(domain.grammar), voice == STEADY
        self._speed, self._noise = speech_rate(domain), 0.0 if steady else None
        voice = speech.piper if steady else voice or domain.settings["voice"] or speech.piper
        if not voice:
            raise NoVoice(f"Piper has no default voice for '{domain.language}'", fix=_FIX)
        model = _locate(voice)
        if voice == speech.piper and speech.piper_terms:
            log.warning("Speaking as %s. %s", voice, speech.piper_terms)
        try:
            config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes()))
            self._voice = PiperVoice(Model(model), config)
            self.model = identify(model)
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
    try:
        return download("rhasspy/piper-voices", f"{file}.json", file) / file
    except SdsError as error:
        raise NoVoice(error.what, where=error.where, fix=error.fix) from error
