"""Decides what a user's turn is: an answer, a correction, a command, a new request, or several."""

from collections.abc import Sequence, Set
from dataclasses import replace

from sds.dialogue import grounding
from sds.dialogue.answering import answer
from sds.dialogue.commands import COMMANDS, STYLE_WISHES, WAIT_S, repeat
from sds.dialogue.draft import Draft
from sds.dialogue.interrupting import CLEAR
from sds.dialogue.requests import begin
from sds.dialogue.shifts import shifted
from sds.dialogue.standing import RESTARTS, adds, continues, regrets, stands
from sds.dialogue.tasks import advance, start
from sds.nlu.requests import takers
from sds.nlu.understanding import BACKCHANNELS, WELL_HEARD, Reading, Request
from sds.turn import Mention

COURTESIES = ("greet", "thank", "apologise", "complain")


def take_turn(draft: Draft, reading: Reading) -> bool:
    """Act on all that fits. Returns whether anything did."""
    apt = (m for m in reading.mentions if not any(c.holds(m) for c in reading.off_topic))
    reading = shifted(draft, replace(reading, mentions=tuple(apt)))
    requests = [request for request in reading.requests if stands(draft, reading, request)]
    commands = [r.intent for r in requests if _is_command(draft, r.intent)]
    tasks = [r for r in requests if r.intent not in (*commands, *COURTESIES, *BACKCHANNELS)]
    tasks = [r for r in tasks if r.intent != "help"] or tasks  # "can you help, I need ..."
    restarts = any(command in RESTARTS for command in commands)
    fresh = [request for request in tasks if restarts or not continues(draft, reading, request)]
    draft.intent = next((r.intent for r in (*tasks, *_by_weight(requests, commands))), None)
    if "cancel" not in commands and regrets(draft, reading, tasks):
        draft.say("already_done")
        return True
    if _closes_a_detour(draft, reading, requests):
        draft.update_frame(done=True)
        start(draft, "thank")
        return True

    courtesies = [request.intent for request in requests if request.intent in COURTESIES]
    if fresh and "greet" in courtesies:
        draft.say("greeting")
    for declined in reading.declined:
        draft.say(declined.template, said=draft.domain.grammar.lower(declined.words))
    spare = [
        m for m in reading.mentions if not any(_claims(draft, r, m, reading, tasks) for r in fresh)
    ]
    answered = _may_answer(draft, reading, commands, fresh) and answer(
        draft, reading, spare, more=bool(fresh or commands)
    )
    if answered and (draft.given or not draft.intent) and not (fresh or commands):
        draft.intent = draft.topic
    if answered:
        reading = replace(reading, mentions=tuple(m for m in reading.mentions if m not in spare))
    if not answered and (implied := _implied_task(draft, reading, fresh, commands)):
        fresh, draft.intent = [*fresh, implied], implied.intent
    if answered and (fresh or reading.off_topic):
        advance(draft, quietly=True)  # what came first in the turn comes first in the reply
    if reading.off_topic and (answered or fresh):
        draft.say("out_of_scope")

    cues = reading.cues | ({"thanks"} if "thank" in courtesies else set())
    _obey(draft, commands, cues, going_on=bool(fresh), answered=answered)
    if fresh:
        begin(draft, reading, fresh, answered=answered)
    acted = answered or commands or fresh or reading.declined
    return bool(acted) or _small_talk(draft, reading, requests)


def _closes_a_detour(draft: Draft, reading: Reading, requests: Sequence[Request]) -> bool:
    """Whether the user has left a personal question for one of their own, and now says thanks."""
    if not (draft.busy and draft.frame.detours and draft.asked and draft.asked.move.attempt):
        return False
    intents = {request.intent for request in requests}
    only_thanks = "thank" in intents and intents <= {"thank", "acknowledge"}
    only_advice = not any(step.confirm or step.commit or step.save for step in draft.task.steps)
    return only_thanks and draft.personal and only_advice and not reading.reply.outright


def _by_weight(requests: Sequence[Request], commands: Sequence[str]) -> list[Request]:
    return sorted(requests, key=lambda r: (r.intent not in commands, r.intent in BACKCHANNELS))


def _is_command(draft: Draft, intent: str) -> bool:
    """A domain takes a command over by giving it steps, but a goodbye always ends the talk."""
    return intent in COMMANDS and (intent == "goodbye" or not draft.domain.task(intent).steps)


def _claims(
    draft: Draft, request: Request, mention: Mention, reading: Reading, tasks: Sequence[Request]
) -> bool:
    """Whether a value is about a new request, and so not for the task in focus."""
    if set(mention.slots) & set(draft.domain.slots_of(request.intent)):
        owned = any(task.holds(mention) for task in tasks)
        return request.holds(mention) or not (draft.busy or owned)
    asked_for = draft.asked_type and draft.asked and set(mention.slots) & set(draft.asked.slots)
    rivals = {m.values for m in reading.mentions if m.slots == mention.slots and request.holds(m)}
    compared = request.asking and len(rivals) > 1  # "is a latte stronger than a mocha?"
    return request.holds(mention) and (compared or not asked_for)


