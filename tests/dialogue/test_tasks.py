import csv

import pytest

from sds import Transcript

ROUTE = "I need a ferry from Bremen to Hamburg"
CABIN = ("book a cabin for two people", "Smith")


@pytest.fixture
def reservations(ferry):
    log = ferry.domain.folder / "reserved.log"
    log.write_text("")
    return lambda: len(log.read_text().splitlines())


def test_an_answer_may_give_more_than_was_asked(talk):
    record = talk("I need a ferry from Bremen", "to Hamburg tomorrow at 9 pm")
    assert record.system.text == "A ferry sails from Bremen to Hamburg tomorrow at 9 pm."
    assert record.user.intent == "find_ferry"


def test_a_digression_leads_back(talk):
    assert talk(ROUTE, "is the restaurant open?").system.asks == ("cafe",)
    record = talk("the Galley")
    assert record.system.text == "The Galley opens at nine. Now, back to where we were. Which day?"
    assert record.slots == {"origin": "Bremen", "destination": "Hamburg"}


def test_two_requests_in_one_turn_are_taken_in_order(talk):
    record = talk("when does the Crow Nest open, and can I book a cabin for three?")
    assert record.system.text.startswith("The Crow Nest opens at noon.")
    assert (record.system.asks, record.slots) == (("name",), {"people": "3"})


def test_an_answer_and_a_new_request_in_one_turn_both_count(talk):
    record = talk(ROUTE, "tomorrow, and when does the Galley open?")
    assert "opens at nine" in record.system.text
    assert (record.slots["date"], record.system.asks) == ("2019-03-08", ("time",))


def test_a_whole_new_request_starts_afresh(talk):
    record = talk(f"{ROUTE} tomorrow at 9 pm", "I need a ferry from Homburg to Bremen")
    assert record.slots == {"origin": "Homburg", "destination": "Bremen"}


@pytest.mark.parametrize(
    ("answer", "advice"),
    [("yes, always", "Sit outside."), ("I don't", "Enjoy"), ("I'm not sure", "Enjoy")],
)
def test_steps_follow_the_answers(talk, answer, advice):
    assert advice in talk("do you have any advice", answer).system.text


def test_a_number_out_of_bounds_is_refused(talk):
    record = talk("a cabin please", "twenty")
    assert "8 at most" in record.system.text
    assert record.system.asks == ("people",)


@pytest.mark.parametrize("yes", ["yes", "Okay.", "yeah, that's right, thanks", "um, go ahead"])
def test_a_yes_changes_the_world_once(talk, reservations, yes):
    talk(*CABIN)
    assert reservations() == 0
    assert talk(yes).system.text == "Booked."
    talk("yes", "yes")
    assert reservations() == 1


@pytest.mark.parametrize(
    "reply",
    [
        None,
        "hmm",
        "maybe",
        "yeah, no",
        "that's not right",
        "yes but not today",
        "yes, for three people",
        "yes, hang on",
        "yes, cancel it",
        "right, what did you say?",
        "okay so is the restaurant open",
        "yesterday",
        Transcript("yes", 0.2),
    ],
)
def test_nothing_but_a_clear_yes_changes_the_world(talk, reservations, reply):
    assert "confirmed" not in talk(*CABIN, reply).system.data
    assert reservations() == 0


def test_a_rehearsal_never_changes_the_world(ferry, talk, reservations):
    talk(*CABIN)
    state = talk.conversation.state
    assert ferry.rehearse(state, "yes") is None
    assert ferry.rehearse(state, "no").record.system.text == "What should I change?"
    assert reservations() == 0


def test_a_question_that_was_cut_off_cannot_be_confirmed(ferry, talk, reservations):
    talk(*CABIN)
    again = ferry.respond(ferry.interrupted(talk.conversation.state, "A cabin for"), "yes")
    assert reservations() == 0
    assert ferry.respond(again.state, "yes").record.system.text == "Booked."


def test_a_yes_long_after_the_question_does_not_count(talk, reservations):
    assert "Shall I book it?" in talk(*CABIN, None, None, "yes").system.text
    assert reservations() == 0


@pytest.mark.parametrize("turn", ["can I cancel my cabin booking?", "could I change my cabin?"])
def test_second_thoughts_about_a_booking_start_no_new_one(talk, reservations, turn):
    reply = talk(*CABIN, "yes", turn).system
    assert "already gone through" in reply.text
    assert not reply.asks
    assert reservations() == 1


def test_what_has_gone_through_is_not_said_to_be_changed(talk, reservations):
    for turn in ("make that three people", "cancel that"):
        assert "already gone through" in talk(*CABIN, "yes", turn).system.text
    assert reservations() == 2


def test_a_slot_can_be_named_to_change_it(talk):
    assert talk(*CABIN, "no", "the name").system.asks == ("name",)
    assert "for Jones" in talk("Jones").system.text


def test_dictated_text_stays_text(ferry, talk):
    name = "=SUM(A1) {people} [x]"
    assert name in talk(CABIN[0], name).system.text
    talk("yes")
    with (ferry.domain.folder / "bookings.csv").open(newline="") as file:
        assert list(csv.DictReader(file))[-1] == {"people": "2", "name": f"'{name}"}


def test_a_failing_action_gets_an_apology_and_the_talk_goes_on(talk, caplog):
    record = talk("I need a ferry from Dover to Bremen tomorrow at 9 pm")
    assert "something went wrong" in record.system.text
    assert "the harbour does not answer" in caplog.text
    assert talk("when does the Galley open").system.text == "The Galley opens at nine."
