"""What the server needs of a study. A module supplies it, by the entry point `sds.studies`."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Literal, Protocol

from pydantic import BaseModel

from sds import plugins
from sds.agent import Agent
from sds.domain import Domain
from sds.errors import SdsError

REMEMBERED_SESSIONS = 64
Mode = Literal["keyboard", "voice"]


class Question(BaseModel, from_attributes=True):
    text: str
    points: int
    low: str
    high: str


class Briefing(BaseModel, from_attributes=True):
    """The part of a study's design that participants may see."""

    consent: str
    instructions: str
    questionnaire: dict[str, Question]


class Participant(Protocol):
    number: int


class Session(Protocol):
    agent: Agent  # it speaks in the participant's condition, and logs their turns

    def over(self) -> bool: ...


class Study(Protocol):
    """Built as `Study(path)`."""

    domain: Domain
    design: object  # with the attributes of a `Briefing`

    def enrol(self, mode: Mode) -> Participant: ...

    def session(self, number: int) -> Session: ...

    def answer(self, number: int, answers: Mapping[str, int]) -> None: ...

    def withdraw(self, number: int) -> None: ...

    def release(self, number: int) -> None:
        """Undo an enrolment whose conversation never began."""


class Sessions:
    """A study, and the sessions of those who are taking part."""

    def __init__(self, path: Path) -> None:
        if not (kinds := plugins.installed("studies")):
            raise SdsError("no installed module runs studies", fix="Install sds again.")
        self.study: Study = plugins.create("studies", min(kinds), path)
        self.briefing = Briefing.model_validate(self.study.design)
        self.of = lru_cache(REMEMBERED_SESSIONS)(self.study.session)
