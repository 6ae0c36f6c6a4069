"""What people say besides answers: remarks, wishes and goodbyes, with a question open or not."""

from datetime import datetime

import pytest

from sds import Conversation

ASKS_A_SYMPTOM = "My skin itches"
ASKS_FOR_WORDS = "I hardly drink anything"


def after(agent, *turns):
    talk = Conversation(agent)
    return [talk.say(turn) for turn in turns][-1]


@pytest.mark.parametrize("opening", [ASKS_A_SYMPTOM, ASKS_FOR_WORDS])
@pytest.mark.parametrize(
    ("turn", "intent"),
    [
        ("Just give me the bare bones from now on", "be_brief"),
        ("Ta ever so, toodle-oo", "goodbye"),
        ("Much obliged, pet", "thank"),
        ("When ought the nurse to have a look?", "ask_doctor"),
    ],
)
def test_an_open_question_swallows_no_wish_thanks_or_goodbye(care, opening, turn, intent):
    record = after(care, opening, turn)
    assert record.user.intent == intent
    assert not {"sore_skin", "daily_drinks"} & record.slots.keys()


def test_a_remark_is_noted_and_a_question_is_put_only_twice(care):
    talk = Conversation(care)
    talk.say(ASKS_A_SYMPTOM)
    assert talk.say("it began around Easter").system.text.startswith("I see.")
    assert "Advise" in talk.say("that was when the clocks changed").system.acts


def test_noise_is_not_noted(care):
    assert "yes or a no" in after(care, ASKS_A_SYMPTOM, "blorp fnarg").system.text


@pytest.mark.parametrize(
    ("opening", "answer", "slot", "value"),
    [
        ("I've become forgetful", "It has come on very slowly", "sudden_confusion", "no"),
        ("I've become forgetful", "It wasn't gradual", "sudden_confusion", None),
        ("My elbow is painful", "It's only a dull ache", "severe_pain", "no"),
        ("My elbow is painful", "For years, but today is different", "severe_pain", None),
        ("I feel unsteady when I walk", "I slipped by the sink in May", "fallen_lately", "yes"),
    ],
)
def test_a_description_answers_a_yes_no_question(care, opening, answer, slot, value):
    talk = Conversation(care.using(modules=[]))
    talk.say(opening)
    assert talk.say(answer).slots.get(slot) == value


@pytest.mark.parametrize("turn", ["Right.", "sure, okay", "A bit of a headache"])
def test_only_a_yes_to_a_symptom_raises_the_alarm(care, turn):
    assert not after(care, "I'm feeling ill", turn).system.urgent


def test_asking_for_peace_drops_the_question(care):
    assert not after(care, ASKS_A_SYMPTOM, "Oh, leave me be").system.asks


def test_an_answer_that_sounds_like_another_topic_is_an_answer(care):
    record = after(care, "Looking after my wife is exhausting", "She is awake all night")
    assert record.system.asks == ("near_breaking",)


def test_more_on_a_topic_is_asked_about_only_if_it_may_be_new(care):
    talk = Conversation(care)
    for turn in ("I've become forgetful", "No", "Birthdays", "Why does it happen?"):
        talk.say(turn)
    more = "I'm always losing my keys"
    assert not care.respond(talk.state, more).record.system.asks
    assert care.respond(talk.state, "My memory is much worse today").record.system.asks
    next_day = care.at(datetime(2024, 3, 8, 9))
    assert next_day.respond(talk.state, more).record.system.asks


def test_the_same_reply_is_not_given_twice_running(care):
    assert "puzzle" not in after(care, "I'm bored", "There is nothing to do here").system.text


def test_okay_after_a_remark_on_advice_is_no_fault(care):
    turns = ("I get very lonely", "No", "My sister had one of those in her hall", "Okay")
    assert "went wrong" not in after(care, *turns).system.text


@pytest.mark.parametrize(
    ("turn", "advice"),
    [("I never gave them my PIN", "Hang up"), ("I told them my PIN", "Call your bank")],
)
def test_advice_on_a_scam_goes_by_what_was_given_away(care, turn, advice):
    assert after(care, "Someone phoned asking for my PIN", turn).system.text.startswith(advice)


def test_fine_thanks_answers_how_are_you(care):
    assert "AskPlans" in after(care, "Fine, thanks").system.acts


def test_a_strange_question_after_advice_is_taken_to_be_about_it(care):
    turns = ("I'm feeling ill", "No", "No", "How many days do I give it before ringing someone?")
    assert after(care, *turns).user.intent in ("ask_doctor", "ask_tip")


def test_a_new_topic_ends_the_urging_only_after_one_more_reminder(care):
    turns = ("My chest hurts", ASKS_A_SYMPTOM)
    assert "If help is not on its way" in after(care, *turns).system.text
    assert "If help is not on its way" not in after(care, *turns, "No").system.text


def test_again_and_more_slowly_is_said_once(care):
    question = after(care, ASKS_FOR_WORDS).system.text
    reply = after(care, ASKS_FOR_WORDS, "Say that again. Speak more slowly, please.").system
    assert reply.text.count(question) == 1 and reply.pace < 1


def test_not_wanting_to_call_does_not_call_off_an_emergency(care):
    reply = after(care, "My chest hurts", "I would rather not trouble anyone").system
    assert "If help is not on its way" in reply.text


def test_nothing_sad_gets_a_cheerful_reply(care):
    reply = after(care, "I planted some bulbs on my wife's grave").system
    assert "ShareJoy" not in reply.acts


def test_go_on_before_a_request_is_no_wish(care):
    assert "detail" not in after(care, "Go on, make me laugh").system.text


def test_an_amount_is_an_answer_and_no_question(care):
    record = after(care, "My sister doesn't drink enough", "Perhaps three glasses a day")
    assert record.system.asks == ("dry_skin",)


def test_a_greeting_is_returned_once(care):
    assert after(care, "Hello, my name is Edith").system.text.count("Hello") == 1


def test_a_parting_remark_does_not_hold_up_the_goodbye(care):
    assert after(care, "Goodbye, I did enjoy the garden today").user.intent == "goodbye"


@pytest.mark.parametrize(
    ("turn", "intent"),
    [
        ("I'm back and forth to the lavatory all through the night", "toilet"),
        ("everything I eat tastes like sawdust", "eating"),
        ("I've gone and mislaid my spectacles", "ask_local"),
    ],
)
def test_a_trouble_is_told_from_the_one_that_shares_its_words(care, turn, intent):
    assert after(care, turn).user.intent == intent
