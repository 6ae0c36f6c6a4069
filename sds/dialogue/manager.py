"""The dialogue step: a state and an event in, a new state and what to say out."""

from collections.abc import Collection
from dataclasses import replace
from datetime import datetime

from sds.dialogue import Decision, Event, NotCommitted
from sds.dialogue.alarm import has_alarm, raise_alarm
from sds.dialogue.draft import Draft
from sds.dialogue.repair import STRATEGIES
from sds.dialogue.state import Question, State
from sds.dialogue.tasks import advance, start
from sds.dialogue.trouble import on_nonunderstanding, on_silence
from sds.dialogue.turns import take_turn
from sds.domain import Domain
from sds.turn import Expectation, Move

PATIENCE_S = 12.0  # before a question is asked again; older people take their time
URGINGS = 3  # replies after an urgent one that say again to call for help


class Manager:
    """Carries out a domain's tasks, and repairs what goes wrong on the way."""

    def __init__(self, domain: Domain, strategies: Collection[str] = STRATEGIES) -> None:
        self._domain, self._strategies = domain, strategies

    def open(self, now: datetime) -> Decision:
        draft = Draft(self._domain, self._strategies, State(), Event(now))
        start(draft, "opening")
        return self._conclude(draft)

    def decide(self, state: State, event: Event) -> Decision:
        draft = Draft(self._domain, self._strategies, state, event)
        if event.reading is None:
            on_silence(draft)
            return self._conclude(draft)
        draft.update(silences=0)
        if event.emergency:
            draft.intent = "emergency"
            draft.data["emergency"] = event.emergency
            draft.tell(f"emergency_{event.emergency}")
            draft.settled = True
        elif take_turn(draft, event.reading):
            draft.update(failures=0)
        else:
            draft.intent = draft.intent if event.reading.reply.answer else None
            on_nonunderstanding(draft, event.reading)
        return self._conclude(draft)

    def _conclude(self, draft: Draft) -> Decision:
        if not draft.settled:
            advance(draft)
        if any(self._domain.templates[move.template].urgent for move in draft.content):
            self._sound_alarm(draft)
        elif draft.state.alarmed and draft.event.reading:
            self._keep_urging(draft)
        if sum(self._domain.act_of(move.template).endswith("Greet") for move in draft.moves) > 1:
            draft.moves = [move for move in draft.moves if move.template != "greeting"]
        if not draft.moves and draft.event.reading:
            draft.say("acknowledged")
        question = draft.question
        if not question and draft.moves and self._domain.asks(draft.moves[-1].template):
            question = Question("open", draft.moves[-1])
        topic = draft.topic
        expectation = Expectation(task=topic)
        if question:
            act = self._domain.act_of(question.move.template)
            expectation = Expectation(act, question.slots, question.values, question.yes_no, topic)
        listening = (
            question or draft.state.alarmed or draft.patience_s
        ) and draft.state.silences < 2
        state = replace(
            draft.state,
            frames=tuple(draft.frames),
            question=question,
            expectation=expectation,
            patience_s=(draft.patience_s or PATIENCE_S) if listening else None,
        )
        return Decision(
            state,
            tuple(draft.moves),
            tuple(draft.content),
            draft.intent,
            draft.given,
            draft.data,
            tuple(draft.repairs),
        )

    def _sound_alarm(self, draft: Draft) -> None:
        """An urgent message ends every task, and the user is told whether help was called."""
        settings, event = self._domain.settings, draft.event
        urgent = [m for m in draft.content if self._domain.templates[m.template].urgent]
        outcome = "none"
        if has_alarm(settings):
            if not event.committed:
                raise NotCommitted
            kind = event.emergency or urgent[0].template
            outcome = raise_alarm(
                settings, kind=kind, heard=draft.heard, now=event.now, origin=event.origin
            )
        draft.moves, draft.content, draft.question, draft.frames = [*urgent], urgent, None, []
        draft.say(f"alarm_{outcome}")
        draft.update(alarmed=URGINGS, failures=0)

    def _keep_urging(self, draft: Draft) -> None:
        """People play an emergency down, so it outlasts small talk.

        A new task ends it, after one more reminder: that task may be a misread remark.
        """
        templates = (self._domain.templates[move.template] for move in draft.moves)
        urged = any("{emergency_number" in text for one in templates for text in one.texts)
        repeated = any(move.template == "repeated" for move in draft.moves)
        if not (urged or repeated):
            draft.moves.insert(0, Move("emergency_reminder"))
        draft.update(alarmed=0 if draft.busy else draft.state.alarmed - 1)
