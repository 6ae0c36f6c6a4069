"""The same task in different manners, in each bundled domain, typed and as recognised."""

from datetime import datetime
from functools import cache

import pytest

import sds
from sds_style.words import words

TERSE = {
    "care": ["Trouble sleeping.", "I lie awake.", "Six weeks.", "Thanks."],
    "coffee": ["Medium cappuccino.", "Yes."],
    "trains": ["Hamburg to Berlin.", "Tomorrow.", "Ten am.", "How long does it take?"],
}
CHATTY = {
    "care": [
        "Well, I've been having such trouble sleeping, and it's a shame, since I always used to go"
        " out like a light.",
        "I lie awake for hours, you know, listening to the pipes and going over the shopping list.",
        "It must be six weeks now, because it began the weekend that my niece came to stay.",
        "Thank you so much, you have been very patient with me.",
    ],
    "coffee": [
        "Hello there, I've just walked all the way across town, so I'd love a medium cappuccino.",
        "Yes, that's exactly right, thank you so much.",
    ],
    "trains": [
        "I'd like to go from Hamburg to Berlin, as my cousin has invited me to see her new flat.",
        "Tomorrow would be lovely, since I have nothing else planned and the cat is being fed.",
        "At ten am, please, because I do like to have my breakfast in peace before I set off.",
        "And could you tell me how long it takes, so that I know how many sandwiches to make?",
    ],
}
HINTING = {
    "care": [
        "I suppose I might be sleeping a little better than I am.",
        "I lie awake for hours.",
        "It started six weeks ago.",
        "Thanks.",
    ],
    "coffee": ["I wouldn't mind a medium cappuccino, I suppose.", "Yes."],
    "trains": ["I was sort of hoping I might get from Hamburg to Berlin.", *TERSE["trains"][1:]],
}
pytestmark = [
    pytest.mark.parametrize("domain", TERSE),
    pytest.mark.parametrize(
        "written", [str, lambda text: " ".join(words(text, "en"))], ids=["typed", "bare"]
    ),
]


@cache
def agent(domain):
    return sds.Agent(domain, modules=["style"], now=datetime(2024, 3, 7, 9))


def replies(domain, turns):
    talk = sds.Conversation(agent(domain))
    return [talk.say(turn).system for turn in turns]


def heard(systems):
    return sum(len(system.text.split()) for system in systems)


def test_a_terse_user_hears_at_most_three_fifths_of_what_a_chatty_one_does(domain, written):
    terse, chatty = (replies(domain, map(written, turns[domain])) for turns in (TERSE, CHATTY))
    assert [reply.asks for reply in terse] == [reply.asks for reply in chatty]
    assert heard(terse) <= 0.6 * heard(chatty)


def test_a_user_who_hints_is_answered_more_gently(domain, written):
    blunt, gentle = (replies(domain, map(written, turns[domain])) for turns in (TERSE, HINTING))
    assert {reply.style.indirectness for reply in blunt} == {1}
    assert min(reply.style.indirectness for reply in gentle) > 1
    assert gentle[-2].text != blunt[-2].text  # the advice, the read-back or the journey


@pytest.mark.parametrize(
    ("manner", "wish", "dimension", "level"),
    [
        (CHATTY, "Could you keep it short?", "elaborateness", 1),
        (TERSE, "Please tell me more.", "elaborateness", 3),
        (HINTING, "Just give it to me straight.", "indirectness", 1),
    ],
    ids=["short", "more", "straight"],
)
def test_a_wish_takes_effect_at_once_and_lasts(domain, written, manner, wish, dimension, level):
    first, *rest = manner[domain]
    before, *after = replies(domain, map(written, [first, wish, *rest, first]))
    assert getattr(before.style, dimension) != level
    assert {getattr(reply.style, dimension) for reply in after} == {level}
    assert all("asked for it" in reply.why for reply in after)
