"""Looks up journeys. The last one offered stays in memory for the follow-up questions."""

import functools
import itertools
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from pathlib import Path
from typing import Any

from sds import Context, Result, SdsError, Value
from sds.language import language_in
from sds.textfiles import typed_path

from .naming import station_values
from .returns import WHEN, after_the_outward, onward, turned_round
from .router import DAY, Journey
from .timetable import Timetable

SAMPLE = Path(__file__).with_name("sample")
HOUR = 3600
DAYPART_HOURS = {"morning": (6, 12), "afternoon": (12, 17), "evening": (17, 22), "night": (21, 24)}
# In "the last train tonight" the part of the day adds nothing.
SELF_EVIDENT = {("last train", "evening"), ("last train", "night")}
MOST_COMPARED = 6  # later journeys, in search of a quicker one
WORTH_WAITING = 2 * HOUR  # for a journey with fewer changes


def stations(settings: Mapping[str, str]) -> list[Value]:
    return list(_values(_timetable(settings), settings["language"]).values())


def disclose(context: Context) -> Result:
    return Result(say=() if context.settings["timetable"] else "made_up")


def check_date(context: Context) -> Result:
    timetable = _timetable(context.settings)
    if timetable.first_day <= _day(context) <= timetable.last_day:
        return Result()
    span = {"first": str(timetable.first_day), "last": str(timetable.last_day)}
    forgotten = ("date", "pick") if context.slots.get("pick") == "next train" else ("date",)
    return Result("outside_timetable", span, slots=dict.fromkeys(forgotten))


def follow_outward(context: Context) -> Result:
    return Result(slots=after_the_outward(context))


def find_journey(context: Context) -> Result:
    slots, before = context.slots, context.memory.get("enquiry", {})
    given = [slot for slot in WHEN if slot in slots]
    if "time" in given and "daypart" in given and _is_in_daypart(context):
        before = {**before, "daypart": slots["daypart"]}  # it says nothing new
    # "In the evening instead" overrides the time that was given for the last answer.
    evident = (slots.get("pick"), slots.get("daypart")) in SELF_EVIDENT
    telling = [slot for slot in given if slot != "daypart" or not evident]
    when = next((slot for slot in telling if slots[slot] != before.get(slot)), telling[0])
    overridden = {slot: None for slot in given if slot != when}
    context = replace(context, slots={s: v for s, v in slots.items() if s not in overridden})
    arrive_by = slots.get("timing") == "arrive by"
    now = _seconds(context.now.time()) if _day(context) == context.now.date() else 0
    if when == "time":
        seconds = _seconds(time.fromisoformat(slots["time"]))
    elif when == "daypart":
        start, end = (hour * HOUR for hour in _daypart_hours(context))
        seconds = end if arrive_by else now if start < now < end else start
    elif slots["pick"] == "last train":
        seconds, arrive_by = _last_arrival(context), True
    else:
        earliest = DAYPART_HOURS["morning"][0] * HOUR if _is_any_train(context) else 0
        seconds, arrive_by = max(now, earliest), False
    return replace(_offer(context, seconds, arrive_by, as_asked=True), slots=overridden)


def _follow_up(action: Callable[[Context, Mapping[str, Any]], Result]) -> Callable[..., Result]:
    """Give an action the journey last offered, if that is still the one being talked about."""

    @functools.wraps(action)
    def with_offer(context: Context) -> Result:
        offer, enquiry = context.memory.get("offer"), context.memory.get("enquiry", {})
        if not offer or any(context.slots.get(s) != enquiry[s] for s in ("origin", "destination")):
            return Result("no_journey_yet", stop=True)
        return action(context, offer)

    return with_offer


@_follow_up
def later_journey(context: Context, offer: Mapping[str, Any]) -> Result:
    return _neighbour(context, offer["leaves_s"] + 1, arrive_by=False)


@_follow_up
def earlier_journey(context: Context, offer: Mapping[str, Any]) -> Result:
    return _neighbour(context, offer["arrives_s"] - 1, arrive_by=True)


