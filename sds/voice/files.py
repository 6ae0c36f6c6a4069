"""Hearing a recording as one turn, through the same speech detection as the microphone's."""

from dataclasses import replace

from sds import plugins
from sds.asr import Recogniser
from sds.audio import Samples
from sds.audio.files import read_audio
from sds.audio.speech import find_speech
from sds.domain import Domain
from sds.turn import Expectation, Transcript

__all__ = ["Ears", "has_words", "read_audio"]


class Ears:
    def __init__(self, domain: Domain, asr: str = "whisper", vad: str = "silero") -> None:
        self.recogniser: Recogniser = plugins.create("asr", asr, domain)
        self._vad = vad

    def hear(self, samples: Samples, expectation: Expectation | None = None) -> Transcript | None:
        """What was said in 16 kHz mono samples; None if they hold no speech or no words."""
        speech = find_speech(samples, plugins.create("vad", self._vad))
        if speech is None:
            return None
        utterance = self.recogniser.listen(expectation or Expectation())
        utterance.feed(speech)
        transcript = utterance.transcript()
        return replace(transcript, audio=speech) if has_words(transcript) else None


def has_words(transcript: Transcript) -> bool:
    return any(character.isalnum() for character in transcript.text)
