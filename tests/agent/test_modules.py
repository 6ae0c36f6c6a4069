from dataclasses import replace

import pytest

from sds import Agent, Conversation, Move, SdsError, Style


def talk_with(*modules):
    return Conversation(Agent("coffee", modules=modules))


class Polite:
    def add(self, situation):
        return Move("greeting") if situation.user else None

    def select(self, situation):
        return Style(elaborateness=1, indirectness=3)

    def rank(self, wordings, situation):
        return [wording.count("like") for wording in wordings]


class Broken:
    def observe(self, user, situation):
        raise RuntimeError("out of order")

    def select(self, situation):
        return Style(elaborateness=3)


class Nonsense:
    def add(self, situation):
        return Move("no_such_template")


class HearsYes:
    def observe(self, user, situation):
        return replace(user, answer="yes"), {}


def test_modules_add_select_and_rank():
    talk = talk_with(Polite())
    assert (
        talk.say("I'd like to order a drink").system.text == "Hello. Do you have a drink in mind?"
    )
    talk.say("cancel")
    assert {talk.say("hi").system.text for _ in range(2)} == {"Hello. Hello. What would you like?"}


def test_a_module_that_raises_is_logged_and_skipped_for_the_turn(caplog):
    record = talk_with(Broken(), Nonsense(), Polite()).say("a latte")
    assert record.system.style == Style(1, 3)
    assert "out of order" in caplog.text
    assert "no_such_template" in caplog.text


def test_an_emergency_reply_is_left_alone():
    system = talk_with(Polite()).say("I can't breathe").system
    assert system.style == Style(1, 1)
    assert "Hello" not in system.text


def test_a_hint_never_places_an_order():
    talk = talk_with(HearsYes())
    talk.say("a latte")
    assert "confirmed" not in talk.say("I am thirsty").system.data


def test_an_unknown_module_names_the_nearest():
    with pytest.raises(SdsError, match="Did you mean 'style'"):
        talk_with("styel")
