import pytest

from sds import Agent, Conversation, Transcript

ROUTE = "I need a ferry from Bremen to Hamburg"


def test_sure_values_are_not_confirmed(talk):
    assert talk(ROUTE).system.text == "Which day?"


def test_likely_values_are_said_back_with_the_next_question(talk):
    system = talk(Transcript(ROUTE, 0.8)).system
    assert system.text == "From Bremen to Hamburg. Which day?"
    assert system.acts == ("ImplicitlyConfirmRecognisedInput", "RequestMissingInfo")
    assert system.asks == ("date",)


def test_doubtful_values_are_asked_about_with_related_ones_only(talk):
    first = talk(Transcript(f"{ROUTE} tomorrow at 9 am", 0.4)).system
    assert first.acts == ("ExplicitlyConfirmRecognisedInput",)
    assert first.text == "From Bremen to Hamburg, right?"
    assert talk("yes").system.text == "Tomorrow, at 9 am, right?"
    assert "sailing" in talk("yes").system.data


def test_no_answer_is_built_on_an_unsure_value(talk):
    record = talk(f"{ROUTE} tomorrow", Transcript("at 9 am", 0.7))
    assert record.system.text == "At 9 am, right?"
    assert not record.system.data


def test_after_a_no_to_two_values_a_yes_to_one_leaves_the_other(talk):
    assert talk(Transcript(ROUTE, 0.4), "no").system.text == "From Bremen, right?"
    record = talk("yes")
    assert (record.slots, record.system.asks) == ({"origin": "Bremen"}, ("destination",))


def test_a_stray_no_is_dropped_and_the_rest_kept(talk):
    assert talk(f"no {ROUTE}").slots == {"origin": "Bremen", "destination": "Hamburg"}
    assert talk("no tomorrow").slots["date"] == "2019-03-08"
    assert talk("no at 9 am").system.data["sailing"]["destination"] == "Hamburg"


def test_a_value_that_conflicts_with_a_confirmed_one_is_dropped(talk):
    record = talk(Transcript(ROUTE, 0.4), "yes", "to Dover tomorrow")
    assert record.slots == {"origin": "Bremen", "destination": "Hamburg", "date": "2019-03-08"}
    assert record.user.slots == {"date": "2019-03-08"}


@pytest.mark.parametrize(("answer", "destination"), [("yes", "Dover"), ("no", "Hamburg")])
def test_a_conflicting_value_on_its_own_is_asked_about(talk, answer, destination):
    record = talk(Transcript(ROUTE, 0.4), "yes", "to Dover")
    assert record.system.text == "Shall I change the destination to Dover?"
    assert talk(answer).slots["destination"] == destination


@pytest.mark.parametrize("later", [(), ("tomorrow",), ("tomorrow", "at 9 am")])
@pytest.mark.parametrize(
    ("correction", "route"),
    [
        ("no, from Homburg", ("Homburg", "Hamburg")),
        ("not Hamburg, Homburg", ("Bremen", "Homburg")),
        ("no, Homburg", ("Bremen", "Homburg")),
        ("actually I want to go to Dover", ("Bremen", "Dover")),
        ("the other way round", ("Hamburg", "Bremen")),
        ("no, from Hamburg to Bremen", ("Hamburg", "Bremen")),
    ],
)
def test_corrections_work_at_once_and_later(talk, later, correction, route):
    record = talk(ROUTE, *later, correction)
    assert (record.slots["origin"], record.slots["destination"]) == route
    assert ("date" in record.slots) == bool(later)
    assert route[0] in record.system.text or route[1] in record.system.text


def test_a_change_after_the_answer_gives_a_new_answer(talk):
    record = talk(f"{ROUTE} today at 9 pm", "how long does it take", "thanks", "make that Friday")
    assert record.system.text == "A ferry sails from Bremen to Hamburg tomorrow at 9 pm."


@pytest.mark.parametrize(
    ("correction", "reason"),
    [
        ("make that 30 February", "no such date"),
        ("make that 2019-03-01", "too early"),
        ("no, to Bremen", "can't both be Bremen"),
    ],
)
def test_an_invalid_correction_keeps_the_old_value_and_says_why(talk, correction, reason):
    before = talk(f"{ROUTE} tomorrow").slots
    record = talk(correction)
    assert record.slots == before
    assert reason in record.system.text
    assert "I've kept" in record.system.text


def test_a_rejected_value_gives_way_to_the_next_best(talk):
    heard = Transcript("Hamburg", 0.5, alternatives=("Homburg",))
    assert "Hamburg" in talk("I need a ferry from Bremen", heard).system.text
    record = talk("no", heard)
    assert record.system.text == "To Homburg, right?"


def test_a_user_who_insists_on_a_rejected_value_is_believed_in_the_end(talk):
    talk("I need a ferry from Bremen", Transcript("Dover", 0.5), "no")
    assert "Dover" not in talk("Dover").system.text
    assert talk("Dover").slots["destination"] == "Dover"


@pytest.mark.parametrize("choice", ["Wight", "the second one", "Newport Wight"])
def test_an_ambiguous_name_is_asked_about(talk, choice):
    record = talk("I need a ferry from Bremen to Newport")
    assert record.system.text == "Newport Wales or Newport Wight?"
    assert talk(choice).slots["destination"] == "Newport Wight"


def test_the_context_settles_an_ambiguous_name(talk):
    record = talk("I need a ferry from Newport Wales", "Newport")
    assert record.slots["destination"] == "Newport Wight"


def test_the_part_of_the_day_settles_a_bare_hour(talk):
    assert talk(f"{ROUTE} tomorrow in the evening", "eight").slots["time"] == "20:00"


def test_a_weekday_that_does_not_match_its_date_is_asked_about(talk):
    record = talk(ROUTE, "Monday the 12th of March")
    assert "date" not in record.slots
    assert "Monday the 11th" in record.system.text
    assert "Tuesday the 12th" in record.system.text
    assert talk("Tuesday").slots["date"] == "2019-03-12"


def test_the_same_origin_and_destination_is_asked_about(talk):
    record = talk("I need a ferry from Bremen to Bremen")
    assert record.system.text.endswith("Is that from Bremen or to Bremen?")
    assert talk("to").slots == {"destination": "Bremen"}


def test_reprompts_never_repeat_and_end_in_a_way_out(talk):
    replies = [talk(ROUTE).system.text, *(talk("purple monkey").system.text for _ in range(6))]
    assert len(set(replies)) == len(replies)
    assert "cancel" in replies[3]
    assert talk.conversation.state.slots == {}


def test_without_repair_nothing_is_confirmed_or_corrected(ferry):
    conversation = Conversation(Agent(ferry.domain, modules=[], repair=()))
    assert conversation.say(Transcript(ROUTE, 0.3)).system.text == "Which day?"
    assert conversation.say("no, to Dover").slots["destination"] == "Hamburg"
