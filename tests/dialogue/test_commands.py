import pytest

ROUTE = "I need a ferry from Bremen to Hamburg"
ADVICE = ("do you have any advice", "yes")


def test_repeat_says_the_same_words_and_keeps_the_question(talk):
    asked = talk(ROUTE).system
    assert talk("pardon?").system.text == asked.text
    assert talk("tomorrow").slots["date"] == "2019-03-08"


def test_rephrase_says_it_in_other_words(talk):
    assert "It is best to sit outside." in talk(*ADVICE, "what do you mean?").system.text


def test_slower_repeats_and_lasts(talk):
    record = talk(ROUTE, "not so fast please")
    assert record.system.text == "Which day?"
    assert talk("tomorrow").system.pace == record.system.pace < 1


def test_wait_allows_a_longer_silence(talk):
    talk(ROUTE)
    usual = talk.conversation.state.patience_s
    assert "?" not in talk("hang on a moment").system.text
    assert talk.conversation.state.patience_s > 2 * usual
    assert talk("tomorrow").slots["date"] == "2019-03-08"


def test_start_over_empties_the_task_and_cancel_leaves_it(talk):
    record = talk(ROUTE, "can we start again")
    assert (record.slots, record.system.asks) == ({}, ("origin", "destination"))
    record = talk(ROUTE, "oh, forget it")
    assert (record.slots, record.system.asks) == ({}, ())


def test_after_two_silences_it_waits_quietly(talk):
    first, second, third = (talk(ROUTE, None), talk(None), talk(None))
    assert first.user is None
    assert "Which day?" in first.system.text
    assert "?" not in second.system.text
    assert (third.system.text, talk.conversation.state.patience_s) == ("", None)
    assert talk("tomorrow").system.asks == ("time",)


def test_a_goodbye_ends_the_conversation_and_the_next_starts_clean(talk):
    record = talk("keep it short", ROUTE, "thank you, see you next time")
    assert record.user.acts == ("SimpleThank", "MeetAgainBye")
    assert record.system.acts == ("AnswerThank", "SimpleBye")
    record = talk("good morning")
    assert record.user.acts == ("MorningGreet",)
    assert (record.slots, record.system.style.elaborateness) == ({}, 2)


def test_a_wish_for_brevity_acts_at_once_and_lasts(talk):
    talk("keep it short, do you have any advice?")
    brief = "Sit outside. Tell the crew if you feel faint."
    assert talk("yes").system.text == brief
    assert talk(*ADVICE).system.text == brief


def test_tell_me_more_gives_what_was_left_out_and_lasts(talk):
    assert talk(*ADVICE, "tell me more").system.text == "Certainly. Eat lightly beforehand."
    assert "Watch the horizon. Eat lightly beforehand." in talk(*ADVICE).system.text


def test_tell_me_straight_says_it_again_directly(talk):
    assert "Some people like" in talk("don't be so blunt", *ADVICE).system.text
    assert "Sit outside." in talk("just tell me straight").system.text
    assert talk(*ADVICE).system.style.indirectness == 1


@pytest.mark.parametrize("before", [(), (ROUTE,), ("book a cabin for two people",)])
def test_an_emergency_overrides_whatever_was_asked(talk, before):
    system = talk("don't be so blunt", *before, "my husband has terrible chest pain").system
    assert system.urgent
    assert "112" in system.text
    assert (system.style.indirectness, system.asks) == (1, ())
    assert talk("what?").system.urgent
    assert "112" in talk("okay").system.text


def test_out_of_scope_is_admitted(talk):
    record = talk("who won the football last night?")
    assert record.user.intent is None
    assert record.user.top_intent is not None
    assert record.system.text == "Sorry, I can't help with that."
