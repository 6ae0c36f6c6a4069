"""Decides what a user's turn is: an answer, a correction, a command, a new request, or several."""

from collections.abc import Sequence

from sds.dialogue import grounding
from sds.dialogue.commands import COMMANDS, STYLE_WISHES
from sds.dialogue.draft import Draft
from sds.dialogue.state import Belief, Question
from sds.dialogue.tasks import SMALL_TALK, start
from sds.dialogue.values import Intake, swap
from sds.nlu.understanding import ANSWER_INTENTS, Reading, Request
from sds.turn import Mention

COURTESIES = ("greet", "thank", "apologise")
BACKCHANNELS = ("acknowledge", *ANSWER_INTENTS)
# How sure an intent must be to be taken for more than an answer to the open question:
CLEAR = 0.5  # if it is shaped like a request, or the turn holds no answer
VERY_CLEAR = 0.85  # otherwise
LONGEST_EXCUSE = 6  # words after "hold on"
RIVALLED = 0.75  # with the recogniser's confidence, where the words could also be a reply


def take_turn(draft: Draft, reading: Reading) -> bool:
    """Act on all that fits. Returns whether anything did."""
    requests = [request for request in reading.requests if _stands(draft, reading, request)]
    commands = [r.intent for r in requests if _is_command(draft, r.intent)]
    courtesies = [r.intent for r in requests if r.intent in COURTESIES]
    asides = (*commands, *COURTESIES, *BACKCHANNELS)
    tasks = [request for request in requests if request.intent not in asides]
    fresh = [request for request in tasks if not _continues(draft, reading, request)]
    draft.intent = next((r.intent for r in (*tasks, *_by_weight(requests, commands))), None)

    answered = False
    # "Yes, hang on" and "no, cancel it" answer nothing.
    if draft.frames and all(command in (*STYLE_WISHES, "goodbye") for command in commands):
        claimed = (m for m in reading.mentions for r in fresh if r.holds(m) or not draft.busy)
        spare = sorted(set(reading.mentions) - set(claimed), key=reading.mentions.index)
        replaced = any(request.intent == draft.frame.task for request in fresh)
        answered = not replaced and _answer(draft, reading, spare, bool(fresh or commands))
    if answered and (draft.given or not draft.intent) and not (fresh or commands):
        draft.intent = draft.topic
    if not (answered or fresh or commands) and (implied := _implied_task(draft, reading)):
        fresh, draft.intent = [implied], implied.intent

    for command in dict.fromkeys(commands):
        if command == "goodbye" and (fresh or answered):
            continue  # finish what the turn set going
        if command == "goodbye" and "thank" in courtesies:
            draft.say("you_are_welcome")
        if fresh and command in STYLE_WISHES:
            draft.update(said=())  # the wish is about the reply to come
        if not fresh or command not in ("repeat", "rephrase", "wait"):
            COMMANDS[command](draft)
    if fresh:
        _begin(draft, reading, fresh, answered, greeted="greet" in courtesies)
    return bool(answered or commands or fresh) or _small_talk(draft, reading, requests)


def _by_weight(requests: Sequence[Request], commands: Sequence[str]) -> list[Request]:
    return sorted(requests, key=lambda r: (r.intent not in commands, r.intent in BACKCHANNELS))


def _is_command(draft: Draft, intent: str) -> bool:
    """A domain takes a command over by giving it steps, but a goodbye always ends the talk."""
    return intent in COMMANDS and (intent == "goodbye" or not draft.domain.task(intent).steps)


