"""Taking values back, swapping them, and keeping opposite slots from having the same one."""

from collections.abc import Mapping
from dataclasses import replace

from sds.dialogue import doubts
from sds.dialogue.draft import Draft
from sds.dialogue.placing import SHAKY
from sds.dialogue.state import Belief


def reject(draft: Draft, slot: str, *, for_good: bool = True) -> None:
    """Take back a slot's value. Unless the no is itself in doubt, it is not offered again."""
    belief = draft.frame.slots[slot]
    draft.miss(slot)
    if for_good:
        draft.update_frame(rejected=(*draft.frame.rejected, (slot, belief.value)))
    default = draft.domain.slots[slot].default
    assumed = Belief(default, status="assumed") if default and default != belief.value else None
    draft.believe(slot, belief.displaced or assumed)


def swap(draft: Draft) -> bool:
    """ "The other way round". Returns whether there was anything to swap."""
    slots = draft.frame.slots
    pairs = [(slot, other) for slot in slots if (other := draft.domain.opposite(slot))]
    if not pairs or not draft.uses("correction"):
        return False
    for slot, _ in pairs:
        draft.believe(slot, None)
    for slot, other in pairs:
        draft.believe(other, replace(slots[slot], status="heard", corrected=True))
        draft.given[other] = slots[slot].value
    draft.update_frame(rejected=())
    draft.rewind()
    return True


def keep_apart(
    draft: Draft, taken: dict[str, str], before: Mapping[str, Belief], *, correcting: bool
) -> None:
    """Undo those of the values just `taken` that their opposite slot has too."""
    for slot, value in list(taken.items()):
        other = draft.domain.opposite(slot)
        values = draft.frame.values
        if not other or not values.get(slot) == values.get(other) == value:
            continue
        if not draft.uses("misconception"):
            return
        moved = correcting and slot not in before  # "no, I meant to Bonn"
        if other not in taken and (moved or draft.frame.slots[other].confidence < SHAKY):
            draft.believe(other, None)  # it was put in the wrong slot before
            continue
        both = [(name, value) for name in draft.domain.slots if name in (slot, other)]
        draft.say("must_differ", about=both)
        if slot in before and other not in taken:
            del taken[slot]
            draft.believe(slot, before[slot])
            draft.say("value_kept", about=[[slot, before[slot].value]])
        else:
            confidence = draft.frame.slots[slot].confidence
            for name in (slot, other):
                draft.believe(name, None)
                taken.pop(name, None)
            doubts.note(draft, "which_slot", both, confidence)
