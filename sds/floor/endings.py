"""Whether the words so far make a whole turn."""

import re
from collections import defaultdict
from enum import Enum, auto
from itertools import combinations

from pydantic import BaseModel, ConfigDict

from sds.domain import Domain
from sds.domain.model import slots_marked
from sds.textfiles import read_yaml
from sds.turn import Expectation, UserTurn

PART_OF_A_NUMBER = range(3, 7)  # more digits than a quantity has, fewer than a telephone number
TRAILING_OFF = ("...", "\N{HORIZONTAL ELLIPSIS}", ",", "-")  # as a recogniser writes it


class Ending(Enum):
    """From the surest end of a turn to the surest middle."""

    CLOSED = auto()  # just the answer that was asked for: "yes", "Tuesday"
    COMPLETE = auto()  # a request to which nothing is ever added
    NEARLY = auto()  # one more slot might follow
    PARTIAL = auto()  # several might
    OPEN = auto()  # understood, but free in form: "I slept badly"
    UNCLEAR = auto()  # not understood, perhaps because the point is still to come
    UNFINISHED = auto()  # "from Bremen to"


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


class Endings:
    def __init__(self, domain: Domain) -> None:
        layers = [read_yaml(path).parse(TurnWords) for path in domain.files("turns.yml")]
        self._listed = {
            name: {" ".join(words(item)) for layer in layers for item in getattr(layer, name)}
            for name in TurnWords.model_fields
        }
        self._followers = _followers(domain)
        self._forms = {  # the intents that are mostly a string of slot values
            intent
            for intent, examples in domain.intents.items()
            if 2 * sum(bool(example.annotations) for example in examples) > len(examples)
        }

    def judge(self, text: str, user: UserTurn, expectation: Expectation) -> Ending:
        """`user` is what the words would mean if the turn ended here."""
        said = words(text)
        if " ".join(said) in self._listed["answers"]:
            return Ending.CLOSED if expectation.yes_no else Ending.COMPLETE
        dangling = {" ".join(said[-n:]) for n in (1, 2, 3)} & self._listed["unfinished"]
        if dangling or text.endswith(TRAILING_OFF) or (not user.slots and self._dictating(said)):
            return Ending.UNFINISHED
        if len(said) <= 2 and set(expectation.slots) & set(user.slots):
            return Ending.CLOSED
        if user.slots and user.intent in self._forms:
            more = set.intersection(*(self._followers[slot] for slot in user.slots))
            count = len(more - set(user.slots))
            return (Ending.COMPLETE, Ending.NEARLY, Ending.PARTIAL)[min(count, 2)]
        if user.intent and text.endswith("?"):
            return Ending.PARTIAL
        return Ending.OPEN if user.intent or user.answer or user.slots else Ending.UNCLEAR

    def is_backchannel(self, text: str) -> bool:
        """Whether it only shows that the user is listening, as "mhm" does."""
        return set(words(text)) <= self._listed["backchannels"]

    def is_interruption(self, text: str) -> bool:
        """Whether it is a bare "stop" or the like."""
        return set(words(text)) <= self._listed["interruptions"]

    def _dictating(self, said: list[str]) -> bool:
        count = 0
        for word in reversed(said):
            if not (word.isdigit() or word in self._listed["digits"]):
                break
            count += len(word) if word.isdigit() else 1
        return count in PART_OF_A_NUMBER


def _followers(domain: Domain) -> defaultdict[str, set[str]]:
    """For each slot, those that come after it in some example."""
    followers = defaultdict[str, set[str]](set)
    for examples in domain.intents.values():
        for example in examples:
            marked = [slots_marked(domain.slots, mark) for mark in example.annotations]
            for earlier, later in combinations(marked, 2):
                for slot in earlier:
                    followers[slot].update(later)
    return followers