def _stands(draft: Draft, reading: Reading, request: Request) -> bool:
    """Whether a request is meant as one. Answers to a question often resemble other intents."""
    if request.intent in BACKCHANNELS or (draft.frames and request.intent == draft.frame.task):
        return True
    wanted = draft.domain.slots_of(draft.frame.task) if draft.frames else ()
    values = [m for m in reading.mentions if request.holds(m) and set(m.slots) & set(wanted)]
    if (values and reading.fragment) or (reading.swaps and draft.busy):
        return False
    # Leaving a task on misheard words costs the user all that they have said.
    at_stake = (
        reading.heard.fallible and draft.frames and (draft.busy or grounding.amendable(draft))
    )
    if at_stake and draft.frame.task not in SMALL_TALK:
        rival = (
            values
            or reading.corrects
            or reading.reply.answer
            or (draft.asked and draft.asked.yes_no)
        )
        if request.confidence * reading.heard.confidence < (RIVALLED if rival else CLEAR):
            return False
    if request.intent in COMMANDS and request.confidence < CLEAR:
        return False
    if request.intent == "wait" and len(reading.heard.text[request.end :].split()) > LONGEST_EXCUSE:
        return False  # "let me think, it was ..." goes on to answer
    if not (draft.busy and draft.asked) or draft.frame.task in SMALL_TALK:
        return True
    any_words_answer = _asked_type(draft) in ("text", "yes_no")
    if any_words_answer and draft.domain.task(request.intent).act == "Declare":
        return False  # "I do a bit of gardening" is small talk, unless it was asked for
    if any(set(mention.slots) & set(draft.asked.slots) for mention in values):
        return request.asking and request.confidence >= VERY_CLEAR
    rival = bool(values) or any_words_answer or reading.reply.answer is not None
    return request.confidence >= (VERY_CLEAR if rival and not request.asking else CLEAR)


def _continues(draft: Draft, reading: Reading, request: Request) -> bool:
    """Whether a request for the task in focus adds to it, instead of starting it afresh."""
    if not draft.frames or request.intent != draft.frame.task:
        return False
    amends = reading.corrects or reading.swaps or any(m.negated for m in reading.mentions)
    if draft.irrevocable:
        return amends
    if reading.heard.confidence < VERY_CLEAR and (draft.busy or grounding.amendable(draft)):
        return True
    if amends or reading.fragment or reading.reply.answer:
        return draft.busy or bool(reading.mentions) or reading.swaps
    essentials = next((step.ask for step in draft.task.steps if step.ask), ())
    offered = [m for m in reading.mentions if set(m.slots) & set(essentials)]
    whole = bool(essentials) and len(offered) >= len(essentials)
    if draft.frame.done:  # "and is there one on Friday?" keeps the rest
        amendable = grounding.amendable(draft)
        return bool(reading.mentions) and amendable and not whole
    checking = draft.asked is not None and draft.asked.kind in ("check", "choose")
    return checking or not (whole and all(slot in draft.frame.slots for slot in essentials))


def _answer(draft: Draft, reading: Reading, mentions: Sequence[Mention], more: bool) -> bool:
    """Apply the turn to the task in focus. `more` says that it also asks for something else."""
    asked, answer = draft.asked, reading.reply.answer
    if draft.irrevocable and draft.frame.done:
        if reading.corrects and mentions:
            draft.say("already_done")
        return reading.corrects and bool(mentions)
    if asked and _asked_type(draft) in ("text", "yes_no"):
        return _free_answer(draft, reading, asked, mentions, more)
    if draft.frame.done and not (grounding.amendable(draft) or reading.fragment):
        return False
    before = draft.frame.values
    if reading.swaps and not mentions and not more and swap(draft):
        return True
    acted = Intake(draft, reading).take(mentions)
    changed = before != draft.frame.values or bool(draft.moves or draft.frame.doubts)
    if not acted and not more and grounding.take_slot_name(draft, reading):
        return True
    if answer == "yes":
        acted |= grounding.take_yes(draft, reading, changed)
    elif answer == "no" and not changed and not more:
        if asked and asked.kind == "amend":
            COMMANDS["cancel"](draft) if draft.busy else draft.say("as_you_wish")
            return True
        stray = acted and "history" in draft.strategies and not (asked and asked.yes_no)
        acted |= not stray and grounding.take_no(draft)
    elif answer == "no" and asked and asked.kind == "choose" and not acted:
        acted = grounding.take_no(draft)
    if acted and answer != "no":
        grounding.let_pass(draft)
    return acted


