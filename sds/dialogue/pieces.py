"""Pieces a date or a time together from several tries, each of which lost a part of it."""

from collections.abc import Sequence
from dataclasses import replace

from sds.dialogue.draft import Draft
from sds.dialogue.shifts import moved, remember_month
from sds.nlu.understanding import Reading
from sds.turn import Mention

HALVES = {"morning_words": "morning", "afternoon_words": "afternoon"}
FULL_HOUR = ":00"


def pieced_together(draft: Draft, reading: Reading, mentions: Sequence[Mention]) -> list[Mention]:
    """The mentions, with what their words leave open taken from what was heard before."""
    slots = draft.domain.slots_of(draft.frame.task)
    denied = " ".join(mention.text for mention in mentions if mention.negated)
    for slot in slots:
        if draft.domain.slots[slot].type == "date":
            remember_month(draft, slot, reading.heard.text.replace(denied, ""))
    if len(halves := [half for cue, half in HALVES.items() if cue in reading.cues]) == 1:
        draft.update_frame(half_day=halves[0])
    return [_completed(draft, reading, m) if m.values and not m.negated else m for m in mentions]


def _completed(draft: Draft, reading: Reading, mention: Mention) -> Mention:
    slot, shift, values = mention.slots[0], reading.shift, mention.values
    if draft.domain.slots[slot].type == "time":
        values = _times(draft, slot, values)
    elif shift and shift.day and shift.start == mention.start and slot in draft.frame.former:
        day = moved(draft.frame.former[slot], shift, draft.event.now.date())
        values = (day, *values) if day else values
    return replace(mention, values=tuple(dict.fromkeys(values)))


def _times(draft: Draft, slot: str, values: tuple[str, ...]) -> tuple[str, ...]:
    hour = int(values[0][:2])
    if f"{(hour + 12) % 24:02}{values[0][2:]}" not in values:
        draft.update_frame(half_day="morning" if hour < 12 else "afternoon")
    elif draft.frame.half_day:
        in_the_morning = draft.frame.half_day == "morning"
        values = tuple(sorted(values, key=lambda time: (time < "12") != in_the_morning))
    # "Eight in the evening" is what is left of "eight forty-five in the evening".
    fuller = [
        values[0][:2] + earlier[2:]
        for earlier in sorted(draft.frame.hearings, key=draft.frame.hearings.__getitem__)[::-1]
        if earlier[2:3] == ":" and earlier[2:] != FULL_HOUR and (int(earlier[:2]) - hour) % 12 == 0
    ]
    fuller = [time for time in fuller if (slot, time) not in draft.frame.rejected]
    return (*fuller[:1], *values) if values[0].endswith(FULL_HOUR) else values
