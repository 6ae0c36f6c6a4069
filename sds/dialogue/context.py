"""States that do not come from the previous turn: after a given sentence, or a reload."""

from dataclasses import replace
from functools import lru_cache

from rapidfuzz.fuzz import token_sort_ratio
from rapidfuzz.utils import default_process

from sds.dialogue.state import Frame, Question, State
from sds.domain import Domain
from sds.nlu.clauses import split_clauses
from sds.nlu.encoder import embed
from sds.nlu.words import Words, tokenise
from sds.turn import Expectation, Move, SystemTurn

SAME_QUESTION = 0.6  # the mean of the likeness in meaning and in words
NAMES_THE_SLOT = 0.15  # more, if it has the slot's name or the word that introduces its value


def state_after(sentence: str, domain: Domain, words: Words) -> State:
    """A fresh conversation in which the system has just said this."""
    sentence = "".join(char if char.isprintable() else " " for char in sentence).strip()
    state = State(last=SystemTurn(text=sentence))
    clauses = split_clauses(sentence, words)
    if not clauses or not (clauses[-1].asking or sentence.rstrip(" '\"").endswith("?")):
        return state
    asked = next((c for c in reversed(clauses) if words.at(c.tokens, 0, _OPENERS)), clauses[-1])
    yes_no = not words.at(words.rest(asked.tokens, "glue"), 0, ("question_words",))
    match = _likest_question(clauses[-1].text, domain)
    if match and yes_no == (domain.slots[match[1]].type == "yes_no"):
        task, slot = match
        question = Question("ask", Move(f"ask_{slot}"), (slot,), yes_no=yes_no)
        expectation = Expectation("RequestMissingInfo", (slot,), yes_no=yes_no, task=task)
        return replace(state, frames=(Frame(task),), question=question, expectation=expectation)
    question = Question("open", Move("repeated", {"text": sentence}), yes_no=yes_no)
    return replace(state, question=question, expectation=Expectation("Request", yes_no=yes_no))


_vectors = lru_cache(maxsize=4)(embed)  # of a domain's questions
_OPENERS = ("question_words", "yes_no_openers")


def _likest_question(sentence: str, domain: Domain) -> tuple[str, str] | None:
    """The task and slot whose question the sentence is a wording of."""
    wordings = [
        (name, slot, line)
        for name, task in domain.tasks.items()
        for step in task.steps
        for slot in step.ask
        for line in domain.templates[f"ask_{slot}"].texts
        if line.endswith("?")
    ]
    if not wordings:
        return None
    lines = tuple(line for _, _, line in wordings)
    meanings = _vectors(lines, domain.grammar) @ embed([sentence], domain.grammar)[0]
    said = set(tokenise(sentence))
    scores = [
        (meaning + token_sort_ratio(sentence, line, processor=default_process) / 100) / 2
        + NAMES_THE_SLOT * bool(said.intersection(tokenise(domain.words_for(slot))))
        for meaning, (_, slot, line) in zip(meanings, wordings, strict=True)
    ]
    task, slot, _ = wordings[scores.index(max(scores))]
    return (task, slot) if max(scores) >= SAME_QUESTION else None


def carried_over(state: State, domain: Domain) -> State:
    """The state for an edited domain: the task under way survives if all it refers to does."""
    moves = (*state.said, *([state.question.move] if state.question else []))
    slots = [*state.kept, *(slot for frame in state.frames for slot in frame.slots)]
    asked = state.question
    steps = domain.task(state.frames[-1].task).steps if state.frames else ()
    step = steps[state.frames[-1].step : state.frames[-1].step + 1] if steps else ()
    if (
        all(frame.task in (*domain.tasks, *domain.intents) for frame in state.frames)
        and all(slot in domain.slots for slot in (*slots, *state.expectation.slots))
        and all(move.template in domain.templates for move in moves)
        and not (asked and asked.kind == "confirm" and not (step and step[0].confirm))
    ):
        return state
    return State(turn=state.turn, wishes=state.wishes, pace=state.pace, modules=state.modules)
