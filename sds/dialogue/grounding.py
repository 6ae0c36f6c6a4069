"""Confirmation: which values to say back or ask about, and what a yes or no then means."""

from dataclasses import replace

from sds.dialogue.corrections import reject
from sds.dialogue.doubts import choose
from sds.dialogue.draft import Draft
from sds.dialogue.state import Question
from sds.nlu.understanding import Reading

DOUBTFUL = 0.6  # below this a value is asked about at once
SURE = 0.95  # below this it is said back, and asked about before an answer is built on it
ECHO_MISSED = 0.2  # how often people let a wrong echo pass; Dialogos saw about 16%
MISSES_BEFORE_SPELLING = 2
MANY_NAMES = 20  # in a shorter list there are few that a recogniser does not know
CLEARLY_HEARD = 0.4  # a yes heard less surely than this does not change the world


def check(draft: Draft, below: float) -> bool:
    """Ask about a value less sure than `below`, with its related ones. Returns whether it did."""
    slots = draft.frame.slots
    unsure = [slot for slot in _checkable(draft) if _needs_yes(draft, slot, below)]
    if not unsure or not draft.uses("explicit_confirmation"):
        return False
    unsure.sort(key=lambda slot: (slots[slot].status != "doubted", slots[slot].confidence))
    if slots[unsure[0]].confidence < DOUBTFUL and _worth_spelling(draft, unsure[0]):
        draft.believe(unsure[0], None)
        draft.rewind()
        return have_it_spelt(draft, unsure[0])
    group = [unsure[0]]
    if slots[unsure[0]].status != "doubted":  # after a no to several, take them one by one
        related = draft.domain.related(unsure[0])
        group = [
            slot
            for slot in _checkable(draft)
            if slot == unsure[0] or (slot in related and _needs_yes(draft, slot, SURE))
        ]
    values = tuple(slots[slot].value for slot in group)
    move = draft.move("check_value", about=list(zip(group, values, strict=True)))
    draft.ask(Question("check", move, tuple(group), values, yes_no=True))
    return True


def have_it_spelt(draft: Draft, slot: str) -> bool:
    """Ask for a name letter by letter, if it keeps being misheard. Returns whether it did."""
    if worth := _worth_spelling(draft, slot) and draft.uses("spelling"):
        draft.update_frame(misses={**draft.frame.misses, slot: 0})
        draft.ask(Question("ask", draft.move("spell_value", about=[[slot, ""]]), (slot,)))
    return worth


def _worth_spelling(draft: Draft, slot: str) -> bool:
    names = len(draft.domain.vocabularies[slot]) >= MANY_NAMES
    missed = draft.frame.noisy and draft.frame.misses.get(slot, 0) >= MISSES_BEFORE_SPELLING
    return names and missed and "spelling" in draft.strategies


def echo(draft: Draft) -> None:
    """Say back what was just heard: one slot and those related to it, so that errors stand out."""
    slots = draft.frame.slots
    fresh = [
        slot
        for slot in _checkable(draft)
        if slots[slot].status == "heard"
        and (slots[slot].corrected or slots[slot].confidence < SURE)
    ]
    fresh.sort(key=lambda slot: not slots[slot].corrected)
    if fresh and draft.uses("implicit_confirmation"):
        related = (fresh[0], *draft.domain.related(fresh[0]))
        group = [slot for slot in _checkable(draft) if slot in fresh and slot in related]
        draft.say("echo_value", about=[[slot, slots[slot].value] for slot in group])
        for slot in group:
            draft.revise(slot, status="echoed", corrected=False)


def let_pass(draft: Draft) -> None:
    """What was said back and drew no objection is now more likely right."""
    for slot, belief in draft.frame.slots.items():
        if belief.status == "echoed" and slot not in draft.given:
            wrong = (1 - belief.confidence) * ECHO_MISSED
            confidence = belief.confidence / (belief.confidence + wrong)
            draft.revise(slot, status="grounded", confidence=confidence)


def take_yes(draft: Draft, reading: Reading, changed: bool) -> bool:
    """Apply a yes to the open question. Returns whether there was one to say yes to."""
    asked = draft.asked
    if not asked or asked.kind not in ("check", "confirm", "choose") or not asked.yes_no:
        return False
    if not asked.heard:
        return True  # it is simply asked again
    if asked.kind == "choose":
        if draft.frame.doubts:  # the value, said along with the yes, may have settled it
            choose(draft, doubt := draft.frame.doubts[0], doubt.options[0])
    elif asked.kind == "check":
        for slot, value in zip(asked.slots, asked.values, strict=True):
            if draft.frame.values.get(slot) == value:
                draft.revise(slot, status="confirmed", confidence=1.0)
        _blame_the_other(draft)
    elif not changed:
        if not reading.reply.outright or reading.heard.confidence < CLEARLY_HEARD:
            draft.say("sounds_like_yes" if reading.inferred else "need_clear_answer")
            return True
        for slot in draft.frame.slots:
            draft.revise(slot, status="confirmed", confidence=1.0)
        draft.update_frame(step=draft.frame.step + 1)
        draft.data["confirmed"] = {"task": draft.frame.task, "slots": draft.frame.values}
    return True


