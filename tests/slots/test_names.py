import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds.nlu import Entity
from sds.turn import Transcript

FRANKFURTS = ("Frankfurt(Main)Hbf", "Frankfurt(Oder)")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("A 12-ounce Latte", "size=twelve ounce; coffeeDrink=latte"),
        ("16oz", "size=sixteen ounce"),
        ("two lattes with soymilk", "coffeeDrink=latte; milkAmount=soy milk"),
        ("medium medium roast", "size=medium; roast=medium roast"),
        ("dark rose trip coffee", "roast=dark roast; coffeeDrink=drip coffee"),
        ("a little bit of all men milk", "milkAmount=a little bit of almond milk"),
        ("an expresso", "coffeeDrink=espresso"),
        ("she says no sugar", "not sugarAmount=sugar"),
        ("but not milk", "not milkAmount=milk"),
        ("I need coffee", "coffeeDrink=coffee"),
        ("without sugar", "not sugarAmount=sugar"),
        ("no milk or sugar", "not milkAmount=milk; not sugarAmount=sugar"),
        ("I don't want any cream", "not milkAmount=cream"),
        ("without milk and sugar", "not milkAmount=milk; not sugarAmount=sugar"),
        ("no milk and lots of sugar", "not milkAmount=milk; sugarAmount=lots of sugar"),
        ("double shot cap a chino", "numberOfShots=double shot; coffeeDrink=cappuccino"),
        ("no, milk", "milkAmount=milk"),
        ("no latte", "coffeeDrink=latte"),
        ("I have a lot of time, so see you later", ""),
        ("I had a dream", ""),
    ],
)
def test_coffee(coffee, text, wanted):
    assert coffee(text) == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("from Hamburg to Bremen", "origin=Hamburg Hbf; destination=Bremen Hbf"),
        ("Bremen to Essen", "origin=Bremen Hbf; destination=Essen"),
        ("Breman to man hime", "origin=Bremen Hbf; destination=Mannheim Hbf"),
        ("from Hamborg", "origin=Hamburg Hbf"),
        ("from DUSSELDORF to Duesseldorf", "origin=Düsseldorf Hbf; destination=Düsseldorf Hbf"),
        ("to Stansted", "destination=Stansted Airport"),
        ("Bremen please", "origin/destination=Bremen Hbf"),
        ("no Bremen", "origin/destination=Bremen Hbf"),
        ("I didn't say Bremen", "not origin/destination=Bremen Hbf"),
        ("I don't want to go to Bremen", "not destination=Bremen Hbf"),
        ("not to Hamburg, Homburg", "not destination=Hamburg Hbf; destination=Homburg(Saar)Hbf"),
        ("from Essen, no, Bremen", "origin=Essen; origin=Bremen Hbf"),
        ("to Frankfurt", "destination=Frankfurt(Main)Hbf?Frankfurt(Oder)"),
        ("to Frankfurt on the Oder", "destination=Frankfurt(Oder)"),
        ("to reading", "destination=Reading"),
        ("from May to Wells", "origin=May; destination=Wells"),
        ("in Bremen by about ten", "origin/destination=Bremen Hbf; timing=arrive by; time=10:00"),
        ("from Essen, baiting to Bremen", "origin=Essen; destination=Bremen Hbf"),
        ("a train setting off from Essen", "origin=Essen"),
        ("by train, after all", ""),
        ("I was reading, well, I may have been", ""),
        ("I need to leave to go to work", ""),
    ],
)
def test_stations(trains, text, wanted):
    assert trains(text) == wanted


@pytest.mark.parametrize(
    "text", ["pardon", "later", "I don't know", "well", "what", "help", "may I ask", "20"]
)
def test_a_question_does_not_turn_every_reply_into_a_name(trains, text):
    assert trains(text, "origin") == ""


def test_it_is_bolder_where_a_name_is_expected(trains):
    assert trains("Brayman", "origin") == "origin/destination=Bremen Hbf"
    assert trains("my friend Brayman has a question") == ""


def test_a_worse_match_is_less_sure_and_close_names_are_runners_up(trains):
    exact, close, far = (
        trains.mentions(f"to {name}")[0] for name in ("Hamburg", "Hamburk", "Hambrook")
    )
    assert 1 == exact.confidence > close.confidence > far.confidence
    assert exact.values[:2] == ("Hamburg Hbf", "Homburg(Saar)Hbf")
    assert not exact.ambiguous


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("the one on the Oder", 1),
        ("odour", 1),
        ("Main", 0),
        ("the first", 0),
        ("the second one", 1),
        ("the latter", 1),
    ],
)
def test_choosing_among_what_was_offered(trains, text, wanted):
    assert trains(text, "destination", FRANKFURTS) == f"destination={FRANKFURTS[wanted]}"


