"""pyttsx3: the operating system's own voices.

It can hang or go mute from its second utterance on, so no process is asked for a second. The next
process is started ahead of time. It writes a file, and we play that like any other speech.
"""

import json
import sys
import tempfile
import weakref
from importlib.util import find_spec
from pathlib import Path
from queue import SimpleQueue
from subprocess import Popen

import numpy as np
from numpy.typing import NDArray

from sds.domain import Domain
from sds.errors import EngineFailure, SdsError
from sds.extras import missing
from sds.tts import programs
from sds.tts.settings import WORDS_A_MINUTE, plain, speech_rate

WORKER = Path(__file__).with_name("pyttsx3_worker.py")


class Pyttsx3:
    rate = programs.RATE

    def __init__(self, domain: Domain, voice: str = "") -> None:
        if not find_spec("pyttsx3"):
            raise missing("pyttsx3")
        self._speed = speech_rate(domain)
        self._voice = {"voice": voice or domain.settings["voice"], "language": domain.language}
        self._ready = SimpleQueue[Popen[bytes]]()
        self._ready.put(_start())
        weakref.finalize(self, _dismiss, self._ready)
        try:
            self.synthesise("1")
        except EngineFailure as error:
            fix = "Check the setting `voice`. On Linux it needs: sudo apt install espeak-ng"
            raise SdsError(error.what, where="--tts", fix=fix) from error

    def synthesise(self, text: str, pace: float = 1.0) -> NDArray[np.float32]:
        if not (text := plain(text)):
            return np.zeros(0, np.float32)
        self._ready.put(_start())
        with tempfile.TemporaryDirectory(prefix="sds-") as folder:
            file, speed = Path(folder, "speech.wav"), round(WORDS_A_MINUTE * self._speed * pace)
            request = {"text": text, "file": str(file), "speed": speed, **self._voice}
            programs.finish("pyttsx3", self._ready.get(), json.dumps(request))
            return programs.read_speech("pyttsx3", file)


def _start() -> Popen[bytes]:
    return programs.start(sys.executable, "-P", str(WORKER))  # -P: or it would import this file


def _dismiss(ready: SimpleQueue[Popen[bytes]]) -> None:
    while not ready.empty():
        with ready.get() as process:
            process.kill()
