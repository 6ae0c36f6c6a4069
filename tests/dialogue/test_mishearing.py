"""Repair of recognised speech, in which any word may be one that nobody said."""

import pytest

from sds import Agent, Conversation, Transcript

ROUTE = "I need a ferry from Bremen to Hamburg"
ENDS = {"origin": "Bremen", "destination": "Hamburg"}


def heard(text, confidence=0.75, **doubts):
    """A transcript in which the words named have confidences of their own."""
    words = tuple((word, doubts.get(word, confidence)) for word in text.split())
    return Transcript(text, confidence, words=words)


def test_a_doubtful_value_beside_a_yes_is_dropped(talk):
    record = talk(heard(ROUTE, 0.5), heard("yes to Dover"))
    assert (record.slots, record.system.asks) == (ENDS, ("date",))


def test_of_two_values_for_a_slot_the_surer_is_taken(talk):
    record = talk("I need a ferry from Bremen", heard("Hamburg Dover", Hamburg=0.9, Dover=0.4))
    assert record.slots == ENDS


def test_a_correction_survives_the_loss_of_its_not(talk):
    talk("I need a ferry from Bremen", heard("to Dover", 0.5))
    assert talk(heard("Hamburg got Dover")).slots == ENDS


def test_a_doubtful_correction_gets_through_when_it_is_repeated(talk):
    assert talk(ROUTE, heard("no to Dover", 0.75)).slots == ENDS
    assert talk(heard("no to Dover", 0.75)).slots["destination"] == "Dover"


def test_a_no_to_a_stray_value_brings_back_the_one_that_it_displaced(talk):
    record = talk(heard(ROUTE, 0.9), heard("to Dover", 0.7))
    assert record.slots["destination"] == "Dover"
    assert talk("no").slots == ENDS


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        (Transcript("stadt sounds ride to me", 0.6), True),
        (Transcript("guess", 0.5, ("yes",)), True),
        (Transcript("know", 0.5), False),
        (Transcript("eh don't leave that's right", 0.6), False),
    ],
)
def test_a_garbled_yes_or_no_is_made_out(talk, reply, kept):
    record = talk("I need a ferry from Bremen", heard("to Hamburg", 0.5), reply)
    assert record.system.asks == (("date",) if kept else ("destination",))


def test_a_garbled_yes_does_not_change_the_world(talk):
    talk("I want to book a cabin for two people", "Ada")
    assert "confirmed" not in talk(Transcript("guess", 0.5, ("yes",))).system.data


def test_on_a_bad_line_no_value_is_taken_on_trust(talk):
    talk(heard(ROUTE, 0.7, Bremen=0.99, Hamburg=0.99), "tomorrow")
    assert talk("at 9 am").system.text == "From Bremen to Hamburg, right?"


def test_a_garbled_turn_does_not_start_the_enquiry_afresh(talk):
    before = talk(f"{ROUTE} tomorrow at 9 am").slots
    assert talk(heard("I need a ferry from Dover to Homburg", 0.4)).slots == before


def test_a_yes_that_repeats_the_value_settles_a_change(talk):
    talk(Transcript(ROUTE, 0.4), "yes", "to Dover")
    assert talk("yes, to Dover").slots["destination"] == "Dover"


def test_a_time_is_pieced_together_from_two_tries(talk):
    talk(f"{ROUTE} tomorrow", heard("at eight forty five", 0.7), "no")
    assert talk(heard("at eight in the evening", 0.7)).slots["time"] == "20:45"


def test_a_day_keeps_the_month_that_was_heard_before(talk):
    talk(ROUTE, heard("blue moon of April", 0.6))
    assert talk(heard("the nineteenth", 0.7)).slots["date"] == "2019-04-19"


def test_a_garbled_correction_is_a_no(talk):
    talk("I need a ferry from Bremen", heard("to Dover", 0.5))
    assert talk(heard("actually it should be kicked the hall", 0.6)).system.asks == ("destination",)


def test_a_question_is_reworded_when_only_what_was_known_gets_through(talk):
    asked = talk("I need a ferry to Hamburg").system.text
    assert talk(heard("some curtains to Hamburg", 0.97)).system.text != asked


def test_a_later_hypothesis_wins_if_it_explains_more_words_but_not_if_it_adds_some(talk):
    talk(f"{ROUTE} tomorrow")
    garbled = Transcript("at eight fourth five pm", 0.7, ("at eight forty five pm",))
    assert talk(garbled).slots["time"] == "20:45"
    coffee = Conversation(Agent("coffee", modules=[]))
    clear = Transcript("a latte with lots of milk", 0.95, ("a latte with a lot of milk",))
    assert coffee.say(clear).slots["milkAmount"] == "lots of milk"


def test_a_doubtful_time_after_a_clear_leaving_after_is_checked_and_not_lost():
    trains = Conversation(Agent("trains", modules=[]))
    trains.say("Bremen to Hanover tomorrow by ten")
    record = trains.say(heard("No, leaving after 11.30.", 0.99, **{"11.30.": 0.6}))
    assert record.slots["time"] == "11:30"
    assert "ExplicitlyConfirmRecognisedInput" in record.system.acts
