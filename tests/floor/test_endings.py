import pytest

from sds import Expectation, UserTurn
from sds.domain import load_domain
from sds.floor.endings import Ending, Endings

ENDINGS = Endings.of(load_domain("coffee"))
LATTE = {"coffeeDrink": "latte"}


@pytest.mark.parametrize(
    ("text", "slots", "asked", "ending"),
    [
        ("Yes.", {}, (), Ending.CLOSED),
        ("No, thank you!", {}, (), Ending.CLOSED),
        ("Latte.", LATTE, ("coffeeDrink",), Ending.CLOSED),
        ("A large latte, please.", LATTE, (), Ending.COMPLETE),
        ("A latte with", LATTE, ("coffeeDrink",), Ending.UNFINISHED),
        ("A latte with a bit of...", LATTE, (), Ending.UNFINISHED),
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
    assert ENDINGS.judge(text, UserTurn(slots=slots), Expectation(slots=asked)) is ending


def test_a_backchannel_has_nothing_else_in_it():
    assert ENDINGS.is_backchannel("Mm-hmm.") and ENDINGS.is_backchannel("Uh-huh, okay")
    assert not ENDINGS.is_backchannel("Okay, stop")
