"""The functions that the care domain's tasks call."""

from .advice import (
    carry_on,
    give_tip,
    take_up_topic,
    tell_signs,
    tell_when_to_see_a_doctor,
    tell_why,
    warn_of_scam,
)
from .answers import note_answers
from .comfort import advise_on_warmth
from .company import (
    greet,
    greet_back,
    learn_name,
    read_clock,
    recall_name,
    share_relief,
    take_leave,
    welcome_by_name,
)
from .listening import console_grief, hear_of_the_day, listen, share_joy
from .news import read_more_news, read_news
from .people import settle_cared_for, settle_person
from .weather import tell_weather

__all__ = [
    "advise_on_warmth",
    "carry_on",
    "console_grief",
    "give_tip",
    "greet",
    "greet_back",
    "hear_of_the_day",
    "learn_name",
    "listen",
    "note_answers",
    "read_clock",
    "read_more_news",
    "read_news",
    "recall_name",
    "settle_cared_for",
    "settle_person",
    "share_joy",
    "share_relief",
    "take_leave",
    "take_up_topic",
    "tell_signs",
    "tell_weather",
    "tell_when_to_see_a_doctor",
    "tell_why",
    "warn_of_scam",
    "welcome_by_name",
]
