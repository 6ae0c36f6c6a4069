"""Starts tasks and takes their steps, until one needs the user."""

import logging
from dataclasses import replace

from sds.actions import Result
from sds.dialogue import NotCommitted
from sds.dialogue.acting import act
from sds.dialogue.draft import Draft
from sds.dialogue.grounding import DOUBTFUL, SURE, check, echo, have_it_spelt
from sds.dialogue.state import Belief, Frame, Question
from sds.domain.schema import Step
from sds.errors import SdsError

log = logging.getLogger(__name__)
MOST_FRAMES = 4  # nobody keeps track of more open topics
MOST_DETOURS = 2  # a question left this often is one that the user does not want to answer
MOST_STEPS = 500  # in a turn; only tasks that start each other in a circle take more
SMALL_TALK = ("opening", "greet")  # their questions are not worth coming back to


def start(draft: Draft, name: str) -> None:
    """Put a task in focus, with the slots that it shares or that outlast tasks."""
    domain = draft.domain
    followed = _followed(draft, name)
    shared = Frame(name) if followed is None else draft.frames[followed]
    defaults = {
        slot: Belief(default, status="assumed")
        for slot, spec in domain.slots.items()
        if (default := spec.default) and (spec.keep or slot in domain.slots_of(name))
    }
    frame = Frame(name, slots={**defaults, **draft.state.kept, **shared.slots}, facts=shared.facts)
    others = [other for other in draft.frames if other.task not in (name, *SMALL_TALK)]
    draft.restarted |= any(other.task == name for other in draft.frames)
    draft.frames = [*others, frame][-MOST_FRAMES:]


def advance(draft: Draft, *, quietly: bool = False) -> None:
    """Go on until a question is asked or nothing is left to do. `quietly` stops short of asking."""
    for _ in range(MOST_STEPS):
        if draft.question or not draft.frames or (draft.frame.done and not draft.frame.doubts):
            return
        frames, spoken, steps = list(draft.frames), len(draft.moves), draft.task.steps
        if draft.frame.doubts:
            _ask_to_choose(draft)
        elif draft.frame.step >= len(steps):
            _finish(draft)
        elif not draft.applies(step := steps[draft.frame.step]) or _ready(draft, step):
            draft.update_frame(step=draft.frame.step + 1)
            if draft.applies(step):
                _take(draft, step)
        if draft.question and quietly:
            draft.frames, draft.moves, draft.question = frames, draft.moves[:spoken], None
            return
    log.error("The task '%s' never ends: its `start` steps form a circle.", draft.frame.task)
    draft.frames.clear()


def _ready(draft: Draft, step: Step) -> bool:
    """Whether a step can be taken. If not, ask what it waits for."""
    ahead = draft.task.steps[draft.frame.step :]
    read_back = any(later.confirm for later in ahead)  # that will check everything anyway
    if missing := draft.missing(step):
        denied = any(slot in missing for slot, _ in draft.frame.rejected)  # mend that first
        if denied or not check(draft, 0 if read_back else DOUBTFUL):
            _ask_for(draft, missing)
    elif step.confirm:
        values = draft.frame.values
        move = draft.move(step.confirm)
        draft.ask(Question("confirm", move, tuple(values), tuple(values.values()), yes_no=True))
    elif not step.ask and not read_back:
        # With more to ask, values can wait to be checked together with those related to them.
        unasked = any(draft.applies(later) and draft.missing(later) for later in ahead)
        check(draft, SURE if not unasked else DOUBTFUL if step.do or step.lookup else 0)
    return draft.question is None


def _ask_for(draft: Draft, slots: tuple[str, ...]) -> None:
    if any(have_it_spelt(draft, slot) for slot in slots):
        return
    slots = tuple(slot for slot in slots if slot in draft.refused) or slots
    # After a failure, one thing at a time is easier to say and to recognise.
    if f"ask_{'_'.join(slots)}" not in draft.domain.templates or draft.state.failures:
        slots = slots[:1]
    yes_no = draft.domain.slots[slots[0]].type == "yes_no"
    if not yes_no:  # or a no could mean either the echo or the question
        echo(draft)
    draft.ask(Question("ask", draft.move(f"ask_{'_'.join(slots)}"), slots, yes_no=yes_no))


def _ask_to_choose(draft: Draft) -> None:
    doubt = draft.frame.doubts[0]
    slots, values = (tuple(dict.fromkeys(side)) for side in zip(*doubt.options, strict=True))
    move = draft.move(doubt.template, about=doubt.options)
    draft.ask(Question("choose", move, slots, values, yes_no=len(doubt.options) == 1))


