"""OpenAI's Whisper, in int8, tuned for short turns in a known domain."""

from sds.asr.lexicon import Lexicon
from sds.asr.whisper.network import Network
from sds.asr.whisper.prompt import Prompts
from sds.asr.whisper.utterance import WhisperUtterance
from sds.domain import Domain
from sds.errors import SdsError, suggest
from sds.turn import Expectation

SIZES = ("tiny", "base", "small")


class Whisper:
    def __init__(self, domain: Domain, size: str = "base") -> None:
        if size not in SIZES:
            raise SdsError(f"unknown size '{size}'", where="--asr", fix=suggest(size, SIZES))
        self._network = Network(size)
        self._lexicon, self._prompts = Lexicon(domain), Prompts(domain)
        self._task = self._network.task(domain.language)

    def listen(self, expectation: Expectation) -> WhisperUtterance:
        context = self._network.context(self._prompts.text(expectation))
        bias = self._lexicon.expecting(expectation)
        return WhisperUtterance(self._network, context + self._task, bias)
