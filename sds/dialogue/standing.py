"""Which of the requests in a turn are meant as such, and which belong to the task in focus."""

from collections.abc import Sequence

from sds.dialogue import grounding
from sds.dialogue.commands import COMMANDS, STYLE_WISHES
from sds.dialogue.draft import Draft
from sds.dialogue.interrupting import CLEAR, LIKELIER, VERY_CLEAR, needed
from sds.dialogue.tasks import SMALL_TALK
from sds.nlu.understanding import BACKCHANNELS, WELL_HEARD, Reading, Request
from sds.nlu.words import tokenise
from sds.turn import Mention

RESTARTS = ("cancel", "start_over")
MANNER = ("faster", "slower", "be_brief", "be_direct", "be_gentle")
# How sure an intent must be:
WORTH_ASKING = 0.4  # to put its task's questions to the user
RIVALLED = 0.7  # with the recogniser's confidence, where the words could also be a reply
ABOUT_US = 0.7  # for a remark during a task to be about how we talk, if it does not say so
LONGEST_EXCUSE = 6  # words after "hold on"


def stands(draft: Draft, reading: Reading, request: Request) -> bool:
    """Whether a request is meant as one. Answers to a question often resemble other intents."""
    intent, task = request.intent, draft.domain.task(request.intent)
    if _is_better_heard_out(draft, request):
        return False
    if intent in BACKCHANNELS or (draft.frames and intent == draft.frame.task):
        return True
    if task.essentials and request.confidence < WORTH_ASKING:
        return False
    parting = any(r.intent == "goodbye" and r.confidence == 1 for r in reading.requests)
    if parting and intent in draft.domain.own_intents and not (request.asking or task.slots):
        return task.act != "Declare" and request.confidence >= VERY_CLEAR  # "nice to talk to you"
    wanted = set(draft.domain.slots_of(draft.frame.task) if draft.frames else ())
    values = [mention for mention in reading.mentions if wanted.intersection(mention.slots)]
    if intent in COMMANDS and not _command_stands(draft, reading, request, values):
        return False
    if intent in COMMANDS and draft.frames and _is_task_talk(draft, reading, request):
        return False
    values = [mention for mention in values if request.holds(mention)]
    if task.after and task.takes and draft.frames and _gives_essentials(draft, values):
        return False  # a whole new journey does not follow from the last
    revises = reading.swaps or grounding.names_a_change(draft, reading)
    open_to_change = bool(draft.frames) and (draft.busy or grounding.amendable(draft))
    if (values and reading.fragment) or (revises and open_to_change):
        return False
    if not open_to_change or draft.frame.task in SMALL_TALK:
        return True
    if reading.heard.fallible and not _is_heard_clearly(draft, reading, request, bool(values)):
        return False
    return not draft.busy or request.confidence >= needed(draft, reading, request, values)


def _is_better_heard_out(draft: Draft, request: Request) -> bool:
    """ "Do go on" suits a remark better than a guess, or than the same reply again."""
    task = draft.domain.task(request.intent)
    if not draft.domain.task("listen").steps or request.intent not in draft.domain.own_intents:
        return False
    if (task.act or "").startswith(
        ("Request", "Order")
    ):  # "up at five to milk the cows" sets no alarm
        return not (request.asking or task.after) and request.confidence < LIKELIER
    if task.essentials and draft.frames and draft.frame.done and not request.asking:
        return request.intent != draft.topic and request.confidence < CLEAR
    said = {move.template for move in draft.state.said}
    again = any(step.say in said for step in task.steps)
    return task.act == "Declare" and (again or request.confidence < CLEAR)


def _command_stands(
    draft: Draft, reading: Reading, request: Request, values: list[Mention]
) -> bool:
    if request.intent == "wait":  # "wait, from Bonn" and "let me think, it was ..." go on
        excuse = reading.heard.text[request.end :].split()
        if values or reading.swaps or len(excuse) > LONGEST_EXCUSE:
            return False
    if request.intent in ("repeat", "rephrase") and any(not request.holds(m) for m in values):
        return False  # "sorry? Oh, Friday"
    if request.intent == "repeat" and reading.reply.answer and not reading.asking:
        return False  # "sorry. No."
    if request.intent == "cancel":
        later = [mention for mention in values if mention.start >= request.end]
        anew = bool(later) and draft.task.reads_back and _gives_essentials(draft, later)
        if "indifferent" in request.cues or ((later or (values and reading.corrects)) and not anew):
            return False  # "scrap that, Friday" keeps the rest, but "scrap that, a mocha" does not
    # What was only hinted at must not cost the user all that they have said.
    hinted = reading.inferred and all(one.intent != request.intent for one in reading.segments)
    return request.confidence >= CLEAR and not (hinted and request.intent in RESTARTS)