def _take(draft: Draft, step: Step) -> None:
    if step.say:
        draft.tell(step.say)
    elif step.start:
        left = draft.frames.pop()
        if draft.frames and draft.frame.task == step.start:
            draft.frames.pop()
        start(draft, step.start)
        given = {name: belief for name, belief in left.slots.items() if belief.status != "assumed"}
        slots = left.slots if step.start in draft.domain.task(left.task).after else given
        slots = {**draft.frame.slots, **slots}
        draft.update_frame(slots=slots, facts=left.facts, former=left.former, then=left.then)
    elif not step.ask:
        if (step.commit or step.save) and not draft.event.committed:
            raise NotCommitted
        try:
            if (step.commit or step.save) and draft.event.in_doubt:
                raise SdsError("it may have been carried out already, so it is not tried again")
            _apply(draft, act(draft, step))
        except Exception as error:  # a domain's code must not end the conversation
            known = isinstance(error, SdsError)
            log.error("The task '%s' failed: %s", draft.frame.task, error, exc_info=not known)
            draft.data.pop("confirmed", None)
            draft.say("commit_failed" if step.commit or step.save else "action_failed")
            draft.frames.pop()


def _apply(draft: Draft, result: Result) -> None:
    templates = (result.say,) if isinstance(result.say, str) else result.say
    for kind, names, known in (
        ("template", templates, draft.domain.templates),
        ("slot", result.slots, draft.domain.slots),
    ):
        if unknown := [name for name in names if name not in known]:
            raise SdsError(f"its action names an unknown {kind}, '{unknown[0]}'")
    draft.update(memory={**draft.state.memory, **result.memory})
    draft.update_frame(facts={**draft.frame.facts, **result.values})
    for key, value in result.data.items():  # two answers in a reply are listed as they are spoken
        earlier = draft.data.get(key)
        both = isinstance(earlier, list) and isinstance(value, list)
        draft.data[key] = earlier + value if both else value
    for slot, value in result.slots.items():
        if value is not None:
            turned = draft.frame.values.get(slot, value) != value  # then the user is told
            draft.believe(
                slot, Belief(value, status="heard" if turned else "grounded", corrected=turned)
            )
    for template in templates:
        draft.tell(template)
    emptied = [slot for slot, value in result.slots.items() if value is None]
    former = {slot: value for slot, value in draft.frame.values.items() if slot in emptied}
    for slot in emptied:
        draft.believe(slot, None)
    taken = draft.task.steps[: draft.frame.step]
    again = [i for i, step in enumerate(taken) if draft.applies(step) and draft.missing(step)]
    if emptied and again:
        draft.update_frame(step=again[0])
        _keep_the_old(draft, emptied)
    elif result.stop:
        _finish(draft)
    else:
        draft.update_frame(former={**draft.frame.former, **former})


def _keep_the_old(draft: Draft, refused: list[str]) -> None:
    """An action has refused values. Those that they were to correct come back."""
    before = next((f for f in draft.state.frames if f.task == draft.frame.task), None)
    if not before or draft.restarted:
        return
    for slot in refused:
        if (old := before.slots.get(slot)) and draft.given.get(slot, old.value) != old.value:
            draft.believe(slot, old)
            del draft.given[slot]
            draft.say("value_kept", about=[[slot, old.value]])
    if before.done and before.values == draft.frame.values:
        draft.frames[-1] = before


def _finish(draft: Draft) -> None:
    """Return to what was waiting. With nothing waiting, stay in reach of follow-ups."""
    task, waiting = draft.frame.task, draft.frame.then
    _leave(draft, replace(draft.frames.pop(), done=True, then=()))
    if waiting:
        noted, *others = waiting
        if noted.task == task:
            draft.say("next_in_turn")
        start(draft, noted.task)
        slots = {**draft.frame.slots, **noted.slots}
        draft.update_frame(slots=slots, doubts=noted.doubts, then=tuple(others))


def _leave(draft: Draft, finished: Frame) -> None:
    if draft.content and draft.domain.asks(draft.content[-1].template):
        draft.frames = [frame for frame in draft.frames if frame.done]  # one question at a time
    if (index := _followed(draft, finished.task)) is not None:
        draft.frames[index] = replace(
            draft.frames[index], slots=finished.slots, facts=finished.facts
        )
    elif not draft.busy and draft.domain.lingers(finished.task):
        draft.frames = [*(frame for frame in draft.frames if not frame.done), finished]
        return
    if draft.busy and draft.frame.detours > MOST_DETOURS:
        draft.frames.pop()
    elif draft.busy and draft.frame.detours and draft.domain.lingers(finished.task):
        draft.say("back_to_it")


def _followed(draft: Draft, name: str) -> int | None:
    """The place of the task that this one follows up, looking past other follow-ups."""
    for index, frame in reversed([*enumerate(draft.frames)]):
        if frame.task in draft.domain.task(name).after:
            return index
        if draft.domain.lingers(frame.task) and not draft.domain.task(frame.task).after:
            break
    return None
