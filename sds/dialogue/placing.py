"""Which slot a value is for, when its words leave that open: a bare "Bremen"."""

from collections.abc import Sequence

from rapidfuzz.fuzz import ratio

from sds.dialogue.draft import Draft
from sds.nlu.understanding import Reading
from sds.nlu.words import tokenise

ALIKE = 65  # RapidFuzz ratio from which a correction is taken to replace a similar name
SHAKY = 0.85  # a correction is taken to be for the only value that is less sure than this


def place(
    draft: Draft,
    reading: Reading,
    value: str,
    free: Sequence[str],
    *,
    focus: Sequence[str],
    vacated: Sequence[str],
    correcting: bool,
) -> str | None:
    """The one of the free slots that the history points to. A correction shifts the focus back."""
    slots = draft.frame.slots
    filled = [slot for slot in free if slot in slots]
    asked = [slot for slot in free if slot in focus]
    latest = [slot for slot in filled if slot in draft.frame.latest]
    alike = [slot for slot in filled if _are_alike(value, slots[slot].value)]
    unsure = [
        slot for slot in filled if slots[slot].confidence < 1 and (correcting or slot in asked)
    ]
    weakest = sorted(unsure, key=lambda slot: slots[slot].confidence)[:1]
    under_discussion = correcting or draft.frame.done or any(slot in asked for slot in filled)
    for candidates in (
        [slot for slot in vacated if slot in free],
        [slot for slot in filled if slots[slot].value == value and not asked],
        [slot for slot in filled if slots[slot].status == "echoed" and correcting],
        alike if under_discussion else [],
        latest if "insists" in reading.cues and not set(filled) & set(asked) else [],
        asked,
        [slot for slot in free if slot not in slots],
        [slot for slot in filled if slots[slot].confidence < SHAKY],
        latest if correcting else [],
        weakest if reading.heard.fallible else [],
    ):
        if len(candidates) == 1:
            return candidates[0]
    return None


def _are_alike(one: str, other: str) -> bool:
    """In sound, or as two stations of one town are."""
    return ratio(one, other) >= ALIKE or tokenise(one)[:1] == tokenise(other)[:1]
