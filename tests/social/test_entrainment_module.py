import json
import re
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import Move, Situation, SystemTurn, UserTurn, load_domain
from sds_entrainment import EntrainmentModule

ADVICE = "You could try a walk."
domain_of = cache(load_domain)


def replies(turns, wordings, *, module=None, acts=("Advise",), moves=(), slots=None, domain=None):
    """What the module makes of the same wordings after each turn."""
    module, memory, said = module or EntrainmentModule(), {}, [""]
    for heard in turns:
        known = {"heard": heard, "previous": SystemTurn(text=said[-1]), "domain": domain}
        user, memory = module.observe(
            UserTurn(slots=slots or {}), Situation("en", memory=memory, **known)
        )
        memory = json.loads(json.dumps(memory))
        situation = Situation("en", user=user, acts=acts, moves=moves, memory=memory, **known)
        choices = [*wordings, *(new for old in wordings for new in module.reword(old, situation))]
        scores = module.rank(choices, situation)
        said.append(choices[scores.index(max(scores))])
    return said[1:]


@pytest.mark.parametrize(
    ("domain", "turns", "own", "usual"),
    [
        ("care", ["My dad doesn't drink enough."], "your dad", "your father"),
        ("coffee", ["A latte with soya milk."], "soya milk", "soy milk"),
        ("trains", ["From Köln to Berlin.", "Tomorrow at nine."], "Köln", "Cologne"),
    ],
)
def test_it_takes_up_the_users_word_and_changes_nothing_else(talk, domain, turns, own, usual):
    on, off = talk(domain, *turns)[-1], talk(domain, *turns, modules=())[-1]
    assert own in on.system.text
    assert on.system.text.replace(own, usual) == off.system.text
    assert (on.slots, on.system.data) == (off.slots, off.system.data)


def test_the_latest_word_for_a_thing_is_kept_to():
    turns = ["my pills", "yes", "I mean my tablets", "tablets, not pills"]
    said = replies(turns, ["Count the tablets."])
    assert [text.split()[-1] for text in said] == ["pills.", "pills.", "tablets.", "tablets."]


@pytest.mark.parametrize("heard", ["my friend's dad", "his dad", "my step dad", "my old git"])
def test_another_persons_word_or_a_rude_one_is_left(heard):
    assert replies([heard], ["How is your father?"]) == ["How is your father?"]


def test_a_narrower_word_goes_into_a_question_but_not_into_advice():
    reply = "Review the medicines. What about the medicines?"
    assert replies(["my pills"], [reply]) == ["Review the medicines. What about the pills?"]


def test_warnings_and_quotations_stay_as_written():
    care = domain_of("care")
    warning, headline = care.templates["medicines_advice"].warning, "New medicine found"
    assert "medicine " in warning
    moves = (Move("medicines_advice"), Move("headlines", {"headlines": headline}))
    reply = f"Take the medicine. {headline}. {warning}"
    [said] = replies(["my medication"], [reply], moves=moves, domain=care)
    assert said == f"Take the medication. {headline}. {warning}"


@pytest.mark.parametrize(
    ("heard", "station", "reply", "expected"),
    [
        ("to koln", "Köln Hbf", "To Cologne, not Cologne Messe.", "To Köln, not Cologne Messe."),
        ("to Hanover", "Hannover Hbf", "To Hannover.", "To Hannover."),
        ("to Altona", "Hamburg-Altona", "To Hamburg Altona.", "To Hamburg Altona."),
    ],
)
def test_a_name_is_taken_up_only_if_it_says_as_much(heard, station, reply, expected):
    trains, slots = domain_of("trains"), {"destination": station}
    assert station in {value.canonical for value in trains.vocabularies["destination"]}
    moves = (Move("journey", slots),)
    assert replies([heard], [reply], moves=moves, slots=slots, domain=trains) == [expected]


@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_hedges_are_taken_up_at_the_models_rate(tmp_path, rate):
    model = tmp_path / "model.json"
    model.write_text(json.dumps({"format": "sds-entrainment-1", "scores": {"hedges": rate}}))
    said = replies(["maybe"] * 40, [ADVICE], module=EntrainmentModule(model))
    assert set(said) == {ADVICE, "Maybe you could try a walk."}
    assert said.count(ADVICE) == pytest.approx(40 * (1 - rate), abs=1)


def test_a_fact_or_a_reply_with_a_warning_is_never_hedged():
    turns = ["well, maybe, I think"] * 30
    assert set(replies(turns, ["You could leave at 9."], acts=("Declare",))) == {
        "You could leave at 9."
    }
    assert set(replies(turns, [ADVICE], acts=("Advise", "Obligate"))) == {ADVICE}


def test_ranking_does_not_tell_the_same_joke_twice():
    jokes = ["A joke about a baker.", "Two knitters met.", "The clock stopped."]
    assert sorted(replies(["tell me a joke"] * 3, jokes)) == sorted(jokes)


@settings(deadline=None, max_examples=40)
@given(
    st.lists(st.text() | st.sampled_from(["maybe my dad", "well damn it", "my pills"]), max_size=8)
)
def test_nothing_but_listed_words_comes_from_the_user(turns):
    for said in replies(turns, ["You could give your father 2 tablets."]):
        assert re.fullmatch(r"(Maybe y|Well, y|Y)ou could give your (father|dad) 2 \w+\.", said)


def test_the_record_shows_the_systems_score_so_far(talk):
    first, second = talk("coffee", "latte please", "yes")
    assert "entrainment" not in first.user.features
    assert second.user.features["entrainment"] == 0.5


def test_in_another_language_it_does_nothing():
    module, situation = EntrainmentModule(), Situation("tr", "my dad")
    assert module.observe(UserTurn(), situation) == (UserTurn(), {})
    assert module.reword("your father", situation) == module.phrases("tr") == []
