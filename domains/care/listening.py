"""A remark that fits no intent. It is heard out, unless it is a scrap or about the body."""

from sds import Context, Result

from .advice import advised_on
from .phrases import heard, pattern, patterns

A_SENTENCE = 4  # words; fewer make sense only as part of a chat
CONSOLING = {
    *("console", "cheer_up", "grieving", "calm", "feel_cross", "feel_so_so"),
    *("let_down", "bad_news", "want_to_go_home", "listening_kindly", "ask_diagnosis"),
}
WRONGS = ("scam", "mistreated", "still_tell_someone")
CHATTING = {
    *("ask_about_plans", "good_to_hear", "good_news", "tell_day", "tell_plans", "no_plans"),
    *("reminisce", "talk_of_family", "weather_talk", "want_to_chat", "feel_bored"),
    *("listening", "listening_gladly"),
}


def listen(context: Context) -> Result | None:
    def holds(name: str) -> bool:
        return bool(pattern(context, name).search(heard(context)))

    # "I see" must never be all that a complaint about the body gets.
    if holds("body"):
        return Result(say=("noted" if advised_on(context) else "not_understood", "ask_a_person"))
    if any(template.startswith(WRONGS) for template in context.said):
        return Result(say="still_tell_someone")
    if advised_on(context):
        return Result(say="listening_after_advice")
    people = (pattern(context, "speaker"), *patterns(context, "person").values())
    whole = len(context.heard.split()) >= A_SENTENCE or any(
        p.search(heard(context)) for p in people
    )
    if not (whole or (CONSOLING | CHATTING) & set(context.said)):
        return None
    if holds("sorrow") or "grieving" in context.said:
        return Result(say="listening_kindly")
    if holds("joy") and not holds("denial") and CONSOLING.isdisjoint(context.said):
        return Result(say="listening_gladly")
    return Result(say="listening")


def share_joy(context: Context) -> Result:
    return _unless_sad(context, "good_news")


def hear_of_the_day(context: Context) -> Result:
    return _unless_sad(context, "tell_day")


def _unless_sad(context: Context, cheerful: str) -> Result:
    """To a sentence vector, flowers for a grave are much like flowers for a birthday."""
    if pattern(context, "sorrow").search(heard(context)):
        return Result(say="listening_kindly")
    return Result(say="listening" if cheerful in context.said else cheerful)


def console_grief(context: Context) -> Result:
    """Someone who goes on talking of a loss needs an ear, not the same advice again."""
    said = "listening_kindly" if context.memory.get("consoled") else "grieving"
    return Result(say=said, memory={"consoled": True})
