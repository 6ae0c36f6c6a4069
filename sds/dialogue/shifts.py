"""Turns "the day after" and "I meant pm" into values, by the date or time under discussion."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, time

from babel.dates import get_month_names

from sds.dialogue.bounds import by_daypart
from sds.dialogue.draft import Draft
from sds.nlu.shifts import Shift
from sds.nlu.understanding import WELL_HEARD, Reading
from sds.nlu.words import tokenise
from sds.turn import Mention


def shifted(draft: Draft, reading: Reading) -> Reading:
    """The reading, with a mention for what it gives by way of an earlier value."""
    if not draft.frames or reading.heard.confidence < WELL_HEARD:
        return reading
    shift, values = reading.shift or _other_half(draft, reading), draft.frame.values
    for slot in draft.domain.slots_of(draft.frame.task):
        anchor = values.get(slot) or draft.frame.former.get(slot)
        if not (shift and anchor and draft.domain.slots[slot].type == shift.type):
            continue
        if value := moved(anchor, shift, draft.event.now.date()):
            start, end = shift.start, shift.end
            words, sure = reading.heard.text[start:end], reading.heard.confidence
            others = [m for m in reading.mentions if m.end <= start or end <= m.start]
            mentions = (*others, Mention(words, start, end, (slot,), (value,), sure))
            return replace(reading, mentions=mentions, cues=reading.cues | {"corrections"})
    return reading


def remember_month(draft: Draft, slot: str, words: str) -> None:
    """After "the 31st of April", "the 30th" is in April."""
    today, said = draft.event.now.date(), tokenise(words)
    for month, name in get_month_names(locale=draft.domain.grammar.code).items():
        if set(tokenise(name)) <= set(said):
            first = date(today.year + (month < today.month), month, 1)
            draft.update_frame(former={**draft.frame.former, slot: str(first)})


def moved(anchor: str, shift: Shift, today: date) -> str | None:
    with suppress(ValueError, OverflowError):  # the month lacks that day, or the calendar ends
        if shift.day:
            day = date.fromisoformat(anchor).replace(day=shift.day)
            return str(day) if day >= today else None
        if shift.by is None:
            hour = int(anchor[:2]) % 12 + 12 * (shift.half == "pm")
            return f"{hour:02}{anchor[2:]}"
        if shift.type == "date":
            return str(date.fromisoformat(anchor) + shift.by)
        moment = datetime.combine(today, time.fromisoformat(anchor)) + shift.by
        return f"{moment:%H:%M}" if moment.date() == today else None
    return None


def _other_half(draft: Draft, reading: Reading) -> Shift | None:
    """ "No, in the evening", when eight was taken to be in the morning."""
    types = {name: slot.type for name, slot in draft.domain.slots.items()}
    times = [value for slot, value in draft.frame.values.items() if types[slot] == "time"]
    offered = [mention for mention in reading.mentions if not mention.negated]
    denies = reading.reply.answer == "no" or "insists" in reading.cues
    denies |= len(offered) < len(reading.mentions)
    match offered:
        case [Mention(slots=[slot], values=[part]) as mention] if denies and times:
            halves = {f"{int(times[0][:2]) % 12 + hours:02}": hours for hours in (0, 12)}
            fitting = by_daypart([*halves], part) if types[slot] == "daypart" else []
            if len(fitting) == 1 and fitting[0] != times[0][:2]:
                return Shift(
                    "time", mention.start, mention.end, half="pm" if halves[fitting[0]] else "am"
                )
    return None
