"""Follow-ups to advice. Every topic has TOPIC_signs, _why, _doctor, _tip_1 and _tip_2."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from sds import Context, Result

from .answers import note_answers
from .people import settle_person
from .phrases import heard, pattern

TIPS = 2
SAME_TALK_S = 15 * 60  # after this long, the answers to a topic's questions may have changed
NEVER_SUDDEN = ("loneliness", "sleep", "exercise")  # more about these needs no new questions
SAME_ADVICE = {"just_fell": "falls", "how_much_to_drink": "drinking"}
FEELINGS = ("feel_sad", "feel_anxious", "feel_cross", "let_down", "bad_news", "grieving")
ONE_REPLY = ("washing", "senses", "missed_dose", "feel_hot_or_cold", "feel_bored")  # have no tips


def take_up_topic(context: Context) -> Result:
    """More on the topic just covered gets more advice. Anything worrying is asked about afresh."""
    settled, topic = settle_person(context), _topic(context)
    person = settled.slots.get("person") or context.slots.get("person", "self")
    covered, since = context.memory.get("covered", (None, 0))
    now = (context.now - datetime.min).total_seconds()
    if covered == f"{topic} for {person}" and now - since < SAME_TALK_S:
        news = dict(note_answers(context).slots)
        lasting = news.pop("lasting", None) == "yes"
        if "yes" not in news.values() and not _may_be_new(context, news):
            more = tell_when_to_see_a_doctor if lasting else give_tip
            return replace(more(context), stop=True)
    return replace(settled, memory={**settled.memory, "covered": [f"{topic} for {person}", now]})


def _may_be_new(context: Context, news: Mapping[str, str | None]) -> bool:
    if _topic(context) in NEVER_SUDDEN or pattern(context, "question").match(heard(context)):
        return False
    return "pain_site" in news or bool(pattern(context, "worse").search(heard(context)))


def warn_of_scam(context: Context) -> Result:
    """What comes after the warning depends on whether anything was given away."""
    if "mistreated" in context.said:
        return Result(say="still_tell_someone")
    if "scam" not in context.said:
        return Result(say="scam")
    return Result(say=f"scam_tip_{2 if pattern(context, 'denial').search(heard(context)) else 1}")


def tell_signs(context: Context) -> Result:
    return _tell(context, f"{_topic(context)}_signs")


def tell_why(context: Context) -> Result:
    return _tell(context, f"{_topic(context)}_why")


def tell_when_to_see_a_doctor(context: Context) -> Result:
    if context.topic in ("scam", "mistreated"):  # their tips say whom to tell
        return give_tip(context)
    return _tell(context, f"{_topic(context)}_doctor")


def give_tip(context: Context) -> Result:
    if context.topic in FEELINGS and "low_mood_tip_2" not in context.said:
        return Result(say="low_mood_tip_2")  # to talk it over
    has_tips = context.topic not in (None, *FEELINGS, *ONE_REPLY)
    tip = _next_tip(context, _topic(context)) if has_tips else None
    return tip or Result(say="no_more_tips")


def carry_on(context: Context) -> Result:
    """What follows an "okay" or a "fine" depends on what it answers."""
    if "how_are_you" in context.said:
        return Result(say="ask_about_plans")
    if topic := advised_on(context):
        return _next_tip(context, topic) or Result(say="encourage")
    return Result(say="acknowledged")


def advised_on(context: Context) -> str | None:
    """The topic of the advice or tip in the last reply."""
    for template in context.said:
        topic, _, kind = template.replace("_tip_", "_").rpartition("_")
        if (kind == "advice" or kind.isdigit()) and template != "listening_after_advice":
            return topic
    return None


def _tell(context: Context, template: str) -> Result:
    return Result(say=template if context.topic else "have_problem")


def _topic(context: Context) -> str:
    return SAME_ADVICE.get(topic := str(context.topic), topic)


def _next_tip(context: Context, topic: str) -> Result | None:
    key = f"tips on {topic} for {context.slots.get('person')}"
    number = context.memory.get(key, 0) + 1
    return Result(say=f"{topic}_tip_{number}", memory={key: number}) if number <= TIPS else None
