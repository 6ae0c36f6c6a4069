"""From what was heard to what was meant: the reading, an emergency, and what modules infer."""

import logging
import re
from dataclasses import dataclass
from datetime import datetime

from sds import plugins
from sds.adaptation import Situation
from sds.dialogue.state import State
from sds.domain import Domain
from sds.errors import EngineFailure
from sds.hints import as_user_turn, take_hints
from sds.modules import Modules
from sds.nlu.emergency import Emergencies
from sds.nlu.understanding import Reading, Understanding
from sds.turn import Transcript, UserTurn

log = logging.getLogger(__name__)
LONGEST_TURN = 10_000  # characters: about ten minutes of speech
ROUTINE_WORDS = 5


@dataclass(frozen=True)
class Understood:
    reading: Reading
    user: UserTurn
    emergency: str | None  # its kind
    apology: str | None  # the template that says why the words could not be read


class Listener:
    def __init__(self, domain: Domain, nlu: str) -> None:
        self._domain = domain
        self._understanding = Understanding(domain, plugins.create("nlu", nlu, domain))
        self._emergencies = Emergencies(domain)
        self.words = self._understanding.words

    def understand(
        self, heard: Transcript, state: State, situation: Situation, modules: Modules, now: datetime
    ) -> Understood:
        reading, apology = self._read(heard, state, now)
        # An emergency is looked for even in words that could not be read.
        question = re.split(r"(?<=[.!?])\s+", state.last.text)[-1]
        text = heard.text[:LONGEST_TURN]
        routine, in_parts = _is_routine(reading), not self._only_amends(reading, state)
        emergency = self._emergencies.detect(text, question, routine=routine, in_parts=in_parts)
        said = as_user_turn(reading, emergency)
        meant = modules.observe(said, situation)
        reading = take_hints(reading, said, meant, self._domain, state.expectation)
        return Understood(reading, meant, emergency, None if emergency else apology)

    def _only_amends(self, reading: Reading, state: State) -> bool:
        """Whether a turn is listed values and nothing more, in answer to a task's read-back."""
        types = {self._domain.slots[slot].type for one in reading.mentions for slot in one.slots}
        read_back = state.question is not None and state.question.kind == "confirm"
        return read_back and reading.fragment and types == {"choice"}

    def _read(self, heard: Transcript, state: State, now: datetime) -> tuple[Reading, str | None]:
        """The reading, or an empty one with the apology for it."""
        if not heard.text and not heard.confidence:  # how a driver reports a failed recogniser
            return Reading(heard), "engine_failed"
        if len(heard.text) > LONGEST_TURN:
            return Reading(heard), "too_long"
        try:
            return self._understanding.read(heard, state.expectation, now, state.last.text), None
        except EngineFailure as failure:
            log.error("%s", failure)
            return Reading(heard), "engine_failed"


def _is_routine(reading: Reading) -> bool:
    """Whether a turn is values or a yes or no, with too little else to hint at anything."""
    others = len(reading.heard.text.split()) - sum(len(m.text.split()) for m in reading.mentions)
    answers = bool(reading.mentions or reading.reply.answer)
    return reading.fragment or (answers and others <= ROUTINE_WORDS)
