"""Run as a program: reads one request as JSON, and has pyttsx3 speak it into a file."""

import json
import sys
import threading
from typing import Any

import pyttsx3


def choose_voice(voices: list[Any], name: str, language: str) -> str | None:
    """The voice with this name, or else the language's. None leaves the system's default."""
    for voice in voices:
        codes = [str(code).lower().replace("_", "-") for code in voice.languages]
        known_as = [voice.id.lower(), voice.id.lower().rpartition("/")[2], voice.name.lower()]
        if (name or language).lower() in (*known_as, *codes):
            return str(voice.id)
    if name:
        sys.exit(f"it has no voice '{name}'")
    regional = (v for v in voices if any(str(c).lower().startswith(language) for c in v.languages))
    return next((str(voice.id) for voice in regional), None)


def set_rate(engine: Any, speed: int) -> None:
    """pyttsx3 ends each run by cancelling espeak-ng's queue, which may still hold the new rate."""
    engine.setProperty("rate", speed)
    engine.connect("started-utterance", lambda **_: engine.proxy._driver.setProperty("rate", speed))


def main() -> None:
    engine = pyttsx3.init()
    voices = engine.getProperty("voices")
    request = json.load(sys.stdin)
    if voice := choose_voice(voices, request["voice"], request["language"]):
        engine.setProperty("voice", voice)
    set_rate(engine, request["speed"])
    written = threading.Event()
    engine.connect("finished-utterance", lambda **_: written.set())
    engine.save_to_file(request["text"], request["file"])
    engine.runAndWait()
    written.wait(timeout=10)  # with espeak-ng, runAndWait returns before the file is there


if __name__ == "__main__":
    main()
