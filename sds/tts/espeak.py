"""espeak-ng: a small, instant, robotic voice in over a hundred languages."""

import io
import logging
import shutil

import numpy as np
from numpy.typing import NDArray

from sds.domain import Domain
from sds.errors import EngineFailure, SdsError
from sds.tts import programs
from sds.tts.settings import WORDS_A_MINUTE, plain, speech_rate

PROGRAM = "espeak-ng"
INSTALL = (
    "Install it: `sudo apt install espeak-ng` on Debian and Ubuntu, "
    "`sudo dnf install espeak-ng` on Fedora, `brew install espeak-ng` on macOS."
)

log = logging.getLogger(__name__)


class Espeak:
    rate = programs.RATE

    def __init__(self, domain: Domain, voice: str = "") -> None:
        if not shutil.which(PROGRAM):
            raise SdsError(f"{PROGRAM} is not installed", fix=INSTALL)
        self._speed = speech_rate(domain)
        self._voice = voice or domain.settings["voice"] or domain.language
        try:
            self.synthesise("1")
        except EngineFailure as error:
            fix = f"`{PROGRAM} --voices` lists the voices."
            raise SdsError(error.what, where=f"voice {self._voice}", fix=fix) from error

    def synthesise(self, text: str, pace: float = 1.0) -> NDArray[np.float32]:
        if not (text := plain(text)):
            return np.zeros(0, np.float32)
        speed = str(round(WORDS_A_MINUTE * self._speed * pace))
        options = ("--stdin", "--stdout", "-z", "-b", "1", "-v", self._voice, "-s", speed)
        sound = programs.finish(PROGRAM, programs.start(PROGRAM, *options), text)
        return programs.read_speech(PROGRAM, io.BytesIO(sound))


class StandIn(Espeak):
    """Speaks the domain's language in place of a voice that cannot be had."""

    def __init__(self, domain: Domain, lack: SdsError) -> None:
        try:
            super().__init__(domain, domain.language)
        except SdsError as error:
            what = f"{lack.what}, and {PROGRAM} cannot stand in ({error.what})"
            raise SdsError(what, where=lack.where, fix=f"{error.fix} Or: {lack.fix}") from error
        self.lack = lack
        log.warning("Speaking with %s, which sounds robotic. %s", PROGRAM, lack)