@_follow_up
def quicker_journey(context: Context, offer: Mapping[str, Any]) -> Result:
    """The first of the next few journeys that takes less time."""
    by = context.slots.get("timing") == "arrive by"  # then a later one would come too late
    leaves, arrives = offer["leaves_s"], offer["arrives_s"]
    for _ in range(MOST_COMPARED):
        if not (journeys := _search(context, arrives - 1 if by else leaves + 1, arrive_by=by)):
            break
        leaves, arrives = journeys[0][0].departure, journeys[0][-1].arrival
        if 0 <= leaves < DAY and arrives - leaves < offer["arrives_s"] - offer["leaves_s"]:
            return _neighbour(context, arrives if by else leaves, arrive_by=by)
    return Result("none_quicker", offer)


def _neighbour(context: Context, seconds: int, *, arrive_by: bool) -> Result:
    """The next or the previous journey, unless the user also said when: "later, around three"."""
    enquiry = context.memory["enquiry"]
    if any(context.slots.get(slot) != enquiry.get(slot) for slot in ("date", *WHEN)):
        return find_journey(context)
    result = _offer(context, seconds, arrive_by)
    if not (offer := result.memory["offer"]):
        return replace(result, memory={})  # the last offer still stands
    if offer["day"] != offer["asked_day"]:
        return result
    # "An hour later" and "make that Friday" now go by this train.
    when = {"time": offer["departure"], "timing": "leave after", "daypart": None, "pick": None}
    kept = {slot: value for slot, value in (enquiry | when).items() if value}
    return replace(result, slots=when, memory={**result.memory, "enquiry": kept})


@_follow_up
def tell_duration(context: Context, offer: Mapping[str, Any]) -> Result:
    return Result("duration", offer)


@_follow_up
def tell_times(context: Context, offer: Mapping[str, Any]) -> Result:
    return Result("times", offer)


@_follow_up
def tell_changes(context: Context, offer: Mapping[str, Any]) -> Result:
    return Result("changes" if offer["via"] else "direct_train", offer)


def turn_round(context: Context) -> Result:
    if not (outward := context.memory.get("enquiry")):
        return Result("no_journey_yet")
    return turned_round(context, outward, context.memory["offer"])


def go_onward(context: Context) -> Result:
    if not (offer := context.memory.get("offer")):
        return Result("no_journey_yet")
    return onward(context, context.memory["enquiry"], offer)


def _offer(context: Context, seconds: int, arrive_by: bool, as_asked: bool = False) -> Result:
    day, enquiry = _day(context), dict(context.slots)
    journeys = _search(context, seconds, arrive_by)
    clock, part = (enquiry.get(slot) if as_asked else None for slot in ("time", "daypart"))
    if not journeys:
        memory = {"enquiry": enquiry, "offer": None}
        wanted = {"day": str(day), "asked": clock, "part": part}
        return Result("no_journey", wanted, {"connections": []}, memory=memory)
    best = journeys[0]
    offers = [
        _describe(context, journey)
        for journey in journeys
        if journey[-1].arrival - best[-1].arrival <= WORTH_WAITING
        and best[0].departure - journey[0].departure <= WORTH_WAITING
    ]
    offer = offers[0]
    values = {**offer, "asked": None, "part": None, "wanted": str(day), "missed": clock}
    for key in ("departure", "arrival"):
        values[f"easier_{key}"] = offers[1][key] if offers[1:] else None
    say = ["journey"]
    if str(day) == offer["day"]:
        values |= {"asked": clock, "part": part}
    elif arrive_by and str(day) == offer["arrival_day"]:  # "today, by 10 am" would be untrue
        asked = {"date": str(day), "time": clock, "daypart": part}
        values["about"] = [[slot, value] for slot, value in asked.items() if value]
        say.insert(0, "echo_value")
    else:
        say.insert(0, "none_that_day")
    if not context.settings["timetable"] and "enquiry" not in context.memory:
        say.append("made_up")
    connections = [
        {key: one[key] for key in ("departure", "arrival", "day", "minutes", "legs")}
        | {"changes": len(one["legs"]) - 1}
        for one in offers
    ]
    memory = {"enquiry": enquiry, "offer": offer, "outward": None}
    return Result(tuple(say), values, {"connections": connections}, memory=memory)


