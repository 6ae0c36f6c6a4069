"""Greetings by the clock and by name."""

import re
from datetime import date

from sds import Context, Result
from sds.language.times import part_of_day

from .phrases import grammar, heard, pattern, patterns

LONGEST_NAME = 3  # words
BEDTIME_HOUR = 21


def greet(context: Context) -> Result:
    if context.slots.get("name") or context.settings["name"]:
        return Result(say="greet_by_name")
    return Result(say=f"good_{part_of_day(context.now.hour)}")


def greet_back(context: Context) -> Result:
    """Someone who answers "how are you?" with "hello" is not asked it again."""
    question = "what_next" if "how_are_you" in context.said else "how_are_you"
    return Result(say=(str(greet(context).say), question))


def share_relief(context: Context) -> Result:
    """Feeling better is good news, but it does not call off an emergency."""
    if any(template.startswith("emergency_") for template in context.said):
        return Result(say="still_get_checked")
    return Result(say="ask_about_plans" if "how_are_you" in context.said else "good_to_hear")


def take_leave(context: Context) -> Result:
    if context.now.hour >= BEDTIME_HOUR:
        return Result(say="good_night")
    named = context.slots.get("name") or context.settings["name"]
    return Result(say="farewell_by_name" if named else "farewell")


def learn_name(context: Context) -> Result:
    """Take the name from "my name is ...". Without one, it is asked for."""
    introduction = pattern(context, "introduction").search(heard(context))
    if not introduction and any(
        p.search(heard(context)) for p in patterns(context, "person").values()
    ):
        return Result(say="talk_of_family", stop=True)  # "they are calling him Arthur"
    name = _name_in(context, heard(context)[introduction.end() :]) if introduction else None
    return Result(slots={"name": name})


def welcome_by_name(context: Context) -> Result:
    answer = pattern(context, "introduction").split(context.slots["name"])[-1]
    if name := _name_in(context, answer):
        return Result(say="name_learnt", slots={"name": name})
    return Result(say="name_not_learnt", slots={"name": context.settings["name"]})


def recall_name(context: Context) -> Result:
    known = context.slots.get("name") or context.settings["name"]
    return Result(say="your_name_is" if known else "name_unknown")


def read_clock(context: Context) -> Result:
    # Seen from far off, a day is named in full, and not "today".
    today = grammar(context).say_day(context.now.date(), date.min)
    return Result(values={"time": f"{context.now:%H:%M}", "today": today})


def _name_in(context: Context, text: str) -> str | None:
    """The name that the text starts with."""
    text = re.sub(rf"({pattern(context, 'title').pattern})\.", r"\1", text)
    clause = re.split(r"[,.;!?]", text)[0]
    words = pattern(context, "end_of_name").split(clause)[0].split()
    plausible = all(word.replace("-", "").replace("'", "").isalpha() for word in words)
    if not (plausible and 0 < len(words) <= LONGEST_NAME):
        return None
    return " ".join(grammar(context).capital(word) for word in words)
