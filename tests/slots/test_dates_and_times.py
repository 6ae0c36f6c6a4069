"""Today is Thursday the 7th of March 2019, and it is nine in the morning."""

from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.language import get_language

ENGLISH = get_language("en")
TODAY = date(2019, 3, 7)
quick = settings(derandomize=True, deadline=None, max_examples=150)


def table(rows):
    return [(text, wanted) for wanted, texts in rows.items() for text in texts.split(" | ")]


DATES = {
    "2019-03-08": "tomorrow | Friday | this Friday | on Fri | the 8th | on the eighth | March 8th"
    " | 8 March | the eighth of March | Fri, 8 Mar 2019 | 2019-03-08 | tomorrow, Friday"
    " | Friday the 8th | Friday 08/03 | March the eighth twenty nineteen | the 8th of this month",
    "2019-03-09": "the day after tomorrow | in two days | 2 days from now | Saturday's",
    "2019-03-07": "today | this Thursday",
    "2019-03-14": "on Thursday | next Thursday | in a week | a week from today",
    "2019-03-15": "next Friday | Friday next week | a week on Friday | 15/3 | 3/15 | 15.03.19",
    "2019-03-12": "next Tuesday | Tuesday of next week | Tues the 12th",
    "2019-03-01": "last Friday | Friday the 1st of March",
    "2019-04-03": "the 3rd | the third of next month",
    "2020-03-03": "March 3rd | 3 March",
    "2020-02-29": "29 February",
    "2019-05-04": "May 4 | May the fourth",
    "2019-04-03?2020-03-04": "03/04",
    "2019-03-09?2019-03-10": "this weekend",
    "no_such_date": "30 February | the 31st of April | 29 February 2019 | the 32nd | 2019-13-01",
}
TIMES = {
    "07:30 19:30": "half past seven | half seven | 7.30 | 7:30 | seven thirty | at 730 | 7-30",
    "19:30": "19:30 | at 1930 | nineteen thirty | 7.30 p.m. | 730pm | 7:30 in the evening",
    "07:45 19:45": "quarter to eight | a quarter to 8 | fifteen minutes to eight",
    "12:45 00:45": "twelve forty-five",
    "08:10 20:10": "ten past eight",
    "08:05": "eight oh five am | 08:05 | 8:05 A.M.",
    "08:00 20:00": "at eight | eight o'clock | around 8 | 8ish",
    "18:00 06:00": "by six",
    "20:00": "eight in the evening | 8 pm | eight at night | between 8 and 9 pm | at 2000",
    "02:00": "two at night | two in the morning",
    "12:00": "noon | 12 pm | midday",
    "00:00": "midnight | 12 am | 24:00",
    "23:45": "quarter to twelve at night",
    "11:45": "quarter to twelve in the morning",
    "12:50": "ten to one in the afternoon",
}


@pytest.mark.parametrize(("text", "wanted"), table(DATES))
def test_dates(booking, text, wanted):
    assert booking(text) == f"date={wanted}"


@pytest.mark.parametrize(("text", "wanted"), table(TIMES))
def test_times(booking, text, wanted):
    (mention,) = booking.mentions(text)
    assert (mention.slots, " ".join(mention.values), mention.ambiguous) == (
        ("time",),
        wanted,
        False,
    )


@pytest.mark.parametrize("text", ["25:00", "7:75", "25 o'clock"])
def test_impossible_times(booking, text):
    assert booking(text) == "time=no_such_time"


