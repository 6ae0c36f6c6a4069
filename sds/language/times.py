"""From the fields of a spoken time to the times of day that it can mean."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from sds.language.data import Daypart
from sds.language.meaning import Meaning

DAY = 24 * 60
FIRST_WAKING_HOUR = 7  # "at six" is likelier in the evening, and "at seven" in the morning
# The hour that starts the twelve in which "eight in the ..." falls.
FIRST_HOUR = {"am": 0, "morning": 0, "pm": 12, "afternoon": 12, "evening": 13, "night": 18}
STARTS: dict[int, Daypart] = {22: "night", 17: "evening", 12: "afternoon", 4: "morning", 0: "night"}
NO_SUCH_TIME = Meaning((), problem="no_such_time")


def moment_ahead(fields: Mapping[str, str], now: datetime) -> datetime | None:
    """When "in two hours" is, if that is what the fields hold."""
    hours, minutes = fields.get("hours_ahead"), fields.get("minutes_ahead")
    if hours is None and minutes is None:
        return None
    return now + timedelta(hours=int(hours or 0), minutes=int(minutes or 0))


def resolve_time(fields: Mapping[str, str], daypart: str = "", hint: str = "") -> Meaning:
    """A `daypart` said elsewhere in the turn settles am or pm; a `hint` only orders them."""
    hour, minute = int(fields["hour"]), int(fields.get("minute", 0))
    if hour > 24 or minute > 59 or (hour == 24 and minute):
        return NO_SUCH_TIME
    offset = int(fields.get("offset", 0)) * (-1 if "backwards" in fields else 1)
    offset += int(fields.get("shift", 0))
    half = fields.get("half_day") or fields.get("daypart")
    if hour > 12 or hour == 0 or (fields["hour"].startswith("0") and not half):
        hours = [hour]
    elif part := half or daypart:
        # "Ten to twelve in the morning" is in the morning, but "ten to 12 am" is before 12 am.
        back = offset < 0 and "half_day" not in fields
        hours = [_within_twelve(hour - back, FIRST_HOUR[part]) + back]
    else:
        first = 1 if "as_written" in fields else FIRST_WAKING_HOUR
        likelier = _within_twelve(hour, FIRST_HOUR.get(hint, first))
        hours = [likelier, likelier + 12]
    minutes = ((hour * 60 + minute + offset) % DAY for hour in hours)
    return Meaning(tuple(f"{total // 60:02}:{total % 60:02}" for total in minutes))


def part_of_day(hour: int) -> str:
    """What a speaker calls it, as in "good evening", which unlike "good night" is no farewell."""
    return "morning" if 4 <= hour < 12 else "afternoon" if 12 <= hour < 18 else "evening"


def daypart_of(clock: str) -> Daypart:
    """The value of a daypart slot that `HH:MM` falls in."""
    hour = int(clock[:2])
    return next(name for start, name in STARTS.items() if hour >= start)


def _within_twelve(hour: int, first: int) -> int:
    return first + (hour - first) % 12
