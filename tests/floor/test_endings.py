from dataclasses import replace

import pytest

from sds import Expectation, UserTurn
from sds.domain import load_domain
from sds.floor.endings import Ending, Endings

ENDINGS = Endings(load_domain("coffee"))
LATTE, CREAM, SUGAR = {"coffeeDrink": "latte"}, {"milkAmount": "cream"}, {"sugarAmount": "sugar"}


@pytest.mark.parametrize(
    ("text", "slots", "asked", "ending"),
    [
        ("No, thank you!", {}, (), Ending.BARE),
        ("Latte.", LATTE, ("coffeeDrink",), Ending.CLOSED),
        ("I want a latte.", LATTE, (), Ending.PARTIAL),
        ("A latte with cream.", LATTE | CREAM, (), Ending.NEARLY),
        ("A latte with cream and sugar.", LATTE | CREAM | SUGAR, (), Ending.COMPLETE),
        ("I want a latte...", LATTE, (), Ending.UNFINISHED),
        ("A latte with", LATTE, ("coffeeDrink",), Ending.UNFINISHED),
        ("A latte with a bit of...", LATTE, (), Ending.UNFINISHED),
        ("A latte with sugar and skim.", LATTE | SUGAR, (), Ending.UNFINISHED),
        ("To.", {"size": "2"}, ("size",), Ending.CLOSED),
        ("From Bremen to.", {"origin": "Bremen"}, (), Ending.UNFINISHED),
        ("Yes, but", {}, (), Ending.UNFINISHED),
        ("I\N{RIGHT SINGLE QUOTATION MARK}d like", {}, (), Ending.UNFINISHED),
        ("My number is 0171", {}, (), Ending.UNFINISHED),
        ("It's oh one seven one", {}, (), Ending.UNFINISHED),
        ("My number is 0171 2345678.", {}, (), Ending.OPEN),
        ("I slept badly.", {}, (), Ending.OPEN),
    ],
)
def test_the_words_and_the_question_say_whether_a_turn_is_whole(text, slots, asked, ending):
    user = UserTurn(intent="orderDrink", slots=slots)
    assert ENDINGS.judge(text, user, Expectation(slots=asked)) is ending


def test_a_yes_closes_a_yes_no_question_and_what_is_not_understood_is_given_time():
    assert ENDINGS.judge("Yes.", UserTurn(answer="yes"), Expectation(yes_no=True)) is Ending.CLOSED
    assert ENDINGS.judge("Well, last week", UserTurn(), Expectation()) is Ending.UNCLEAR


def test_a_slot_that_always_comes_before_a_missing_one_is_not_the_end():
    user = UserTurn(intent="orderDrink", slots={"roast": "dark roast"})
    said = "Better a dark roast."
    assert ENDINGS.judge(said, user, Expectation(), ["coffeeDrink"]) is Ending.UNFINISHED
    assert ENDINGS.judge(said, user, Expectation()) is Ending.PARTIAL  # the drink is known
    assert ENDINGS.judge("Can I get a dark roast?", user, Expectation()) is Ending.UNFINISHED
    large = UserTurn(intent="orderDrink", slots={"size": "large"})
    assert ENDINGS.judge("Give me a large.", large, Expectation()) is Ending.UNFINISHED
    assert ENDINGS.judge("Make it large.", large, Expectation()) is Ending.PARTIAL


@pytest.mark.parametrize(
    ("language", "text", "ending"),
    [
        ("de", "Ich möchte nach", Ending.UNFINISHED),
        ("de", "Wann kommt er an?", Ending.UNCLEAR),
        ("es", "Adios.", Ending.BARE),
        ("es", "¡Sí!", Ending.BARE),
        ("pl", "Myślę, z\u0307e", Ending.UNFINISHED),
        ("tr", "İptal.", Ending.BARE),
        ("tr", "HAYIR", Ending.BARE),
        ("tr", "Annem İLE", Ending.UNFINISHED),
        ("tr", "Bana şu", Ending.UNFINISHED),
        ("tr", "Bana su", Ending.UNCLEAR),
    ],
)
def test_each_language_has_its_own_words_and_letters(language, text, ending):
    domain = replace(load_domain("coffee"), language=language)
    assert Endings(domain).judge(text, UserTurn(), Expectation()) is ending


def test_a_backchannel_has_nothing_else_in_it():
    assert ENDINGS.is_backchannel("Mm-hmm.") and ENDINGS.is_backchannel("Uh-huh, okay")
    assert not ENDINGS.is_backchannel("Okay, stop")