def _free_answer(
    draft: Draft, reading: Reading, asked: Question, mentions: Sequence[Mention], more: bool
) -> bool:
    """An answer in the user's own words. What it mentions in passing changes nothing."""
    slot, filled = asked.slots[0], draft.frame.slots
    news = [
        mention
        for mention in mentions
        if (reading.corrects and len(mention.text) * 8 > len(reading.heard.text))
        or any(name not in filled for name in mention.slots)
    ]
    corrected = Intake(draft, reading).take(news) and filled.keys() & draft.given.keys()
    value: str | None
    if asked.yes_no:
        value = "yes" if reading.reply.answer == "conditional_yes" else reading.reply.answer
        value = value if asked.heard else None
    else:
        value = None if more or corrected else reading.heard.text.strip(" .!")
    if value and slot not in draft.frame.slots:
        draft.believe(slot, Belief(value, reading.heard.confidence))
        draft.given[slot] = value
    return slot in draft.frame.slots or bool(corrected)


def _asked_type(draft: Draft) -> str | None:
    asked = draft.asked
    return draft.domain.slots[asked.slots[0]].type if asked and asked.kind == "ask" else None


def _implied_task(draft: Draft, reading: Reading) -> Request | None:
    """Values alone start a task, if only one task asks for them."""
    if draft.busy or not (reading.fragment or len(reading.mentions) > 1):
        return None
    if reading.heard.confidence < VERY_CLEAR and draft.frames and grounding.amendable(draft):
        return None  # values too doubtful to amend the last answer cannot replace it either
    slots = {slot for mention in reading.mentions if not mention.negated for slot in mention.slots}
    tasks = [
        name
        for name, task in draft.domain.tasks.items()
        if not task.after and name in draft.domain.own_intents and slots & set(task.slots)
    ]
    return Request(tasks[0], CLEAR, 0, len(reading.heard.text), False) if len(tasks) == 1 else None


def _begin(
    draft: Draft, reading: Reading, requests: Sequence[Request], answered: bool, *, greeted: bool
) -> None:
    """Start the tasks, stacked so that the first one asked for comes first."""
    if greeted:
        draft.say("greeting")
    if draft.busy and not answered:
        draft.update_frame(detours=draft.frame.detours + 1)
    for request in reversed(requests):
        start(draft, request.intent)
        own = [m for m in reading.mentions if len(requests) == 1 or request.holds(m)]
        Intake(draft, reading, new_task=True).take(own)
    if reading.reply.answer == "no" and not answered:
        draft.uses("history")  # there was nothing to deny


def _small_talk(draft: Draft, reading: Reading, requests: Sequence[Request]) -> bool:
    """Courtesies get a reply of their own only when the turn holds nothing else."""
    if not requests or (draft.state.alarmed and requests[0].intent in BACKCHANNELS):
        return False
    intent = _by_weight(requests, ())[0].intent
    if draft.frames and intent == draft.frame.task and reading.heard.fallible:
        return False  # it was about the last answer, and none of it could be made out
    if draft.busy and intent not in COURTESIES:
        agrees = reading.reply.answer == "yes" or intent == "acknowledge"
        if draft.asked and draft.asked.kind == "ask" and agrees:
            grounding.let_pass(draft)
            return draft.asked.move.attempt == 0
        return False
    if draft.busy and intent == "greet":
        draft.say("greeting")
    elif draft.domain.task(intent).steps:
        start(draft, intent)
    elif intent in BACKCHANNELS:
        asked_openly = draft.asked is not None and intent in ("affirm", "unsure")
        draft.say("help" if asked_openly else "acknowledged")
    else:
        return False
    return True
