"""Whether the words so far make a whole turn."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from pydantic import BaseModel, ConfigDict

from sds.domain import Domain
from sds.textfiles import read_yaml
from sds.turn import Expectation, UserTurn

DIGITS_IN_A_NUMBER = range(3, 7)  # more than a quantity has, and fewer than a telephone number


class Ending(Enum):
    CLOSED = auto()  # just the answer that was asked for: "yes", "Tuesday"
    COMPLETE = auto()  # it gives what a task needs: "a large latte, please"
    OPEN = auto()  # it may be the end or not: "I slept badly"
    UNFINISHED = auto()  # "a latte with"


class TurnWords(BaseModel):
    """A language's turns.yml. Each layer of a domain adds to the lists."""

    model_config = ConfigDict(extra="forbid")

    unfinished: list[str] = []
    answers: list[str] = []
    backchannels: list[str] = []
    interruptions: list[str] = []
    digits: list[str] = []


def words(text: str) -> list[str]:
    return re.findall(r"\w+(?:'\w+)?", text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


@dataclass(frozen=True)
class Endings:
    unfinished: frozenset[str]
    answers: frozenset[str]
    backchannels: frozenset[str]
    interruptions: frozenset[str]
    digits: frozenset[str]

    @classmethod
    def of(cls, domain: Domain) -> "Endings":
        layers = [read_yaml(path).parse(TurnWords) for path in domain.files("turns.yml")]
        lists = {
            name: frozenset(" ".join(words(item)) for one in layers for item in getattr(one, name))
            for name in TurnWords.model_fields
        }
        return cls(**lists)

    def judge(self, text: str, user: UserTurn | None, expectation: Expectation) -> Ending:
        """`user` is what the words would mean if the turn ended here, where that is known."""
        said = words(text)
        if " ".join(said) in self.answers:
            return Ending.CLOSED
        if any(" ".join(said[-n:]) in self.unfinished for n in (1, 2, 3)):
            return Ending.UNFINISHED
        if user is None or not user.slots:
            return Ending.UNFINISHED if self._is_dictating(said) else Ending.OPEN
        if len(said) <= 2 and set(expectation.slots) & set(user.slots):
            return Ending.CLOSED
        return Ending.COMPLETE

    def is_backchannel(self, text: str) -> bool:
        """Whether it only shows that the user is listening, as "mhm" does."""
        return set(words(text)) <= self.backchannels

    def is_interruption(self, text: str) -> bool:
        return set(words(text)) <= self.interruptions

    def _is_dictating(self, said: list[str]) -> bool:
        count = 0
        for word in reversed(said):
            if not (word.isdigit() or word in self.digits):
                break
            count += len(word) if word.isdigit() else 1
        return count in DIGITS_IN_A_NUMBER