def _describe(context: Context, journey: Journey) -> dict[str, Any]:
    """A journey's facts, as the templates name them."""
    timetable, midnight = _timetable(context.settings), datetime.combine(_day(context), time())

    def moment(seconds: int) -> datetime:
        return midnight + timedelta(minutes=seconds // 60)

    legs = [
        {
            "train": timetable.train(leg.run),
            "origin": timetable.stations[leg.origin].name,
            "departure": f"{moment(leg.departure):%H:%M}",
            "destination": timetable.stations[leg.destination].name,
            "arrival": f"{moment(leg.arrival):%H:%M}",
        }
        for leg in journey
    ]
    leaves, arrives = journey[0].departure, journey[-1].arrival
    day, arrival_day = (str(moment(seconds).date()) for seconds in (leaves, arrives))
    waits = [after.departure - before.arrival for before, after in itertools.pairwise(journey)]
    stops = [name for leg in legs for name in (leg["origin"], leg["destination"])][1:-1]
    return {
        "asked_day": str(midnight.date()),
        "leaves_s": leaves,
        "arrives_s": arrives,
        "day": day,
        "departure": legs[0]["departure"],
        "arrival": legs[-1]["arrival"],
        "arrival_day": arrival_day if arrival_day != day else None,
        "minutes": arrives // 60 - leaves // 60,
        "changes": len(waits) or None,
        "via": [_values(timetable, context.language)[name].spoken for name in dict.fromkeys(stops)],
        "shortest_change": min(waits, default=0) // 60,
        "train": legs[0]["train"],
        "legs": legs,
    }


def _is_any_train(context: Context) -> bool:
    """Then none in the small hours is wanted. On another day, so is the "next" train."""
    pick = context.slots["pick"]
    return pick == "any train" or (pick == "next train" and _day(context) != context.now.date())


def _daypart_hours(context: Context) -> tuple[int, int]:
    """A Spanish afternoon starts at three."""
    own = language_in(context.language, [context.folder]).reader.data.daypart_hours
    hours = DAYPART_HOURS | {str(daypart): span for daypart, span in own.items()}
    return hours[context.slots["daypart"]]


def _is_in_daypart(context: Context) -> bool:
    start, end = _daypart_hours(context)
    return start <= int(context.slots["time"][:2]) <= end


def _last_arrival(context: Context) -> int:
    """When the day's last journey gets in: just before the best one of the day after does."""
    tomorrow = _search(context, DAY, arrive_by=False)
    return tomorrow[0][-1].arrival - 1 if tomorrow else 2 * DAY


def _search(context: Context, seconds: int, arrive_by: bool) -> list[Journey]:
    ends = context.slots["origin"], context.slots["destination"]
    return _timetable(context.settings).journeys(*ends, _day(context), seconds, arrive_by)


def _day(context: Context) -> date:
    given = context.slots.get("date")
    return date.fromisoformat(given) if given else context.now.date()


def _seconds(clock: time) -> int:
    return clock.hour * HOUR + clock.minute * 60


def _timetable(settings: Mapping[str, str]) -> Timetable:
    return _load(settings["timetable"], settings["change_minutes"])


@functools.cache
def _load(path: str, change_minutes: str) -> Timetable:
    if not change_minutes.isdecimal() or len(change_minutes) > 3:
        what = f"change_minutes cannot be '{change_minutes}'"
        raise SdsError(what, where="--set", fix="Give whole minutes, from 0 to 999.")
    return Timetable(typed_path(path) if path else SAMPLE, 60 * int(change_minutes))


@functools.cache
def _values(timetable: Timetable, language: str) -> dict[str, Value]:
    values = station_values(timetable.stations, timetable.traffic(), language)
    return {value.canonical: value for value in values}
