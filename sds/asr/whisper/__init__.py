"""OpenAI's Whisper, in int8, tuned for short turns in a known domain."""

import logging
from functools import lru_cache

from sds.asr.lexicon import Lexicon
from sds.asr.whisper.decoder import Prompt
from sds.asr.whisper.network import Network
from sds.asr.whisper.prompt import Prompts
from sds.asr.whisper.utterance import WhisperUtterance
from sds.domain import Domain
from sds.errors import SdsError, suggest
from sds.language import Language
from sds.language.speech import speech_of
from sds.turn import Expectation

SIZES = ("tiny", "base", "small")
REMEMBERED_PROMPTS = 8  # up to 3 MB each

log = logging.getLogger(__name__)


class Whisper:
    def __init__(self, domain: Domain, size: str = "") -> None:
        size = size or speech_of(domain.grammar).whisper
        if size not in SIZES:
            raise SdsError(f"unknown size '{size}'", where="--asr", fix=suggest(size, SIZES))
        self._network = _load(size, domain.grammar)
        self._lexicon, self._prompts = Lexicon(domain), Prompts(domain)
        self._prompt = lru_cache(REMEMBERED_PROMPTS)(self._read_prompt)

    def listen(self, expectation: Expectation) -> WhisperUtterance:
        prompt = self._prompt(self._prompts.text(expectation))
        return WhisperUtterance(self._network, prompt, self._lexicon.expecting(expectation))

    def _read_prompt(self, text: str) -> Prompt:
        """A prompt attends little to the audio, so it is read once, before there is any."""
        network = self._network
        return network.decoder.read(network.vocabulary.prompt(text), network.backdrop)


def _load(size: str, language: Language) -> Network:
    """A model for this language alone is the better one, if there is one and it can be had."""
    if variant := speech_of(language).whisper_variant:
        try:
            return Network(size + variant, language.code)
        except SdsError as error:
            log.warning("%s: %s. Trying the multilingual model.", error.where, error.what)
    return Network(size, language.code)
