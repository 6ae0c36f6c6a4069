import numpy as np
import pytest

from sds.domain import load_domain
from sds.voice.live import load
from sds.voice.speaker import clauses


@pytest.fixture(scope="session")
def engines():
    return load(load_domain("coffee"))


@pytest.fixture(scope="session")
def say(engines):
    """A user's words, as speech."""
    return lambda text: np.concatenate([engines.speaker.say(part) for part in clauses(text)]) / 2