def test_what_does_not_choose(trains):
    assert trains("just a second", "destination", FRANKFURTS) == ""
    assert (
        trains("to Frankfurt", "destination", FRANKFURTS) == f"destination={'?'.join(FRANKFURTS)}"
    )
    assert trains("to Frankfurt", "destination", FRANKFURTS[1:]) == "destination=Frankfurt(Oder)"


def test_confidence_follows_the_recogniser(trains):
    heard = Transcript(
        "from Essen to Bremen", 0.5, words=(("from", 1), ("Essen", 0.9), ("to", 1), ("Bremen", 0.3))
    )
    assert [m.confidence for m in trains.mentions(heard)] == pytest.approx([0.9, 0.3])
    assert trains.mentions(Transcript("to Essen", 0.5))[0].confidence == 0.5


def test_the_n_best_list_adds_readings_and_rescues_an_answer(trains):
    (disputed,) = trains.mentions(Transcript("to Essen", alternatives=("to Bremen",)))
    assert disputed.values[:2] == ("Essen", "Bremen Hbf")
    assert disputed.confidence < 1
    garbled = Transcript("it is the bathroom", alternatives=("it is a bathroom", "it is Mannheim"))
    (rescued,) = trains.mentions(garbled, "origin")
    assert (rescued.values[0], rescued.confidence) == ("Mannheim Hbf", 0.5)
    assert trains(garbled, "date") == ""


def test_an_engines_entities_are_made_canonical_and_settle_the_role(trains):
    assert trains("Bremen", entities=[Entity("origin", "Bremen", 0, 6)]) == "origin=Bremen Hbf"
    assert trains("the port", entities=[Entity("origin", "hamburg", 0, 8)]) == "origin=Hamburg Hbf"
    assert (
        trains("the port", entities=[Entity("origin", "Atlantis", 0, 8), Entity("x", "y", 0, 99)])
        == ""
    )


def test_a_verb_settles_a_preposition_that_fits_both_slots(domain_of):
    examples = ("leaving [Ely](start)", "I am at [Ely](start)", "be at [Ely](end)")
    journey = domain_of(*examples, start=["Ely"], end=["Ely"])
    assert journey("it leaves at Ely") == "start=Ely"
    assert journey("something at Ely") == "start/end=Ely"


def test_a_long_list(domain_of):
    rng = random.Random(0)
    syllables = [a + b + c for a in "bdfgklmnprst" for b in "aeiou" for c in "lnrsk"]
    names = ["".join(rng.choices(syllables, k=4)).title() for _ in range(50_000)]
    finder = domain_of("to [X](place)", place=[*names, "Wolverhampton"])
    assert finder(f"to {names[123]}") == f"place={names[123]}"
    assert finder("to Wulverhamton") == "place=Wolverhampton"
    assert finder("I would like to know what time it is") == ""


PIECES = (
    "not no or and to from at the of my name is it's first one me wife people Friday March tonight"
    " half past quarter eight twenty hundred point 0 7 31 9999 7:30 3/4 9999-12-31 1-1-1 -5 th pm"
    " in hours Frankfurt Hamborg Oder by AB1234 , . ' ² ½ ٣ ß İ"
)
turns = st.text() | st.lists(st.sampled_from(PIECES.split()), max_size=10).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(turns, turns, st.sampled_from(["", "date", "time", "people name", "origin"]), st.booleans())
def test_mentions_are_always_in_order_and_apart(booking, trains, text, other, asked, offer):
    for finder in (booking, trains):
        end = 0
        for m in finder.mentions(
            Transcript(text, alternatives=(other,)), asked, FRANKFURTS * offer
        ):
            assert end <= m.start <= m.end <= len(text)
            assert text.startswith(m.text, m.start)
            assert m.slots and (m.values or m.problem) and 0 <= m.confidence <= 1
            end = m.end


def test_a_later_hypothesis_lends_a_lost_word(trains, booking):
    assert trains(Transcript("um Bremen", alternatives=("from Bremen",))) == "origin=Bremen Hbf"
    heard = Transcript("eight for five pm", alternatives=("eight forty five pm",))
    assert booking(heard, "time") == "time=20:45"


@pytest.mark.parametrize("aside", ["you idiot", "I said", "or wherever"])
def test_a_name_ends_before_an_aside(trains, aside):
    assert trains(f"to Frankfurt, {aside}") == f"destination={'?'.join(FRANKFURTS)}"
