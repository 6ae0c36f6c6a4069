"""How sure a request has to be to interrupt a question: an answer often resembles one."""

from collections.abc import Sequence

from sds.dialogue.commands import COMMANDS
from sds.dialogue.draft import Draft
from sds.dialogue.state import Question
from sds.nlu.understanding import Reading, Request
from sds.turn import Mention

ALWAYS = 0.0
CLEAR = 0.5  # where nothing in the turn answers the question
LIKELIER = 0.7  # where something might
VERY_CLEAR = 0.85  # where something does
NEVER = float("inf")
SHORT_ANSWER = 3  # words
MINOR_PART = 0.5  # of a turn


def needed(draft: Draft, reading: Reading, request: Request, values: Sequence[Mention]) -> float:
    """The confidence that it needs. `values` are those in it that the open task could take."""
    if not (asked := draft.asked):
        return ALWAYS
    if draft.personal:
        weigh = _against_yes_or_no if asked.yes_no else _against_own_words
        if (bar := weigh(draft, reading, request, asked)) == NEVER or not values:
            return bar
    return _against_values(draft, reading, request, asked, values)


def _against_own_words(draft: Draft, reading: Reading, request: Request, asked: Question) -> float:
    """ "The nights", "a bit of gardening" and "names, and what day it is" are all answers."""
    task, text = draft.domain.task(request.intent), reading.heard.text
    words = text[request.start : request.end]
    minor = len(words) < MINOR_PART * len(text) and "?" not in words
    # "Two cups a day" is much like "how many cups a day?", whose answer is on its way anyway.
    coming = {step.say for step in task.steps if step.say} & {step.say for step in draft.task.steps}
    alike = task.essentials or reading.fragment or coming
    states = alike and not (request.asking or reading.corrects)
    answers = task.act == "Declare" or minor or (states and not asked.move.attempt)
    if answers and request.intent not in COMMANDS:
        return NEVER
    if request.asking:
        return CLEAR
    return VERY_CLEAR if reading.reply.answer or _is_own(draft, request) else LIKELIER


def _against_yes_or_no(draft: Draft, reading: Reading, request: Request, asked: Question) -> float:
    reply = reading.reply
    if draft.domain.task(request.intent).act == "Declare":
        return NEVER if reply.answer or reply.guess else VERY_CLEAR
    if request.asking:
        return CLEAR
    if f"{asked.slots[0]}={reply.answer}" in request.cues:
        return NEVER  # "I cry most days" is the answer, and no new topic
    if _is_own(draft, request):
        short = len(reading.heard.text.split()) <= SHORT_ANSWER  # "only the carer"
        return VERY_CLEAR if reply.answer or reply.guess or short else LIKELIER
    return VERY_CLEAR if reply.answer else CLEAR


def _against_values(
    draft: Draft, reading: Reading, request: Request, asked: Question, values: Sequence[Mention]
) -> float:
    task = draft.domain.task(request.intent)
    if any(slot in asked.slots for mention in values for slot in mention.slots):
        return VERY_CLEAR if request.asking or task.waits else NEVER
    if task.after and not task.waits and (values or not request.asking):
        return NEVER  # there is nothing to follow up yet, so "the earliest" is an answer
    if request.intent == "help" and "indifferent" in request.cues:  # "what have you got?"
        return NEVER if any(draft.domain.slots[s].if_indifferent for s in asked.slots) else CLEAR
    if request.asking:
        return CLEAR
    informs = _is_own(draft, request) and all(step.say for step in task.steps)
    if informs and not draft.personal and any(m.values and not m.negated for m in values):
        return NEVER  # "the biggest you have" chooses a size, and does not ask which there are
    agree = request.intent == "cancel" and reading.reply.answer == "no"  # "no, nothing for me"
    return VERY_CLEAR if values or (reading.reply.answer and not agree) else CLEAR


def _is_own(draft: Draft, request: Request) -> bool:
    """A new topic, rather than a wish, thanks or a goodbye."""
    return request.intent in draft.domain.own_intents
