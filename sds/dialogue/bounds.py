"""Which readings of a value the slot's limits, and the part of the day, leave open."""

from datetime import datetime

from sds.domain.schema import SlotSpec

_HOURS = {
    "morning": range(12),
    "afternoon": range(12, 19),
    "evening": range(16, 24),
    "night": (*range(19, 24), *range(6)),
}


def breach(slot: SlotSpec, value: str, now: datetime) -> tuple[str, str] | None:
    """The template that says why a value is out of bounds, and the bound, if it is."""
    order = float if slot.type == "number" else lambda text: text.zfill(5)
    low, high = (str(now.date()) if bound == "today" else bound for bound in (slot.min, slot.max))
    if low and order(value) < order(low):
        return "too_low" if slot.type == "number" else "too_early", low
    if high and order(value) > order(high):
        return "too_high" if slot.type == "number" else "too_late", high
    return None


def by_daypart(times: list[str], part: str) -> list[str]:
    """ "Eight" is 20:00 once the user has spoken of the evening."""
    return [time for time in times if int(time[:2]) in _HOURS.get(part, ())] or times
