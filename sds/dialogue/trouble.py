"""Turns that bring nothing to act on: silence, and what was not understood."""

from sds.dialogue.draft import Draft
from sds.dialogue.grounding import stale
from sds.dialogue.state import Belief
from sds.nlu.understanding import Reading

WAY_OUT_AT = 3  # failures in a row
GIVE_UP_AT = 6
WELL_HEARD = 0.7  # a request heard this surely is out of scope, not misrecognised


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
    draft.update(failures=(failures := draft.state.failures + 1))
    asked = draft.asked
    if draft.state.alarmed:
        draft.say("emergency_reminder")
    elif asked and asked.kind == "ask" and asked.yes_no:
        if failures == 1:
            draft.say("yes_or_no")
        else:  # the task can go on without knowing
            draft.believe(asked.slots[0], Belief("middle"))
            draft.update(failures=0)
    elif not draft.uses("reprompt"):
        draft.say("not_understood")
    elif draft.busy and failures >= GIVE_UP_AT:
        draft.frames.clear()
        draft.update(failures=0)
        draft.say("giving_up")
    else:
        beyond_us = reading.asking and reading.heard.confidence >= WELL_HEARD
        draft.say("out_of_scope" if beyond_us else "not_understood", attempt=failures - 1)
        if failures >= WAY_OUT_AT:
            draft.say("way_out" if draft.busy else "ask_a_person", attempt=failures - WAY_OUT_AT)
        elif failures > 1 and not draft.busy:
            draft.say("help")
        if asked and asked.kind == "amend" and failures == 1:
            draft.ask(asked)
        elif draft.frames and failures > 1:
            draft.update_frame(doubts=draft.frame.doubts[1:])  # ask for the slot afresh instead