def _is_task_talk(draft: Draft, reading: Reading, request: Request) -> bool:
    """ "Anything faster?" is about a train, and "it won't stop" may say what is wrong."""
    if "our_speech" in reading.cues:
        return False
    if draft.asked_type == "text" and request.describes:
        return request.intent not in ("goodbye", "repeat", "rephrase", *STYLE_WISHES)
    return request.intent in MANNER and (
        "other_offers" in reading.cues or request.confidence < ABOUT_US
    )


def _is_heard_clearly(draft: Draft, reading: Reading, request: Request, values: bool) -> bool:
    """Leaving a task on misheard words is costly."""
    asked_yes_no = draft.asked and draft.asked.yes_no
    rival = values or reading.corrects or reading.reply.answer or asked_yes_no
    if request.intent == "cancel" and draft.asked and draft.asked.kind == "confirm":
        rival = values  # at a read-back, it is as likely a reply as any
    heard = max(reading.heard.confidence, request.keyword)
    return request.confidence * heard >= (RIVALLED if rival else CLEAR)


def continues(draft: Draft, reading: Reading, request: Request) -> bool:
    """Whether a request for the task in focus is about it, instead of starting it afresh."""
    if not draft.frames or request.intent != draft.frame.task:
        return False
    if request.count > 1 or adds(draft, reading, request):
        return False
    amends = reading.corrects or reading.swaps or any(m.negated for m in reading.mentions)
    if draft.irrevocable:
        return amends
    if reading.declined and not reading.mentions:
        return True
    if reading.heard.confidence < WELL_HEARD and (draft.busy or grounding.amendable(draft)):
        return True
    essentials = draft.task.essentials
    offered = [m for m in reading.mentions if m.values and set(m.slots) & set(essentials)]
    whole = _gives_essentials(draft, reading.mentions)
    if draft.frame.done and whole and len(essentials) > 1 and not (amends or reading.reply.answer):
        known = draft.frame.values.values()  # "what about Bonn to Rome" keeps the day
        goes_on = reading.cues & {"suggestions", "linkers"} and reading.fragment
        return bool(goes_on) or all(mention.values[0] in known for mention in offered)
    if amends or reading.fragment or reading.reply.answer:
        return draft.busy or bool(reading.mentions) or amends
    if draft.frame.done:  # "and is there one on Friday?" keeps the rest
        return bool(reading.mentions) and grounding.amendable(draft) and not whole
    checking = draft.asked is not None and draft.asked.kind in ("check", "choose")
    return checking or not (whole and all(slot in draft.frame.slots for slot in essentials))


def regrets(draft: Draft, reading: Reading, tasks: Sequence[Request]) -> bool:
    """ "Can I cancel my booking?" is much like a booking, but is about the one just made."""
    if not (draft.frames and draft.frame.done and draft.irrevocable):
        return False
    known = set(draft.frame.values.values())
    if any(r.intent != draft.frame.task for r in tasks) or any(
        known.isdisjoint(mention.values) for mention in reading.mentions
    ):
        return False
    examples = {tokenise(example.text) for example in draft.domain.intents["cancel"]}
    cancels = any((word,) in examples for word in tokenise(reading.heard.text))
    changes = reading.asking and reading.corrects and "replacing" in reading.cues
    return changes or (cancels and bool(tasks))


def _gives_essentials(draft: Draft, mentions: Sequence[Mention]) -> bool:
    essentials = set(draft.task.essentials)
    return 0 < len(essentials) <= sum(bool(m.values and essentials & {*m.slots}) for m in mentions)


def adds(draft: Draft, reading: Reading, request: Request) -> bool:
    """Whether it asks for the task once more, as "and a mocha" does."""
    if any(r.intent == request.intent and r.start < request.start for r in reading.requests):
        return True
    pending = draft.busy and draft.asked is not None and draft.asked.kind == "confirm"
    if not pending or request.intent != draft.frame.task:
        return False
    main = draft.task.essentials[:1]
    offered = [m for m in reading.mentions if m.slots == main and m.values and not m.negated]
    other = any(draft.frame.values.get(main[0]) != mention.values[0] for mention in offered)
    replaces = reading.corrects or reading.reply.answer == "no" or "changes" in reading.cues
    return other and not replaces and "one_more" in reading.cues
