from datetime import datetime

import pytest

from sds import Agent

NOW = datetime(2024, 3, 7, 9)


@pytest.fixture(scope="session")
def care():
    return Agent("care", now=NOW)
