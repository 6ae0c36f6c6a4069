"""From the fields of a spoken date to the days that it can mean."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date, timedelta

from sds.language.meaning import Meaning

WEEK = timedelta(weeks=1)
SATURDAY = 5
RECENT = timedelta(days=60)  # a date this far back is meant as past, if its weekday says so
NEXT_IS_UNCLEAR = 0.75  # people disagree on whether "next Friday" can be in this week
NO_SUCH_DATE = Meaning((), problem="no_such_date")


def resolve_date(fields: Mapping[str, str], today: date, day_first: Sequence[bool]) -> Meaning:
    """`weekday` counts from Monday as 0, and `relative_day` from today.

    `day_first` holds an answer for each order that a date in digits may have.
    """
    numbers = {name: int(text) for name, text in fields.items() if re.fullmatch(r"-?\d+", text)}
    weekday, later = numbers.get("weekday"), WEEK * numbers.get("weeks", 0)
    ahead = numbers.get("relative_day", numbers.get("days"))
    counted = None if ahead is None else today + timedelta(ahead) + later
    if "numeric_date" in fields:
        days = _numeric(fields["numeric_date"], today, day_first)
    elif "day" in numbers:
        days = _on_the_calendar(numbers, today, counted)
    elif counted or (weekday is None and "which" not in fields):
        days = [counted or today + later]
    else:
        return _by_weekday(weekday, fields.get("which", ""), today, later)
    if not days:
        return NO_SUCH_DATE
    if counted and counted not in days:
        return _either([days[0], counted])
    agreeing = [day for day in days if weekday in (None, day.weekday())]
    if agreeing or weekday is None:
        return _either(agreeing)
    # The weekday and the date disagree: offer the date, and that weekday within three days of it.
    nearest = days[0] + timedelta((weekday - days[0].weekday() + 3) % 7 - 3)
    named = nearest + WEEK if nearest < today <= days[0] else nearest
    return Meaning(_iso([days[0], named]), ambiguous=True, problem="weekday_mismatch")


def _by_weekday(weekday: int | None, which: str, today: date, later: timedelta) -> Meaning:
    monday = today - timedelta(today.weekday())
    if weekday is None:  # the weekend
        both = [monday + timedelta(day) + later for day in (SATURDAY, SATURDAY + 1)]
        return _either([day for day in both if day >= today])
    coming = today + timedelta((weekday - today.weekday()) % 7)
    if which == "last":
        return _either([coming - WEEK])
    if which == "next_week" or (which == "next" and coming == today):
        return _either([monday + WEEK + timedelta(weekday)])
    if which == "next" and coming < monday + WEEK:
        # Tomorrow would have been called tomorrow.
        is_tomorrow = (coming - today).days == 1
        days = [coming + WEEK, coming] if is_tomorrow else [coming, coming + WEEK]
        return Meaning(_iso(days), NEXT_IS_UNCLEAR)
    if coming == today and which != "this" and not later:
        return Meaning(_iso([today + WEEK, today]), NEXT_IS_UNCLEAR)
    return _either([coming + later])


def _on_the_calendar(numbers: Mapping[str, int], today: date, counted: date | None) -> list[date]:
    """The next such day, or a recent one where the rest of what was said agrees with that."""
    day = numbers["day"]
    if "year" in numbers:
        return _existing([(numbers["year"], numbers["month"], day)])
    if "month" in numbers:
        days = _existing((today.year + years, numbers["month"], day) for years in (-1, 0, 1))
    else:
        steps = [numbers["months"]] if "months" in numbers else range(3)
        months = (divmod(today.year * 12 + today.month - 1 + step, 12) for step in steps)
        days = _existing((year, month + 1, day) for year, month in months)
    weekday = numbers.get("weekday") if "month" in numbers else None
    recent = [day for day in days if today - RECENT <= day < today]
    meant = [day for day in recent if day == counted or day.weekday() == weekday]
    return meant or [day for day in days if day >= today][:1]


def _numeric(text: str, today: date, day_first: Sequence[bool]) -> list[date]:
    parts = re.split(r"\D", text)
    one, other, *rest = map(int, parts)
    if len(parts[0]) == 4:
        return _existing([(one, other, rest[0])])
    year = {"year": rest[0] + 2000 * (rest[0] < 100)} if rest else {}
    orders = [(one, other) if first else (other, one) for first in day_first]
    return [
        found
        for day, month in orders
        for found in _on_the_calendar({"day": day, "month": month, **year}, today, None)
    ]


def _existing(days: Iterable[tuple[int, int, int]]) -> list[date]:
    found = []
    for year, month, day in days:
        with suppress(ValueError):
            if 1 < year < date.max.year:  # leaves room to step to a weekday nearby
                found.append(date(year, month, day))
    return found


def _either(days: Iterable[date]) -> Meaning:
    values = _iso(days)
    return Meaning(values, ambiguous=len(values) > 1)


def _iso(days: Iterable[date]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(day.isoformat() for day in days))
