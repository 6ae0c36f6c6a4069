"""The working copy of the state that one decision is made on."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from sds.dialogue import Event
from sds.dialogue.state import Belief, Frame, Question, State
from sds.domain import Domain
from sds.domain.schema import Step, Task
from sds.turn import Move

WHOLE_ANSWER = 0.9  # the confidence from which a part of the day stands in for a time


class Draft:
    """Changed freely while a turn is decided; the state that it came from never is."""

    def __init__(
        self, domain: Domain, strategies: Collection[str], state: State, event: Event
    ) -> None:
        self.domain, self.strategies, self.event = domain, strategies, event
        self.state = state
        self.asked = state.question  # what the user is replying to
        self.question: Question | None = None  # what this turn asks
        self.settled = False  # the reply is complete, so no task takes a step
        self.restarted = False  # a task was begun afresh in place of its last run
        self.patience_s: float | None = None
        self.frames = list(state.frames)
        self.moves: list[Move] = []
        self.content: list[Move] = []  # the moves that come from tasks, not from repair
        self.intent: str | None = None
        self.given: dict[str, str] = {}
        self.refused: list[str] = []  # the slots whose values were turned down
        self.data: dict[str, Any] = {}
        self.repairs: list[str] = []

    @property
    def frame(self) -> Frame:
        return self.frames[-1]

    @property
    def task(self) -> Task:
        return self.domain.task(self.frame.task)

    @property
    def heard(self) -> str:
        return self.event.reading.heard.text if self.event.reading else ""

    @property
    def topic(self) -> str | None:
        """The latest task that is not a follow-up."""
        tasks = (frame.task for frame in reversed(self.frames))
        return next((task for task in tasks if not self.domain.task(task).after), None)

    @property
    def busy(self) -> bool:
        return bool(self.frames) and not self.frame.done

    @property
    def asked_type(self) -> str | None:
        """The type of the slot that the user was asked for."""
        asked = self.asked
        return self.domain.slots[asked.slots[0]].type if asked and asked.kind == "ask" else None

    @property
    def personal(self) -> bool:
        """Whether the user was asked a question that any words could answer."""
        return self.asked_type in ("text", "yes_no")

    @property
    def news(self) -> bool:
        """Whether this turn gave a value that was not known before."""
        known = self.state.frames[-1].values if self.state.frames else {}
        return not self.given.items() <= known.items()

    @property
    def irrevocable(self) -> bool:
        """Whether the task in focus has already been carried out on the user's word."""
        taken = self.task.steps[: self.frame.step]
        agreed = self.frame.done and any(step.confirm for step in taken)
        return agreed or any(step.commit or step.save for step in taken)

    def update(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def update_frame(self, **changes: Any) -> None:
        self.frames[-1] = replace(self.frame, **changes)

    def believe(self, slot: str, belief: Belief | None) -> None:
        """Set or empty a slot of the task in focus."""
        self.update_frame(slots=_with(self.frame.slots, slot, belief))
        if self.domain.slots[slot].keep:
            self.update(kept=_with(self.state.kept, slot, belief))

    def revise(self, slot: str, **changes: Any) -> None:
        self.believe(slot, replace(self.frame.slots[slot], **changes))

    def miss(self, slot: str) -> None:
        misses = self.frame.misses
        self.update_frame(misses={**misses, slot: misses.get(slot, 0) + 1})

    def rewind(self) -> None:
        """Go back to the first step that changed slots have made out of date."""
        for index, step in enumerate(self.task.steps[: self.frame.step]):
            if self.applies(step) and (
                self.missing(step) or step.do or step.lookup or step.confirm
            ):
                self.update_frame(step=index, done=False)
                return
        if self.frame.done:
            self.update_frame(step=0, done=False)

    def applies(self, step: Step) -> bool:
        facts = {**self.frame.facts, **self.frame.values}

        def holds(name: str, wanted: tuple[str, ...]) -> bool:
            value = str(facts.get(name, "")).casefold()
            return bool(value) and (not wanted or value in map(str.casefold, wanted))

        return all(holds(*test) for test in step.when.items()) and not any(
            holds(*test) and not self._is_remnant(test[0]) for test in step.unless.items()
        )

    def _is_remnant(self, name: str) -> bool:
        """A part of the day that was poorly heard is often what is left of a misheard time."""
        belief = self.frame.slots.get(name)
        if not belief or self.domain.slots[name].type != "daypart":
            return False
        return belief.confidence < WHOLE_ANSWER

    def missing(self, step: Step) -> tuple[str, ...]:
        return tuple(slot for slot in step.ask if slot not in self.frame.slots)

    def move(self, template: str, **values: Any) -> Move:
        facts = {**self.frame.facts, **self.frame.values} if self.frames else self.state.slots
        return Move(template, facts | values)

    def say(self, template: str, attempt: int = 0, **values: Any) -> None:
        self.moves.append(replace(self.move(template, **values), attempt=attempt))

    def tell(self, template: str) -> None:
        self.say(template)
        self.content.append(self.moves[-1])

    def ask(self, question: Question) -> None:
        """Put a question, in new words if it has just gone unanswered."""
        last = self.asked
        if last and (last.kind, last.slots, last.values) == (
            question.kind,
            question.slots,
            question.values,
        ):
            detour = self.intent not in (None, self.topic) and not self.state.failures
            attempt = 0 if self.news else 1 if detour else last.move.attempt + 1
            question = replace(question, move=replace(question.move, attempt=attempt))
        self.question = question
        self.moves.append(question.move)

    def uses(self, strategy: str) -> bool:
        """Whether a repair strategy is on. Ask only where it applies: its use is recorded."""
        if strategy in self.strategies and strategy not in self.repairs:
            self.repairs.append(strategy)
        return strategy in self.strategies


def _with(beliefs: Mapping[str, Belief], slot: str, belief: Belief | None) -> dict[str, Belief]:
    if belief:
        return {**beliefs, slot: belief}
    return {name: other for name, other in beliefs.items() if name != slot}
