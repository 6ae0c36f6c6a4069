import shutil
from datetime import datetime
from pathlib import Path

import pytest

from sds import Agent, Conversation


@pytest.fixture(scope="session")
def ferry(tmp_path_factory):
    """An agent for a copy of the test domain, on Thursday 7 March 2019."""
    folder = tmp_path_factory.mktemp("domains") / "ferry"
    shutil.copytree(Path(__file__).with_name("ferry"), folder)
    return Agent(folder, modules=[], now=datetime(2019, 3, 7, 9))


@pytest.fixture
def talk(ferry):
    """Holds a new conversation. Each call says some turns, and returns the last record."""
    conversation = Conversation(ferry)

    def say(*turns):
        return [conversation.say(turn) for turn in turns][-1]

    say.conversation = conversation
    return say
