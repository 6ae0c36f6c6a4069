import string
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import Conversation, Expectation, Situation, SystemTurn, Transcript, UserTurn
from sds.hints import SURE
from sds_directness import DirectnessModule
from sds_directness.answers import evaluation


def last(agent, *turns):
    talk = Conversation(agent)
    return [talk.say(turn) for turn in turns][-1]


def reading(agent, question, reply):
    return agent.respond(agent.after(question), reply).record.user


@pytest.mark.parametrize(
    ("question", "reply", "answer"),
    [
        ("Do you like dogs?", "I have three of them.", "yes"),
        ("Are you free tonight?", "I have to work late.", "no"),
        ("Want to get dinner?", "If we can go somewhere cheap.", "conditional_yes"),
        ("Do you like films?", "It depends on who is in them.", "conditional_yes"),
        ("Is it going to rain?", "I have no idea.", "middle"),
        ("Do you like dogs?", "No, I love cats.", "no"),
    ],
)
def test_any_yes_no_question_gets_the_best_reading(agent, question, reply, answer):
    assert reading(agent, question, reply).answer == answer


def test_a_sure_hint_is_acted_on(agent):
    assert "Black" in last(agent, "some tea please", "I'm lactose intolerant").system.text


def test_the_same_hint_badly_heard_is_asked_about(agent):
    record = last(agent, "some tea please", Transcript("I'm lactose intolerant", 0.6))
    assert record.user.answer == "no"
    assert "milk" not in record.slots
    assert record.system.text.endswith("?")


def test_a_scrap_of_speech_is_no_yes(agent):
    spoken = Transcript("Every day.", 0.9, audio=np.zeros(8000, np.float32))
    assert reading(agent, "Do you go running?", spoken.text).answer == "yes"
    assert reading(agent, "Do you go running?", spoken).answer is None


def test_words_that_only_seem_to_answer_are_reread_but_not_acted_on(agent):
    user = reading(agent, "Are you well?", "Never been better.")
    assert user.answer == "yes"
    assert user.answer_confidence < SURE


@pytest.mark.parametrize("reply", ["sorry, what?", "what day is it?", "uh", "the", "qwerty", "?!"])
def test_what_is_no_answer_gets_none(agent, reply):
    assert last(agent, "some tea please", reply).user.answer is None


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.text(string.ascii_lowercase + string.digits + " #*", min_size=7, max_size=30))
def test_noise_is_never_acted_on_as_a_yes(agent, noise):
    assert last(agent, "some tea please", noise.strip() or None).slots.get("milk") != "yes"


def test_a_question_that_wants_more_than_yes_or_no_gets_no_answer(agent):
    assert reading(agent, "So, where do you live?", "I love it here.").answer is None


def test_a_hint_never_commits(agent, canteen):
    talk = Conversation(agent)
    talk.say("a pizza please")
    assert talk.say("I can hardly wait").user.answer == "yes"
    assert not (canteen / "orders.csv").exists()
    talk.say("yes")
    assert (canteen / "orders.csv").exists()


@pytest.mark.parametrize(
    ("hint", "meal"),
    [
        ("I'd rather have something warm", "pizza"),
        ("something light and healthy", "salad"),
        ("I'm sick of pizza", "salad"),
        ("I think I will have the pizza", "pizza"),
        ("my sister lives in Leeds", None),
        ("I don't mind", None),
    ],
)
def test_a_hint_chooses(agent, hint, meal):
    assert last(agent, "I want to order lunch", hint).slots.get("meal") == meal


@pytest.mark.parametrize(
    ("remark", "intent"),
    [("my fingers are going numb with cold", "heating"), ("I own a dog", None)],
)
def test_a_hint_requests(agent, remark, intent):
    situation = Situation("en", remark, domain=agent.domain)
    unexplained = UserTurn(top_intent="heating", acts=("Declare",))
    assert DirectnessModule().observe(unexplained, situation)[0].intent == intent


def test_another_language_is_left_alone(agent):
    asked = SystemTurn(text="Would you like milk?")
    english = Situation(
        "en", "I'm vegan", previous=asked, domain=agent.domain, expectation=Expectation(yes_no=True)
    )
    observe = DirectnessModule().observe
    assert observe(UserTurn(), english)[0].answer == "no"
    assert observe(UserTurn(), replace(english, language="nl"))[0] == UserTurn()


def test_the_evaluation_counts_as_acted_on_what_the_engine_acts_on():
    assert evaluation.SURE == SURE