def take_no(draft: Draft, reading: Reading) -> bool:
    """Apply a no that came with no new value. Returns whether there was anything to deny."""
    kind = draft.asked.kind if draft.asked else None
    slots = draft.frame.slots
    if kind == "choose" and draft.frame.doubts:
        doubt, *others = draft.frame.doubts
        draft.update_frame(doubts=tuple(others), rejected=(*draft.frame.rejected, *doubt.options))
        return True
    denied = [slot for slot, belief in slots.items() if belief.status == "echoed"]
    if draft.asked and kind == "check":
        denied = [slot for slot in draft.asked.slots if slot in slots]
    objects = reading.corrects  # "that's wrong" is no stray word, even if nothing was said back
    unclear = (amendable(draft) and kind is None) or (objects and not denied and _checkable(draft))
    if kind == "confirm" or (unclear and draft.uses("correction")):
        draft.ask(Question("amend", draft.move("what_to_change")))
    elif denied and draft.uses("correction"):
        if len(denied) == 1:
            reject(draft, denied[0], for_good=reading.reply.outright)
            for slot in _doubted(draft):  # the no is accounted for
                draft.revise(slot, status="heard")
            draft.say("my_mistake")
            draft.rewind()
        for slot in denied if len(denied) > 1 else ():
            draft.revise(slot, status="doubted")
    else:
        return False
    return True


def _doubted(draft: Draft) -> list[str]:
    return [slot for slot, belief in draft.frame.slots.items() if belief.status == "doubted"]


def _blame_the_other(draft: Draft) -> None:
    """Of two values that drew a no, one has proved right, so the other need not be asked about."""
    suspects = sum(belief.status == "doubted" for belief in draft.state.frames[-1].slots.values())
    if len(left := _doubted(draft)) == 1 < suspects:
        reject(draft, left[0], for_good=False)
        draft.rewind()


def names_a_change(draft: Draft, reading: Reading) -> bool:
    """ "Can I change the day?", "wrong size", or "the size" to what should be changed."""
    amending = "changes" in reading.cues or (
        draft.asked is not None and draft.asked.kind == "amend"
    )
    asks_about = "question_words" in reading.cues
    return bool(reading.named) and amending and not (asks_about or reading.mentions)


def take_slot_name(draft: Draft, reading: Reading) -> bool:
    """Ask afresh for a slot that the user wants to change. Returns whether one was named."""
    slots = [slot for slot in draft.domain.slots_of(draft.frame.task) if slot in reading.named]
    if not (names_a_change(draft, reading) and slots and draft.uses("correction")):
        return False
    slot = slots[0]
    draft.believe(slot, None)
    draft.rewind()
    own = f"ask_{slot}" in draft.domain.templates
    move = draft.move(f"ask_{slot}" if own else "ask_new_value", about=[[slot, ""]])
    draft.ask(Question("ask", move, (slot,)))
    return True


def amendable(draft: Draft) -> bool:
    """Whether the task in focus is an enquiry that was answered, and can be put again."""
    return draft.frame.done and not draft.irrevocable and bool(_checkable(draft, asked_only=True))


def stale(question: Question | None) -> Question | None:
    return question and replace(question, heard=False)


def _checkable(draft: Draft, *, asked_only: bool = False) -> list[str]:
    """The filled slots whose values can be misheard for one another, in the task's order."""
    return [
        name
        for name in draft.domain.slots_of(draft.frame.task)
        if name in draft.frame.slots
        and draft.frame.slots[name].status != "assumed"
        and (not asked_only or any(name in step.ask for step in draft.task.steps))
        and (slot := draft.domain.slots[name]).confirm != "never"
        and (slot.confirm == "always" or slot.type not in ("text", "yes_no"))
        # A doubtful part of the day has the time asked for instead.
        and not (slot.type == "daypart" and any(name in s.unless for s in draft.task.steps))
    ]


def _needs_yes(draft: Draft, slot: str, below: float) -> bool:
    belief = draft.frame.slots[slot]
    always = draft.domain.slots[slot].confirm == "always" and belief.status != "confirmed"
    distrusted = below >= SURE and draft.frame.noisy and belief.confidence < 1
    return always or distrusted or belief.status == "doubted" or belief.confidence < below