@pytest.mark.parametrize(
    ("text", "days"),
    [
        ("Friday the 7th", ("2019-03-07", "2019-03-08")),
        ("Monday, June 7th", ("2019-06-07", "2019-06-10")),
        ("tomorrow, Saturday", ("2019-03-08", "2019-03-09")),
    ],
)
def test_a_weekday_that_does_not_fit_gives_both_days(booking, text, days):
    (mention,) = booking.mentions(text)
    assert (mention.problem, mention.ambiguous, mention.values) == ("weekday_mismatch", True, days)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("in the evening", "daypart=evening"),
        ("tonight", "daypart=evening; date=2019-03-07"),
        ("this afternoon", "date=2019-03-07; daypart=afternoon"),
        ("eight this evening", "date=2019-03-07; time=20:00"),
        ("tomorrow evening at eight", "date=2019-03-08; daypart=evening; time=20:00"),
        ("good evening, at eight", "time=08:00"),
        ("dinner at eight", "time=20:00"),
        ("in two hours", "date=2019-03-07; time=11:00"),
        ("in 16 hours", "date=2019-03-08; time=01:00"),
        ("right now", "date=2019-03-07; time=09:00"),
        ("tomorrow after lunch", "date=2019-03-08; time=13:00"),
        ("late afternoon", "daypart=afternoon; time=16:00"),
        ("after work, at half past six", "time=18:30"),
        ("first thing on Monday", "time=06:00; date=2019-03-11"),
        ("the first thing is the day", ""),
        ("Fri 9am", "date=2019-03-08; time=09:00"),
        ("at 7, 15 people", "time=07:00; people=15"),
        ("Monday, no, sorry, Tuesday", "date=2019-03-11; date=2019-03-12"),
        ("at seven, no, eight", "time=07:00; time=08:00"),
        ("not at seven, eight", "not time=07:00; time=08:00"),
        ("Saturday instead of Friday", "date=2019-03-09; not date=2019-03-08"),
        ("Friday doesn't work", "not date=2019-03-08"),
        ("why not Friday", "date=2019-03-08"),
    ],
)
def test_several_values_in_a_turn(booking, text, wanted):
    assert booking(text) == wanted


@pytest.mark.parametrize(
    "text",
    [
        "good morning",
        "may I book",
        "I sat in the sun",
        "the first train",
        "wait a second",
        "that's all for today",
        "not now",
        "now what",
        "open 24/7",
        "eight",
    ],
)
def test_ordinary_words_are_no_date_or_time(booking, text):
    assert booking(text) == ""


@pytest.mark.parametrize(
    ("text", "asked", "wanted"),
    [
        ("eight", "people", "people=8"),
        ("eight", "time", "time=08:00"),
        ("eight", "date", "date=2019-03-08"),
        ("1930", "time", "time=19:30"),
        ("now", "time", "date=2019-03-07; time=09:00"),
        ("now", "date", "date=2019-03-07; time=09:00"),
        ("quite early please", "time", "time=06:00"),
        ("that's too early", "time", ""),
        ("for eight", "time", "time=08:00"),
        ("a table for eight", "time", "people=8"),
        ("at eight", "people", "time=08:00"),
    ],
)
def test_the_question_settles_a_bare_number(booking, text, asked, wanted):
    assert booking(text, asked) == wanted


def test_a_weekday_picks_the_day_that_was_offered(booking):
    offered = ("2019-06-07", "2019-06-08")
    assert booking("Saturday", "date", offered) == "date=2019-06-08"
    assert booking("the seventh", "date", offered) == "date=2019-06-07"
    assert booking("Monday", "date", offered) == "date=2019-03-11"
    assert booking("pm", "time", ("08:00", "20:00")) == "time=20:00"


def test_the_year_turns(booking):
    assert booking("on the 2nd", now=datetime(2019, 12, 30)) == "date=2020-01-02"


@quick
@given(st.dates(date(2018, 1, 1), date(2030, 1, 1)), st.booleans())
def test_a_date_that_is_said_is_understood(booking, day, aloud):
    said = ENGLISH.say_date(day, TODAY)
    assert booking(ENGLISH.pronounce(said) if aloud else said) == f"date={day}"


@quick
@given(st.times(), st.booleans())
def test_a_time_that_is_said_is_understood(booking, moment, aloud):
    said = ENGLISH.say_time(f"{moment:%H:%M}")
    assert booking(ENGLISH.pronounce(said) if aloud else said) == f"time={moment:%H:%M}"


def test_other_languages_read_digits_and_the_names_that_cldr_has(domain_of):
    german = domain_of(language="de", day="date", hour="time", seats="number")
    assert german("Montag um 19:30") == "day=2019-03-11; hour=19:30"
    assert german("fünfundzwanzig", "seats") == "seats=25"
    assert domain_of(language="pl", seats="number")("dwadzieścia pięć", "seats") == "seats=25"
    assert domain_of(language="ko", drink=["커피", "녹차"])("녹차 주세요") == "drink=녹차"


@pytest.mark.parametrize(
    ("text", "asked", "wanted"),
    [
        ("8.03", "date", "date=2019-03-08"),
        ("8.03", "time", "time=08:03"),
        ("8.30", "date", "time=08:30"),
        ("08.04.2019", "", "date=2019-04-08"),
    ],
)
def test_where_the_day_always_comes_first(domain_of, text, asked, wanted):
    assert domain_of(language="cs", date="date", time="time")(text, asked) == wanted
