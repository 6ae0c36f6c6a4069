"""Turns that bring nothing to act on: silence, and what was not understood."""

from sds.dialogue.commands import WAIT_S
from sds.dialogue.draft import Draft
from sds.dialogue.grounding import stale
from sds.dialogue.state import Belief
from sds.dialogue.tasks import advance, start
from sds.language.words import split
from sds.nlu.understanding import Reading

WAY_OUT_AT = 3  # failures in a row
GIVE_UP_AT = 6
AUDIBLE = 0.7  # words heard this surely are out of scope, not misrecognised


def on_silence(draft: Draft) -> None:
    """Ask once more, then say that we will wait, then wait quietly."""
    draft.update(silences=(silences := draft.state.silences + 1))
    if silences == 1 and draft.state.alarmed:
        draft.say("emergency_reminder")
    elif silences == 1 and draft.asked:
        draft.say("still_there")
        draft.question = None if draft.busy or draft.asked.kind == "choose" else draft.asked
    else:
        if silences == 2:
            draft.say("waiting_quietly")
        # Whatever says yes an hour from now may be the television.
        draft.question, draft.settled = stale(draft.asked), True


def on_nonunderstanding(draft: Draft, reading: Reading) -> None:
    """Each failure in a row gets other words and more help, and the last a way out."""
    asked, guess, audible = draft.asked, reading.reply.guess, reading.heard.confidence >= AUDIBLE
    remark = audible and not reading.asking and _is_in_common_words(draft, reading)
    if remark and _listens(draft):
        return
    if draft.busy and draft.state.patience_s == WAIT_S and not (reading.asking or reading.corrects):
        return  # whatever follows "hold on" was perhaps said to someone else: just ask again
    draft.update(failures=(failures := draft.state.failures + 1))
    if draft.state.alarmed and reading.reply.answer == "no":
        draft.say("emergency_denied")
        draft.update(alarmed=0, failures=0)
    elif draft.state.alarmed:
        draft.say("emergency_reminder")
    elif asked and asked.yes_no and guess in ("yes", "conditional_yes", "no") and failures == 1:
        draft.say("sounds_like_no" if guess == "no" else "sounds_like_yes")
    elif asked and asked.kind == "ask" and asked.yes_no:
        asked_enough = failures > 1 or (remark and asked.move.attempt > 0)
        if audible and reading.asking:
            draft.say("out_of_scope")
        elif not asked_enough:
            draft.say("noted" if remark else "yes_or_no")
        if asked_enough:  # the task can go on without knowing
            draft.believe(asked.slots[0], Belief("middle"))
            draft.update(failures=0)
    elif not draft.uses("reprompt"):
        draft.say("not_understood")
    elif draft.busy and failures >= GIVE_UP_AT:
        draft.frames.clear()
        draft.update(failures=0)
        draft.say("giving_up")
    else:
        if draft.busy and asked and asked.kind == "ask":
            draft.miss(asked.slots[0])
            draft.update_frame(noisy=draft.frame.noisy or not audible)
        beyond_us = reading.asking and audible
        if failures == 1 and audible and (name := _strange_name(draft, reading)):
            draft.say("not_listed", said=name)
        else:
            draft.say("out_of_scope" if beyond_us else "not_understood", attempt=failures - 1)
        if failures >= WAY_OUT_AT:
            draft.say("way_out" if draft.busy else "ask_a_person", attempt=failures - WAY_OUT_AT)
        elif failures > 1 and not draft.busy:
            draft.say("help")
        if asked and asked.kind == "amend" and failures == 1:
            draft.ask(asked)
        elif draft.frames and failures > 1:
            draft.update_frame(doubts=draft.frame.doubts[1:])  # ask for the slot afresh instead


def _is_in_common_words(draft: Draft, reading: Reading) -> bool:
    """So neither noise nor a mistyped yes or no."""
    common = [w.text in draft.domain.grammar.lexicon.commonness for w in split(reading.heard.text)]
    return 2 * sum(common) > len(common)


def _strange_name(draft: Draft, reading: Reading) -> str | None:
    """One word with a capital, where one of a list was asked for."""
    word = reading.heard.text.strip(" .!")
    meaningless = not (reading.requests or reading.mentions or reading.cues)
    named = word.isalpha() and word.istitle()
    return word if draft.asked_type == "choice" and meaningless and named else None


def _listens(draft: Draft) -> bool:
    """A domain's `listen` task may reply to a remark that fits nothing. Returns whether it did."""
    if draft.busy or draft.state.alarmed or not draft.domain.task("listen").steps:
        return False
    start(draft, "listen")
    advance(draft)
    if draft.moves:
        draft.update(failures=0)
    return bool(draft.moves)
