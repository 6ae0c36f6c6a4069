import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import Situation, UserTurn
from sds_rapport import RapportModule

module = RapportModule()


def observed(text, language="en"):
    return module.observe(UserTurn(), Situation(language, text))


def remark(talk, domain, *turns):
    """The sentences of the last reply that only this module says."""
    with_it = talk(domain, *turns, modules=("rapport",))[-1].system.text
    return [line for line in module.phrases("en") if line in with_it]


# None of these is among the examples that the recogniser learnt from.
@pytest.mark.parametrize(
    ("text", "strategies"),
    [
        ("A large latte, please", ()),
        ("to Bremen", ()),
        ("I'd like a train from Ulm to Bonn on Monday", ()),
        ("I want a dark roast with my usual two sugars", ()),
        ("no thanks", ()),
        ("I have felt very alone since my brother moved abroad", ("self_disclosure",)),
        ("Remember what we discussed on Sunday?", ("shared_experience",)),
        ("You are a wonderful assistant", ("praise",)),
        ("You are a stupid piece of shit", ("norm_violation",)),
    ],
)
def test_strategies_are_recognised(text, strategies):
    assert observed(text)[0].strategies == strategies


@settings(deadline=None, max_examples=30)
@given(st.text())
def test_any_text_gives_shares_and_a_memory_of_json(text):
    user, memory = observed(text)
    assert all(0 <= value <= 1 for value in user.features.values())
    assert json.loads(json.dumps(memory)) == memory


def test_in_another_language_it_does_nothing():
    assert observed("you idiot", "pl") == (UserTurn(), {})


def test_rapport_rises_with_praise_falls_with_insults_and_ignores_a_plain_no(talk):
    turns = "no", "You are wonderful", "You useless idiot", "Fuck you"
    plain, praised, insulted, again = (r.user.features["rapport"] for r in talk("coffee", *turns))
    assert again < insulted < plain == 0.5 < praised


@pytest.mark.parametrize(
    ("domain", "turn", "said"),
    [
        ("coffee", "I've had an awful day, a large mocha please", "I'm sorry to hear that."),
        ("coffee", "It's my birthday! A latte please.", "Happy birthday!"),
        ("coffee", "I finally gave up smoking. An espresso please.", "Well done."),
        ("coffee", "You are so helpful", "That's kind of you to say."),
        ("coffee", "A mocha, you stupid machine", "Sorry this is frustrating."),
        ("trains", "I need a train to Berlin for my father's funeral", "I'm sorry for your loss."),
    ],
)
def test_a_fitting_move_is_made_and_the_task_goes_on(talk, domain, turn, said):
    [on], [off] = talk(domain, turn), talk(domain, turn, modules=())
    assert on.system.text.startswith(said)
    assert (on.slots, on.system.asks) == (off.slots, off.system.asks)


def test_a_move_replaces_an_apology_for_not_understanding(talk):
    [record] = talk("coffee", "My dog died this morning.")
    assert record.system.text == "I'm sorry for your loss. Take your time."
    assert record.system.acts == ("Console",)


@pytest.mark.parametrize(
    "turn",
    [
        "My phone died, a latte please",
        "I'm not sad, a latte please",
        "I'm low on cash, a small coffee",
        "My dog nearly died, a latte please",
        "My cat died, only joking. A latte.",
        "It's my birthday, and nobody remembered. A latte.",
        "I haven't given up smoking. A latte.",
        "My boss said you are an idiot, he told me to shut up. A latte.",
        "I'm such an idiot, I meant a latte",
        "I'd like my coffee well done",
        "You're not very helpful, a latte",
    ],
)
def test_in_doubt_no_move_is_made(talk, turn):
    assert remark(talk, "coffee", turn) == []


@pytest.mark.parametrize(
    "turn",
    [
        "My husband died last year",
        "I'm feeling lonely",
        "You are useless",
        "I fell and can't get up, you idiot",
    ],
)
def test_it_adds_nothing_to_cares_own_comfort_or_to_an_emergency(talk, turn):
    [on], [off] = talk("care", turn, modules=("rapport",)), talk("care", turn, modules=())
    assert on.system == off.system


def test_moves_are_spaced_out_and_rarer_for_a_terse_user(talk):
    first, news = "It's my birthday! A latte.", "I got promoted! A mocha."
    chatty = ["Actually I think that I would like it to be a large one", "Yes that is right"]
    assert remark(talk, "coffee", first, news) == []
    assert remark(talk, "coffee", first, *chatty, news) == ["Congratulations!"]
    assert remark(talk, "coffee", first, "large", "yes", news) == []


def test_it_recalls_only_what_was_talked_about(talk):
    question = "What did we talk about?"
    recalled = talk("care", "I can't sleep", "I wake at three", "Two weeks", question)[-1]
    assert recalled.system.text.startswith("We have talked about sleep.")
    assert "talked about" not in talk("care", question)[0].system.text


def test_no_move_claims_a_life_or_feelings():
    claims = r"\bI(?: am|'m)? (?:feel|love|miss|remember|glad|happy|sad|proud)|\bmy\b|me too"
    assert not re.search(claims, " ".join(module.phrases("en")), re.IGNORECASE)
