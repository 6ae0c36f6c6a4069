import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.errors import SdsError
from sds.language import get_language

ENGLISH = get_language("en")
TODAY = date(2019, 3, 7)


@pytest.mark.parametrize(
    ("day", "said"),
    [
        (date(2019, 3, 7), "today"),
        (date(2019, 3, 8), "tomorrow"),
        (date(2019, 3, 22), "on Friday the 22nd of March"),
        (date(2019, 12, 31), "on Tuesday the 31st of December"),
        (date(2020, 3, 3), "on Tuesday the 3rd of March 2020"),
        (date(2019, 1, 1), "on Tuesday the 1st of January 2019"),
    ],
)
def test_dates(day, said):
    assert ENGLISH.say_date(day, TODAY) == said
    assert ENGLISH.say_day(day, TODAY) == said.removeprefix("on ")


@pytest.mark.parametrize(
    ("clock", "said"),
    [
        ("20:05", "8:05 pm"),
        ("08:00", "8 am"),
        ("12:00", "noon"),
        ("12:30", "12:30 pm"),
        ("00:00", "midnight"),
        ("25:10", "1:10 am"),
    ],
)
def test_times(clock, said):
    assert ENGLISH.say_time(clock) == said


def test_durations_counts_and_lists():
    durations = [ENGLISH.say_minutes(minutes) for minutes in (135, 60, 1, 0)]
    assert durations == ["two hours and 15 minutes", "one hour", "one minute", "zero minutes"]
    counts = [ENGLISH.say_count(count, ["train", "trains"]) for count in (1, 2, 11, 1.5)]
    assert counts == ["one train", "two trains", "11 trains", "1.5 trains"]
    assert ENGLISH.join(["a", "b", "c"], "or") == "a, b or c"
    assert ENGLISH.join([], "and") == ""


@pytest.mark.parametrize(
    "phrase",
    [
        "an espresso",
        "a latte",
        "an hour",
        "a euro",
        "a user",
        "an umbrella",
        "a one-way",
        "an 8",
        "an 11",
        "a 12",
        "an ICE",
        "an SMS",
        "a UK",
    ],
)
def test_articles_follow_the_sound(phrase):
    article, word = phrase.split()
    assert ENGLISH.article(word) == article


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("At 8:05 pm.", "At eight oh five P-M."),
        ("At 8 am or 9:00.", "At eight A-M or nine o'clock."),
        ("At 20:30.", "At twenty thirty."),
        ("the 22nd of March 2020", "the twenty-second of March twenty twenty"),
        ("It is -3.5°C.", "It is minus three point five degrees."),
        ("1 km, then 2 km", "one kilometre, then two kilometres"),
        ("Call 112 now.", "Call one one two now."),
        ("Ring 116 123.", "Ring one one six, one two three."),
        ("Try +49 30 1234.", "Try plus four nine, three zero, one two three four."),
        ("It takes 112 minutes.", "It takes one hundred and twelve minutes."),
        ("6-8 glasses", "six to eight glasses"),
        ("1,500 ml", "one thousand five hundred millilitres"),
        ("€3.50", "three euros fifty"),
        ("ICE506", "ICE five hundred and six"),
        ("Room 007", "Room zero zero seven"),
        ("I am here.", "I am here."),
    ],
)
def test_pronunciation(written, spoken):
    assert ENGLISH.pronounce(written) == spoken


@settings(derandomize=True, deadline=None)
@given(st.text() | st.text("0123456789:.,-+ €°stam", max_size=60))
def test_no_digit_reaches_the_synthesiser(text):
    assert not re.search(r"\d", ENGLISH.pronounce(text))


def test_a_language_without_a_folder_speaks_as_cldr_does():
    korean, polish = get_language("ko"), get_language("pl")
    assert korean.say_date(date(2019, 3, 9), TODAY) == "3월 9일 토요일"
    assert korean.pronounce("112") == "백십이"
    forms = ["pociąg", "pociągi", "pociągów"]
    assert [polish.say_count(count, forms) for count in (22, 25)] == ["22 pociągi", "25 pociągów"]


def test_an_unknown_language_is_explained():
    with pytest.raises(SdsError, match="unknown language 'zz'"):
        get_language("zz")
