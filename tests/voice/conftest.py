import json
from functools import cache

import numpy as np
import pytest

from sds.domain import load_domain
from sds.storage import download
from sds.voice.engines import load
from sds.voice.speaker import Speaker, clauses

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"


@pytest.fixture(scope="session")
def engines():
    return load(load_domain("coffee"))


@pytest.fixture(scope="session")
def say(tmp_path_factory):
    """A user's words, as speech. The voice's randomness is off, so every run hears the same."""
    original = download("rhasspy/piper-voices", VOICE, f"{VOICE}.json") / VOICE
    settings = json.loads(original.with_suffix(".onnx.json").read_bytes())
    settings["inference"] |= {"noise_scale": 0, "noise_w": 0}
    model = tmp_path_factory.mktemp("voice") / "steady.onnx"
    model.symlink_to(original)
    model.with_suffix(".onnx.json").write_text(json.dumps(settings))
    speaker = Speaker(load_domain("coffee"), f"piper:{model}")
    return cache(lambda text: np.concatenate([speaker.say(part) for part in clauses(text)]) / 2)
