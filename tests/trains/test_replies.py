from datetime import datetime

import pytest

from sds import Agent, Conversation, Style, Transcript

TURNS = ("I need a train", "from Bremen to Munich", "tomorrow", "8 am", "where do I change")


class Always:
    def __init__(self, style):
        self.style = style

    def select(self, situation):
        return self.style


def replies(style):
    talk = Conversation(Agent("trains", modules=[Always(style)], now=datetime(2019, 3, 7, 9)))
    return [talk.say(turn).system.text for turn in TURNS]


@pytest.mark.parametrize("indirectness", [1, 2, 3])
def test_a_terse_user_hears_the_same_journey_in_far_fewer_words(indirectness):
    terse, chatty = (replies(Style(level, indirectness)) for level in (1, 3))
    for words in ("From Bremen to Munich tomorrow", "8:17 am", "1:32 pm", "one change"):
        assert words in terse[3]
        assert words in chatty[3]
    assert len(" ".join(terse).split()) <= 0.6 * len(" ".join(chatty).split())


@pytest.mark.parametrize(("confidence", "asks"), [(0.95, ()), (0.7, ("time",))])
def test_a_poorly_heard_part_of_the_day_does_not_stand_in_for_the_time(confidence, asks):
    talk = Conversation(Agent("trains", modules=()))
    talk.say("from Bremen to Munich tomorrow")
    assert talk.say(Transcript("in the evening", confidence)).system.asks == asks
    assert talk.say(Transcript("in the evening", 0.8)).system.data["connections"]


def test_a_name_that_keeps_being_misheard_is_spelt():
    talk = Conversation(Agent("trains", modules=()))
    talk.say("from Bremen")
    talk.say(Transcript("purple monkey", 0.4))
    assert "spell" in talk.say(Transcript("purple monkey", 0.4)).system.text
    assert talk.say(Transcript("L-E-I-B-Z-I-G.", 0.2)).slots["destination"] == "Leipzig Hbf"


@pytest.fixture
def evening():
    return Conversation(Agent("trains", modules=(), now=datetime(2019, 3, 7, 18)))


def test_a_train_on_the_eve_of_the_deadline(evening):
    said = evening.say("from Cologne to Frankfurt am Main tomorrow, arriving by 7:30 am").system
    assert said.data["connections"][0]["day"] == "2019-03-07"
    assert said.text.startswith(
        "Tomorrow arriving by 7:30 am. From Cologne to Frankfurt am Main today:"
    )


def test_a_quicker_train_keeps_to_the_deadline(evening):
    evening.say("from Hamburg to Frankfurt am Main tomorrow, arriving by ten in the morning")
    found = evening.say("is there anything faster?").system.data.get("connections", [])
    assert all(one["arrival"] <= "10:00" for one in found)
    assert evening.state.slots["date"] == "2019-03-08"


def test_the_next_train_on_another_day_is_not_in_the_small_hours(evening):
    evening.say("the next train from Hamburg to Frankfurt am Main")
    assert evening.say("make it Monday").system.data["connections"][0]["departure"] >= "06:00"
