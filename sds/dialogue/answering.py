"""Applies a turn to the task in focus: as an answer to its question, or as a correction."""

from collections.abc import Sequence

from sds.dialogue import doubts, grounding
from sds.dialogue.commands import cancel
from sds.dialogue.corrections import swap
from sds.dialogue.draft import Draft
from sds.dialogue.state import Belief, Question
from sds.dialogue.values import Intake
from sds.nlu.understanding import WELL_HEARD, Reading
from sds.turn import Mention

MOST_COAXING = 2  # times that a user who cannot answer is asked kindly, before it is a failure
A_CORRECTION = 1 / 8  # of a turn in the user's own words; a smaller value is said in passing


def answer(draft: Draft, reading: Reading, mentions: Sequence[Mention], *, more: bool) -> bool:
    """Returns whether anything came of it. `more` says that it also asks for something else."""
    if draft.irrevocable and draft.frame.done:
        if reading.corrects and mentions:
            draft.say("already_done")
        return reading.corrects and bool(mentions)
    if draft.asked and draft.personal:
        return _in_own_words(draft, reading, draft.asked, mentions, more=more)
    if draft.frame.done and not (grounding.amendable(draft) or reading.fragment):
        return False
    before = draft.frame.values
    acted = reading.swaps and swap(draft)
    acted |= Intake(draft, reading).take(mentions)
    changed = before != draft.frame.values or bool(draft.moves) or doubts.changed(draft)
    if not acted and not more and _without_a_value(draft, reading):
        return True
    objects = reading.inferred and any(mention.negated for mention in mentions)
    if reading.reply.answer == "yes" and not objects:
        acted |= grounding.take_yes(draft, reading, changed)
    elif reading.reply.answer == "no" and not changed and not more:
        acted |= _no(draft, reading, mentions, acted)
    if acted and draft.asked and draft.asked_type and not draft.news and not changed:
        draft.miss(slot := draft.asked.slots[0])  # all that got through was known already
        if reading.heard.fallible and not reading.reply.answer:
            draft.say("missed_value", about=[[slot, ""]])
    if acted and reading.reply.answer != "no":
        grounding.let_pass(draft)
    return acted


def _no(draft: Draft, reading: Reading, mentions: Sequence[Mention], acted: bool) -> bool:
    asked = draft.asked
    if not asked and "thanks" in reading.cues:
        return False  # "no, thank you" declines, and denies nothing
    if asked and asked.kind == "confirm" and any(mention.negated for mention in mentions):
        return True  # "no sugar", and there is none: it is read back again
    if asked and asked.kind == "amend":
        if reading.reply.outright and draft.busy and draft.task.reads_back:
            cancel(draft)
        elif not mentions:
            draft.say("as_you_wish")
        return True
    stray = acted and "history" in draft.strategies and not (asked and asked.yes_no)
    return not stray and grounding.take_no(draft, reading)


def _without_a_value(draft: Draft, reading: Reading) -> bool:
    """Replies such as "the size", "the main one" and "I don't mind"."""
    asked = draft.asked
    if doubts.choose_by_words(draft, reading) or grounding.take_slot_name(draft, reading):
        return True
    if not asked or reading.heard.confidence < WELL_HEARD or reading.mentions:
        return False
    if asked.kind == "amend" and "no_change" in reading.cues:
        draft.say("as_you_wish")
        return True
    if reading.cues.isdisjoint(("indifferent", "middle")) or reading.reply.answer in ("yes", "no"):
        return False
    if asked.kind == "ask" and (values := draft.domain.slots[asked.slots[0]].if_indifferent):
        for slot, value in values.items():
            draft.believe(slot, Belief(value, corrected=True))
        draft.given |= values
        draft.rewind()
        return True
    if not draft.busy or asked.move.attempt >= MOST_COAXING:
        return False
    if asked.kind == "ask":
        draft.say("need_value", asked.move.attempt, about=[[asked.slots[0], ""]])
    else:
        draft.say("waiting")
    return True


def _in_own_words(
    draft: Draft, reading: Reading, asked: Question, mentions: Sequence[Mention], *, more: bool
) -> bool:
    """A free answer. What it mentions in passing changes nothing."""
    slot, filled, text = asked.slots[0], draft.frame.slots, reading.heard.text
    news = [
        mention
        for mention in mentions
        if (reading.corrects and len(mention.text) > A_CORRECTION * len(text))
        or any(name not in filled for name in mention.slots)
    ]
    corrected = Intake(draft, reading).take(news) and filled.keys() & draft.given.keys()
    value: str | None
    if asked.yes_no:
        value = "yes" if reading.reply.answer == "conditional_yes" else reading.reply.answer
        value = value if asked.heard else None
    else:
        intents = {segment.intent for segment in reading.segments}
        only_okay = intents <= {"affirm", "acknowledge", "thank"} and len(text.split()) <= 2
        stalls = only_okay and asked.move.attempt == 0  # asked once more, any words will do
        stalls |= intents == {"thank"}
        stalls |= intents == {None} and text.endswith("?") and reading.asking  # a question back
        value = None if more or corrected or stalls else text.strip(" .!")
    if value and slot not in draft.frame.slots:
        draft.believe(slot, Belief(value, reading.heard.confidence))
        draft.given[slot] = value
    return slot in draft.frame.slots or bool(corrected)
