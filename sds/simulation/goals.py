"""Draws what a user wants, and puts its values into the user's words."""

import itertools
import random
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from babel.dates import format_date

from sds.dialogue.bounds import breach
from sds.domain import Domain
from sds.errors import SdsError
from sds.language.times import part_of_day
from sds.simulation.wording import GoalKind, Wording, fill

MOST_DRAWS = 1000  # for a value within its slot's bounds
WEEK, FURTHEST_DAY = 7, 45
WITHIN_A_WEEK = 0.6  # of dates


@dataclass(frozen=True)
class Goal:
    kind: GoalKind
    slots: Mapping[str, str]  # with those that are only implied

    def allows(self, slot: str, value: str, domain: Domain) -> bool:
        """Whether the user would agree to this: it was wanted, or follows from what was."""
        spec = domain.slots[slot]
        if slot in self.slots:
            return self.slots[slot].casefold() == value.casefold()
        if spec.type == "daypart":
            times = (v for name, v in self.slots.items() if domain.slots[name].type == "time")
            return any(value == part_of_day(int(clock[:2])) for clock in times)
        return value == spec.default


class Goals:
    def __init__(self, domain: Domain, wording: Wording, now: datetime) -> None:
        self._domain, self._wording, self._today = domain, wording, now.date()
        self._now = now
        self._language = domain.grammar
        self._values = {
            slot: {value.canonical: value for value in values}
            for slot, values in domain.vocabularies.items()
        }
        self._weights = {
            slot: [*itertools.accumulate(value.weight for value in values)]
            for slot, values in domain.vocabularies.items()
        }

    def draw(self, rng: random.Random) -> Goal:
        kinds = self._wording.goals
        (kind,) = rng.choices(kinds, [kind.share for kind in kinds])
        slots: dict[str, str] = {}
        for slot, wish in kind.slots.items():
            if rng.random() < wish.chance:
                slots |= {slot: self._valid_value(slot, slots, rng), **wish.implies}
        return Goal(kind, slots)

    def say(self, slot: str, value: str, rng: random.Random, *, fully: bool = False) -> str:
        """`fully` rules out a short name that other values may share."""
        match self._domain.slots[slot].type:
            case "date":
                return self._say_date(date.fromisoformat(value), rng)
            case "time":
                return self._say_time(time.fromisoformat(value), rng)
            case "number":
                return self._language.pronounce(value)
        if not (listed := self._values[slot].get(value)):
            return value
        usual, names = listed.spoken or value, listed.names or (value,)
        if fully or not listed.spoken:  # then its other names are synonyms from the training text
            return usual
        return rng.choices([usual, min(names, key=len), rng.choice(names)], [60, 25, 15])[0]

    def _valid_value(self, slot: str, chosen: Mapping[str, str], rng: random.Random) -> str:
        spec, opposite = self._domain.slots[slot], chosen.get(self._domain.opposite(slot) or "")
        for _ in range(MOST_DRAWS):
            value = self._any_value(slot, rng)
            if value != opposite and not breach(spec, value, self._now):
                return value
        fix = "Widen its bounds, or change --now."
        raise SdsError(f"the simulated user finds no valid value for '{slot}'", fix=fix)

    def _any_value(self, slot: str, rng: random.Random) -> str:
        spec = self._domain.slots[slot]
        if values := self._domain.vocabularies[slot]:
            return rng.choices(values, cum_weights=self._weights[slot])[0].canonical
        match spec.type:
            case "date":
                last = WEEK - 1 if rng.random() < WITHIN_A_WEEK else FURTHEST_DAY
                return str(self._today + timedelta(rng.randint(1, last)))
            case "time":
                first, *others = self._wording.times
                minutes = [first, *others, first, first]  # most times are on the hour
                return f"{rng.randint(6, 21):02}:{rng.choice(minutes)}"
            case "number":
                return str(round(float(spec.min or 1)) + rng.randrange(12))
            case "daypart":
                return rng.choice([*self._wording.dayparts])
            case "yes_no":
                return rng.choice(["yes", "no"])
        return rng.choice(self._wording.texts)

    def _say_date(self, day: date, rng: random.Random) -> str:
        ahead, locale = (day - self._today).days, self._language.code
        if ahead <= 1:
            return self._language.say_day(day, self._today)
        patterns = self._wording.weekdays if ahead < WEEK else self._wording.dates
        return self._in_words(
            rng.choice(patterns),
            weekday=format_date(day, "EEEE", locale),
            month=format_date(day, "MMMM", locale),
            ordinal=self._language.inflector.inflect(str(day.day), ["ordinal"]),
            number=day.day,
        )

    def _say_time(self, clock: time, rng: random.Random) -> str:
        wording = self._wording
        return self._in_words(
            rng.choice(wording.times[f"{clock:%M}"]),
            hour=clock.hour % 12 or 12,
            next_hour=clock.hour % 12 + 1,
            hour24=clock.hour,
            half_day=wording.half_days[clock.hour // 12],
            daypart=wording.dayparts[part_of_day(clock.hour)],
        )

    def _in_words(self, pattern: str, **values: object) -> str:
        filled = fill(self._domain, pattern, **values)
        return self._language.inflector.inflect(filled, ["cardinal"])
