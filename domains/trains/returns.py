"""Journeys that follow on from the last one: the way back, and the way onward."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import Any

from babel.dates import format_date

from sds import Context, Result

WHEN = ("time", "daypart", "pick")  # three ways to say when, the most exact first


def turned_round(context: Context, outward: Mapping[str, str], offer: Any) -> Result:
    """Swap the stations, and forget when the outward journey was. What was just said stays."""
    said = _said(context, outward)
    slots: dict[str, str | None] = {slot: None for slot in WHEN if slot not in said}
    if said.isdisjoint(("date", *WHEN)):  # "and back at six" is on the same day
        slots["date"] = None
    for slot, opposite in (("origin", "destination"), ("destination", "origin")):
        slots[slot] = context.slots[slot] if slot in said else outward[opposite]
    if "timing" not in said:
        slots["timing"] = "leave after"
    return Result(slots=slots, memory={"enquiry": {}, "offer": None, "outward": offer})


def onward(context: Context, before: Mapping[str, str], offer: Mapping[str, Any]) -> Result:
    """Set off from where the last journey ends, once it has, unless the user said when."""
    said = _said(context, before)
    slots: dict[str, str | None] = {slot: None for slot in WHEN if slot not in said}
    slots["origin"], slots["timing"] = before["destination"], "leave after"
    if "destination" not in said:
        slots["destination"] = None
    if said.isdisjoint(("date", *WHEN)):
        slots |= {"date": offer["arrival_day"] or offer["day"], "time": offer["arrival"]}
    return Result(slots=slots, memory={"enquiry": {}, "offer": None})


def after_the_outward(context: Context) -> dict[str, str]:
    """ "Back on Friday" and "back at eight" mean the Friday and the eight that come after it."""
    outward, slots = context.memory.get("outward"), context.slots
    if not outward or outward["legs"][0]["origin"] != slots["destination"] or "date" not in slots:
        return {}
    day, there = date.fromisoformat(slots["date"]), date.fromisoformat(outward["day"])
    weekday = format_date(day, "EEEE", context.language).casefold()[:-1]  # its end may inflect
    this_week = 0 <= (day - context.now.date()).days <= 7
    if day < there and this_week and weekday in context.heard.casefold():
        return {"date": str(there + timedelta((day - there).days % 7))}
    clock = slots.get("time", "12:00")
    if day == there and clock < min(outward["arrival"], "12:00"):
        return {"time": f"{int(clock[:2]) + 12}{clock[2:]}"}
    return {}


def _said(context: Context, before: Mapping[str, str]) -> set[str]:
    return {slot for slot, value in context.slots.items() if value != before.get(slot)}
