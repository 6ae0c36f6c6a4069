"""Both sides of a script as sound."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from sds import plugins
from sds.domain import Domain
from sds.turn import Expectation, Transcript

if TYPE_CHECKING:
    from sds.audio import Samples
    from sds.tts import Synthesiser
    from sds.voice.files import Ears

PAUSE_S = 0.3  # round a synthesised turn, as a microphone would hear it


class Speech:
    """A domain's voices and its recogniser, each loaded when it is first needed."""

    def __init__(self, domain: Domain, asr: str, tts: str) -> None:
        self._domain, self._asr, self._tts = domain, asr, tts
        self._pronounce = domain.grammar.pronounce

    def user_says(self, text: str) -> "Samples":
        return self._say(self._user, text, 1.0)

    def system_says(self, text: str, pace: float) -> "Samples":
        return self._say(self._system, text, pace)

    def hear(
        self, samples: "Samples", expectation: Expectation, written: str | None
    ) -> Transcript | None:
        """A turn that comes through as `written` counts as certain, as the script assumes."""
        import numpy as np

        from sds.audio import RATE

        heard = self._ears.hear(np.pad(samples, int(PAUSE_S * RATE)), expectation)
        if heard and written and self._spellings(heard.text) & self._spellings(written):
            return Transcript(heard.text, audio=heard.audio)
        return heard

    def _spellings(self, text: str) -> set[str]:
        """Its letters and digits, as written and with the numbers in words."""
        return {"".join(filter(str.isalnum, one.lower())) for one in (text, self._pronounce(text))}

    def _say(self, voice: "Synthesiser", text: str, pace: float) -> "Samples":
        from sds.audio import resample

        return resample(voice.synthesise(self._pronounce(text), pace), voice.rate)

    @cached_property
    def _system(self) -> "Synthesiser":
        synthesiser: Synthesiser = plugins.create("tts", self._tts, self._domain)
        return synthesiser

    @cached_property
    def _user(self) -> "Synthesiser":
        """It stands in for a person, so it is the most lifelike voice, whichever the system has."""
        from sds.tts.piper import STEADY, NoVoice, Piper

        settings = {**self._domain.settings, "speech_rate": "1"}
        try:
            return Piper(replace(self._domain, settings=settings), STEADY)
        except NoVoice:
            return self._system

    @cached_property
    def _ears(self) -> "Ears":
        from sds.voice.files import Ears

        return Ears(self._domain, self._asr)
