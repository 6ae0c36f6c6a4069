"""Answers in the user's own words, in a domain with two text slots, and in `care`."""

from datetime import datetime
from pathlib import Path

import pytest

from sds import Agent, Conversation, Transcript

NOW = datetime(2019, 3, 7, 9)


@pytest.fixture(scope="module")
def repairs():
    return Agent(Path(__file__).with_name("bikes"), modules=[], now=NOW)


@pytest.fixture(scope="module")
def care():
    return Agent("care", modules=[], now=NOW)


def after(agent, *turns):
    conversation = Conversation(agent)
    return [conversation.say(turn) for turn in turns][-1]


@pytest.mark.parametrize(
    ("correction", "name", "problem"),
    [
        ("No, the name is Tim", "Tim", "a puncture"),
        ("No, it's Tim", "Tim", "a puncture"),
        ("no, it's brakes", "Tom", "brakes"),
    ],
)
def test_a_correction_finds_its_text_slot(repairs, correction, name, problem):
    slots = after(repairs, "My road bike has a puncture", "My name is Tom", correction).slots
    assert (slots["name"], slots["problem"]) == (name, problem)


@pytest.mark.parametrize("problem", ["It won't stop", "It's too slow"])
def test_a_description_is_no_command(repairs, problem):
    assert after(repairs, "Can you fix my road bike", problem).slots["problem"] == problem


@pytest.mark.parametrize("command", ["oh forget it", "it doesn't matter, cancel that"])
def test_a_question_in_own_words_can_be_cancelled(repairs, command):
    assert not after(repairs, "Can you fix my road bike", command).slots


@pytest.mark.parametrize(
    ("problem", "said"),
    [("The tyre is flat", "with the tyre is flat"), ("I crashed it", "with I crashed it")],
)
def test_a_sentence_loses_its_capital_inside_another(repairs, problem, said):
    text = after(repairs, "Can you fix my road bike", problem, "Will Young").system.text
    assert said in text
    assert "for Will Young" in text


def test_thanks_after_a_detour_let_a_personal_question_go(care):
    detour = ("My mum doesn't drink enough", "two cups", "Why does that happen?", "Okay, thanks.")
    assert not after(care, *detour).system.asks
    assert after(care, *detour, "What should I look out for?").user.intent == "ask_signs"


def test_thanks_after_a_detour_do_not_drop_a_booking(repairs):
    record = after(repairs, "Can you fix my road bike", "How much is it?", "Thanks.")
    assert list(record.system.asks) == ["problem"]


@pytest.mark.parametrize("more", ["what else", "is there more?"])
def test_what_else_is_no_lasting_wish(care, more):
    conversation = Conversation(care)
    for turn in ("keep it short", "my knee hurts", "no", "months", more):
        conversation.say(turn)
    assert conversation.state.wishes == {"elaborateness": 1}


def test_a_hinted_answer_leaves_a_spoken_cancel_standing():
    coffee = Agent("coffee", modules=["directness"], now=NOW)
    assert not after(coffee, "an espresso", Transcript("Actually, cancel that.", 0.9)).slots


def test_a_thing_that_is_not_listed_is_not_taken_for_its_like():
    hinting = Agent(Path(__file__).with_name("bikes"), modules=["directness"], now=NOW)
    assert "bike" not in after(hinting, "I'd like to book a repair", "a tandem").slots
