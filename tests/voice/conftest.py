from functools import cache

import numpy as np
import pytest

from sds.domain import load_domain
from sds.voice.engines import load
from sds.voice.speaker import clauses


@pytest.fixture(scope="session")
def engines():
    return load(load_domain("coffee"), tts="piper:steady")  # so that every run hears the same


@pytest.fixture(scope="session")
def say(engines):
    """A user's words, as speech."""
    speaker = engines.speaker
    return cache(lambda text: np.concatenate([speaker.say(part) for part in clauses(text)]) / 2)
