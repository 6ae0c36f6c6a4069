"""What every understanding engine must do."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from sds import SdsError, plugins

ENGINES = ["minilm", "minilm:small", pytest.param("rasa", marks=pytest.mark.rasa)]


@pytest.fixture(scope="module", params=ENGINES)
def engine(request, library):
    return plugins.create("nlu", request.param, library)


@pytest.mark.parametrize(
    ("text", "intent"),
    [
        ("Could I borrow this book for a bit longer?", "renew"),
        ("WHAT TIME DO YOU OPEN ON SATURDAY", "faq/hours"),
        ("what's the charge for bringing it back late", "faq/fines"),
        ("Send it from Epsom to Dover.", "transfer"),
        ("have the book sent from Llandudno to Aberystwyth", "transfer"),
        ("thanks so much", "thank"),
        ("Could you speak a bit more slowly?", "slower"),
        ("/renew my loan", "renew"),
    ],
)
def test_understands_new_wordings(engine, text, intent):
    (found,) = engine.interpret([text])
    assert (found.ranking[0][0], found.fits) == (intent, True)


@pytest.mark.parametrize(
    "text",
    ["who won the world cup", "how tall is a giraffe", "I need to renew my passport", "", " ?! "],
)
def test_nothing_fits(engine, text):
    assert not engine.interpret([text])[0].fits


def test_reads_each_text_on_its_own(engine):
    texts = ["extend the loan on my atlas", "good afternoon to you", "do you shut for lunch"]
    together = [found.ranking[0] for found in engine.interpret(texts)]
    assert [name for name, _ in together] == ["renew", "greet", "faq/hours"]
    assert engine.interpret([]) == []


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(st.text(st.characters(), max_size=40))
@example("word " * 2000)
@example('/greet{"a": 1}')
@example("a \ud800 <s> \x00")
def test_any_text_ranks_every_intent(engine, library, text):
    (found,) = engine.interpret([text])
    names, probabilities = zip(*found.ranking, strict=True)
    assert sorted(names) == sorted(library.intents)
    assert list(probabilities) == sorted(probabilities, reverse=True)
    assert probabilities[-1] >= 0
    assert not found.fits or sum(probabilities) == pytest.approx(1, abs=1e-3)


@pytest.mark.parametrize("choice", ["minilm:huge", "rasa:localhost"])
def test_an_unknown_option_is_explained(library, choice):
    with pytest.raises(SdsError, match=r"--nlu: .* has no"):
        plugins.create("nlu", choice, library)
