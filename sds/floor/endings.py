"""Whether the words so far make a whole turn."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection
from enum import Enum, auto
from itertools import chain

from pydantic import BaseModel, ConfigDict

from sds.domain import Domain
from sds.domain.model import slots_marked
from sds.language.words import fold
from sds.textfiles import read_yaml
from sds.turn import Expectation, UserTurn

PART_OF_A_NUMBER = range(3, 7)  # more digits than a quantity has, fewer than a telephone number
TRAILING_OFF = ("...", "\N{HORIZONTAL ELLIPSIS}", ",", "-")  # as a recogniser writes it
SHORT_ANSWER = 4  # words
ENOUGH_EXAMPLES = 3  # to believe that a slot is as a rule followed by another
AS_A_RULE = 0.8  # of its examples
# One apostrophe, and one "i" whether its capital has a dot or its small letter lacks one.
_ALIKE = str.maketrans("\u2019\u0131", "'i", "\N{COMBINING DOT ABOVE}")


class Ending(Enum):
    """From the surest end of a turn to the surest middle."""

    CLOSED = auto()  # just the answer that was asked for: "yes", "Tuesday"
    COMPLETE = auto()  # a request to which nothing is ever added
    BARE = auto()  # a "yes" or "thanks" that nobody asked for
    NEARLY = auto()  # one more slot might follow, or a "but" after "yes, I do"
    PARTIAL = auto()  # several might
    OPEN = auto()  # understood, but free in form: "I slept badly"
    UNCLEAR = auto()  # not understood, perhaps because the point is still to come
    UNFINISHED = auto()  # "from Bremen to", "can I have a large"


class TurnWords(BaseModel):
    """A language's turns.yml. Each layer of a domain adds to the lists."""

    model_config = ConfigDict(extra="forbid")

    unfinished: list[str] = []
    answers: list[str] = []
    backchannels: list[str] = []
    interruptions: list[str] = []
    consents: list[str] = []
    digits: list[str] = []


def words(text: str) -> list[str]:
    """Without capitals, but with accents: the Turkish "su" may end a turn, and "şu" may not."""
    small = unicodedata.normalize("NFC", text).lower().translate(_ALIKE)
    return re.findall(r"\w+(?:'\w+)?", small)


class Endings:
    def __init__(self, domain: Domain) -> None:
        layers = [read_yaml(path).parse(TurnWords) for path in domain.files("turns.yml")]
        self._listed = {
            name: {" ".join(words(item)) for layer in layers for item in getattr(layer, name)}
            for name in TurnWords.model_fields
        }
        self._answers = set(map(fold, self._listed["answers"]))  # a recogniser may drop an accent
        sequels = _sequels(domain)
        self._may_follow = {slot: set[str]().union(*after) for slot, after in sequels.items()}
        self._must_follow = {
            slot: {s for s, n in Counter(chain(*after)).items() if n >= AS_A_RULE * len(after)}
            for slot, after in sequels.items()
            if len(after) >= ENOUGH_EXAMPLES
        }
        self._openers = _openers(domain)
        self._domain = domain
        self._forms = {  # the intents that are mostly a string of slot values
            intent
            for intent, examples in domain.intents.items()
            if 2 * sum(bool(example.annotations) for example in examples) > len(examples)
        }

    def judge(
        self, text: str, user: UserTurn, expectation: Expectation, lacking: Collection[str] = ()
    ) -> Ending:
        """If the turn ended here, it would mean `user`, and the reply would ask for `lacking`."""
        said = words(text)
        if fold(" ".join(said)) in self._answers:
            return Ending.CLOSED if expectation.yes_no else Ending.BARE
        asked_for = set(expectation.slots) & set(user.slots)
        lone_value = asked_for and len(said) == 1  # even if "two" is written "to"
        if not lone_value and (text.endswith(TRAILING_OFF) or self._dangles(said, user)):
            return Ending.UNFINISHED
        if asked_for and len(said) <= 2:
            return Ending.CLOSED
        if user.slots and user.intent and user.intent in self._forms:
            needed = {*lacking, *self._needed_afresh(user.intent, said)}
            return self._judge_form(set(user.slots), needed - set(user.slots))
        if user.answer and expectation.yes_no and len(said) <= SHORT_ANSWER:
            return Ending.NEARLY
        return Ending.OPEN if user.intent or user.answer or user.slots else Ending.UNCLEAR

    def is_backchannel(self, text: str) -> bool:
        """Whether it only shows that the user is listening, as "mhm" does."""
        return set(words(text)) <= self._listed["backchannels"]

    def is_interruption(self, text: str) -> bool:
        """Whether it is a bare "stop" or the like."""
        return set(words(text)) <= self._listed["interruptions"]

    def is_consent(self, text: str) -> bool:
        return " ".join(words(text)) in self._listed["consents"]

    def _needed_afresh(self, intent: str, said: list[str]) -> set[str]:
        """The slots that its task asks for, and that the examples which open like it give."""
        asked = {slot for step in self._domain.task(intent).steps for slot in step.ask}
        alike = (one for one in self._domain.intents[intent] if words(one.text)[:2] == said[:2])
        return asked & {mark.entity for example in alike for mark in example.annotations}

    def _judge_form(self, given: set[str], lacking: set[str]) -> Ending:
        if any(self._must_follow.get(slot, set()) & lacking for slot in given):
            return Ending.UNFINISHED
        more = set.intersection(*(self._may_follow.get(slot, set()) for slot in given)) - given
        return (Ending.COMPLETE, Ending.NEARLY, Ending.PARTIAL)[min(len(more), 2)]

    def _dangles(self, said: list[str], user: UserTurn) -> bool:
        """Whether it stops in mid-phrase, in mid-value or in mid-number."""
        if {" ".join(said[-n:]) for n in (1, 2, 3)} & self._listed["unfinished"]:
            return True
        if not user.slots:
            return self._digits_at_end(said) in PART_OF_A_NUMBER
        unused = set(said[-1:]) - set(words(" ".join(user.slots.values())))
        return user.intent in self._forms and bool(unused & self._openers)

    def _digits_at_end(self, said: list[str]) -> int:
        count = 0
        for word in reversed(said):
            if not (word.isdigit() or word in self._listed["digits"]):
                break
            count += len(word) if word.isdigit() else 1
        return count


def _sequels(domain: Domain) -> dict[str, list[set[str]]]:
    """For each time that an example has a slot, the slots that come after it there."""
    sequels = defaultdict[str, list[set[str]]](list)
    for example in chain.from_iterable(domain.intents.values()):
        marked = [slots_marked(domain.slots, mark) for mark in example.annotations]
        for place, slots in enumerate(marked):
            for slot in slots:
                sequels[slot].append(set(chain.from_iterable(marked[place + 1 :])))
    return sequels


def _openers(domain: Domain) -> set[str]:
    """The words that come before the end of a slot's value, and end no value or example."""
    names = [
        words(name)
        for value in chain.from_iterable(domain.vocabularies.values())
        for name in (value.canonical, *value.names)
    ]
    examples = (words(one.text) for one in chain.from_iterable(domain.intents.values()))
    closers = {word for phrase in chain(names, examples) for word in phrase[-1:]}
    return {word for name in names for word in name[:-1]} - closers
