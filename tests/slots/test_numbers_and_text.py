from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import Value
from sds.language import get_language


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("for 4", "people=4"),
        ("twenty-one people", "people=21"),
        ("there will be six of us", "people=6"),
        ("a party of nine", "people=9"),
        ("for a couple", "people=2"),
        ("me and my wife", "people=2"),
        ("my wife and I", "people=2"),
        ("me, my husband and three kids", "people=5"),
        ("2 adults and a child", "people=3"),
        ("four people, two adults and two children", "people=4"),
        ("two people and I want a window seat", "people=2; seating=window seat"),
        ("for 2 people for 3 nights", "people=2; nights=3"),
        ("for four, no, five", "people=4; people=5"),
        ("four people, sorry, five", "people=4; people=5"),
        ("from 7 to 9 people", "people=9"),
        ("my sister and I need a table", "people=2"),
        ("my three sons and I would like to eat", "people=4"),
        ("a table for myself at noon", "people=1; time=12:00"),
        ("so that is five altogether", "people=5"),
        ("now 6 are coming", "people=6"),
        ("a booking of 2 nights", "nights=2"),
        ("for 2 hours", ""),
        ("I have 2 questions", ""),
        ("one of us is vegan", ""),
        ("tell me", ""),
    ],
)
def test_numbers(booking, text, wanted):
    assert booking(text) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("just me", "people=1"),
        ("me", "people=1"),
        ("one", "people=1"),
        ("one moment", ""),
        ("which one", ""),
        ("excuse me", ""),
    ],
)
def test_answers_to_how_many(booking, text, wanted):
    assert booking(text, "people") == wanted


def test_a_correction_needs_no_cue_during_a_task(booking):
    assert booking("make that five", task="book") == "people/nights=5"


def test_the_noun_chooses_between_two_counts(domain_of):
    party = domain_of(
        "[2](adults) adults and [1](children) child", adults="number", children="number"
    )
    assert party("three children and two adults") == "children=3; adults=2"


@settings(derandomize=True, deadline=None)
@given(st.integers(0, 999_999))
def test_a_number_that_is_said_is_understood(booking, number):
    assert booking(get_language("en").pronounce(str(number)), "people") == f"people={number}"


@pytest.mark.parametrize(
    ("text", "asked", "wanted"),
    [
        ("my name is John Smith and I want a table", "", "name=John Smith"),
        ("put it under jones", "", "name=jones"),
        ("under Jo Okafor tomorrow", "", "name=Jo Okafor; date=2019-03-08"),
        ("I'm famished", "", ""),
        ("Hello, this is Jo", "", "name=Jo"),
        ("Mary Green is my name", "", "name=Mary Green"),
        ("a booking for Tomasz Wierzba on Friday", "", "name=Tomasz Wierzba; date=2019-03-08"),
        ("Tomasz Wierzba, for two", "", "name=Tomasz Wierzba; people=2"),
        ("Find Caffe Nero", "", ""),
        ("is it in Ealing Broadway", "", ""),
        ("is it good for Central Park", "", ""),
        ("my booking is AB-1234", "", "reference=AB-1234"),
        ("AB123456", "", ""),
        ("tell the kitchen that we are late please", "", "note=we are late"),
        ("it's Jo, thanks", "name", "name=Jo"),
        ("the name is de la Cruz", "name", "name=de la Cruz"),
        ("yes, Will Young please", "name", "name=Will Young"),
        ("It's Dr. O'Brien.", "name", "name=Dr. O'Brien"),
        ("Cancel", "name", ""),
        ("no way", "name", ""),
        ("I'm not sure", "name", ""),
    ],
)
def test_free_text(booking, text, asked, wanted):
    assert booking(text, asked) == wanted


def test_a_name_in_passing_is_not_the_users_unless_a_task_collects_it_with_more(domain_of):
    assert domain_of("hello", surname="text")("a song by Tomasz Wierzba") == ""


def test_a_slots_own_name_is_a_cue(domain_of):
    towns = domain_of("hello", origin=["Bonn", "Kiel"], destination=["Bonn", "Kiel"])
    assert towns("destination Kiel, origin Bonn") == "destination=Kiel; origin=Bonn"


def test_a_listed_text_that_grows_keeps_its_role(domain_of):
    listener = domain_of("from [Rome](origin) to [Oslo](goal)", origin="text", goal="text")
    towns = (Value("Rome"), Value("Oslo"))
    flights = type(listener)(
        replace(listener.domain, vocabularies={"origin": towns, "goal": towns})
    )
    assert flights("to Rome Ciampino from Oslo Torp") == "goal=Rome Ciampino; origin=Oslo Torp"
