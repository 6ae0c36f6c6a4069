import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds.asr.lexicon import Lexicon
from sds.turn import Expectation

WORDS = st.sampled_from(["a", "latte", "soy", "milk", "yes", "giraffe", "twelve", "lat", "2024"])


@pytest.fixture(scope="module")
def lexicon(coffee):
    return Lexicon(coffee)


def score(lexicon, text, expectation=Expectation(), *, whole=True):  # noqa: B008
    return lexicon.expecting(expectation).score(lexicon.words(text), -8.0, 1, whole)


def test_words_are_compared_as_they_sound(lexicon):
    assert lexicon.words("I\u2019d like a 12-ounce Café!") == lexicon.words(
        "id like a twelve ounce cafe"
    )


def test_a_word_in_its_place_beats_a_known_one_which_beats_a_strange_one(lexicon):
    placed, known, strange = (score(lexicon, f"some soy {w}") for w in ("milk", "card", "silk"))
    assert placed > known > strange


def test_the_question_favours_its_answers(lexicon):
    assert score(lexicon, "yes", Expectation(yes_no=True)) > score(lexicon, "yes")
    assert score(lexicon, "large", Expectation(slots=("size",))) > score(lexicon, "large")


def test_a_value_under_check_is_not_favoured(lexicon):
    checking = Expectation(values=("Giraffe",), yes_no=True)
    assert score(lexicon, "no giraffe", checking) == score(lexicon, "no zebra", checking)


def test_the_advance_on_a_word_is_paid_back(lexicon):
    assert score(lexicon, "a cappu", whole=False) == score(lexicon, "a cappuccino")
    assert score(lexicon, "a cappu") == score(lexicon, "a giraffe")


@given(st.lists(WORDS, min_size=1), st.floats(-30, 0), st.integers(1, 6), st.booleans())
def test_no_word_is_free_or_ruled_out(lexicon, words, heard, pieces, whole):
    biased = lexicon.expecting(Expectation(yes_no=True)).score(tuple(words), heard, pieces, whole)
    assert heard - 2 <= biased <= heard / 5