def _may_answer(
    draft: Draft, reading: Reading, commands: Sequence[str], fresh: Sequence[Request]
) -> bool:
    """ "Yes, hang on" and "no, cancel it" answer nothing, and nor does a request made afresh."""
    return (
        bool(draft.frames)
        and all(command in (*STYLE_WISHES, "slower", "faster", "goodbye") for command in commands)
        and all(r.intent != draft.frame.task or adds(draft, reading, r) for r in fresh)
    )


def _obey(
    draft: Draft, commands: Sequence[str], cues: Set[str], *, going_on: bool, answered: bool
) -> None:
    for command in dict.fromkeys(commands):
        if command == "tell_more" and going_on and "go_on" in cues:
            continue  # "go on, tell me a joke"
        if command == "goodbye" and (going_on or answered):
            continue  # finish what the turn set going
        if command == "goodbye" and "thanks" in cues:
            draft.say("you_are_welcome")
        if going_on and command in STYLE_WISHES:
            draft.update(said=())  # the wish is about the reply to come
        if going_on and command == "start_over":
            draft.frames.clear()
        elif not going_on or command not in ("repeat", "rephrase", "wait"):
            COMMANDS[command](draft)


def _implied_task(
    draft: Draft, reading: Reading, fresh: Sequence[Request], commands: Sequence[str]
) -> Request | None:
    """A task that the turn calls for without asking for it in so many words."""
    domain, topics = draft.domain, {draft.topic, *(request.intent for request in fresh)}
    unmet = [t for r in fresh if (t := domain.task(r.intent)).waits and topics.isdisjoint(t.after)]
    name = unmet[0].after[0] if unmet else _task_for_values(draft, reading, fresh, commands)
    return Request(name, CLEAR, 0, len(reading.heard.text), asking=False) if name else None


def _task_for_values(
    draft: Draft, reading: Reading, fresh: Sequence[Request], commands: Sequence[str]
) -> str | None:
    """Values that nothing else takes start a task, if only one task is for them."""
    if "start_over" not in commands and (commands or draft.busy):
        return None
    if reading.heard.confidence < WELL_HEARD and draft.frames and grounding.amendable(draft):
        return None  # values too doubtful to amend the last answer cannot replace it either
    taken = {slot for request in fresh for slot in draft.domain.slots_of(request.intent)}
    values = [m for m in reading.mentions if not m.negated and taken.isdisjoint(m.slots)]
    names = takers(draft.domain, values)
    if len(names) != 1 or names[0] in {request.intent for request in fresh}:
        return None
    if not fresh:
        return names[0] if reading.fragment or len(values) > 1 else None
    # "What is the fare from Bonn to Rome?" can at least be told the trains.
    task, known = draft.domain.task(names[0]), draft.state.slots if draft.topic in names else {}
    needed = [m for m in values if m.values and set(m.slots) & set(task.essentials)]
    new = any(mention.values[0] not in known.values() for mention in needed)
    complete = not known or len(needed) >= len(task.essentials)
    return names[0] if new and complete and not task.reads_back else None


def _small_talk(draft: Draft, reading: Reading, requests: Sequence[Request]) -> bool:
    """Courtesies get a reply of their own only when the turn holds nothing else."""
    if not requests or (draft.state.alarmed and requests[0].intent in BACKCHANNELS):
        return False
    request = _by_weight(requests, ())[0]
    intent = request.intent
    if draft.busy and intent == "acknowledge" and request.confidence < CLEAR:
        return False  # what a classifier makes of words that mean nothing
    if draft.frames and intent == draft.frame.task and reading.heard.fallible:
        return False  # it was about the last answer, and none of it could be made out
    if draft.busy and intent not in COURTESIES:
        agrees = reading.reply.answer == "yes" or intent in ("acknowledge", draft.frame.task)
        if draft.asked and draft.asked.kind == "confirm" and intent == "acknowledge":
            draft.say("need_clear_answer")  # "mm-hmm"
            return True
        if draft.asked and draft.asked.kind == "ask" and agrees and not draft.asked.yes_no:
            grounding.let_pass(draft)
            return draft.asked.move.attempt == 0
        return False
    if intent == "apologise" and reading.heard.text.endswith("?"):
        repeat(draft)  # "I'm sorry?"
    elif draft.busy and intent == "greet":
        draft.say("greeting")
    elif intent in ("affirm", "acknowledge") and draft.state.patience_s == WAIT_S:
        repeat(draft)  # "go ahead", after "let me get a pen"
    elif draft.domain.task(intent).steps:
        start(draft, intent)
    elif intent in BACKCHANNELS:
        asked_openly = draft.asked is not None and intent in ("affirm", "unsure")
        draft.say("help" if asked_openly else "acknowledged")
    else:
        return False
    return True
