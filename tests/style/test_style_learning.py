"""Learning what a user likes from how they react."""

from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sds
from sds import Situation, Style, SystemTurn
from sds_style.preference import WISHES, Preferences
from sds_style.research import simulation

TERSE = "Small mocha."
CHATTY = "I've been painting the shed all day and my arms ache, so I'd love a large mocha, please."
HINT = "I wouldn't say no to a small mocha, I suppose."
LONG = "word " * 20


@cache
def agent():
    return sds.Agent("coffee", modules=["style"])


def talk(*turns, to=None):
    """The last reply. A turn that starts with `!` interrupts the reply before it, made long."""
    to = to or agent()
    state = to.open().state
    for turn in turns:
        if turn[0] == "!":
            state = to.interrupted(replace(state, last=replace(state.last, text=LONG)), "")
        state = to.respond(state, turn.lstrip("!")).state
    return state.last


def test_interrupting_shortens_replies_for_good_whatever_the_manner():
    assert talk(CHATTY, CHATTY).style.elaborateness == 3
    reply = talk(CHATTY, f"!{CHATTY}", CHATTY, CHATTY)
    assert reply.style.elaborateness == 2
    assert "interrupted" in reply.why
    assert talk(CHATTY, *[f"!{CHATTY}"] * 3).style.elaborateness == 1


def test_talking_over_a_short_reply_is_no_complaint():
    reply = SystemTurn(style=Style(3, 1), text="Which drink?")
    assert (
        Preferences().after({None}, Situation("en", previous=reply, cut_off=True)) == Preferences()
    )


def test_breaking_in_to_hear_it_again_is_no_complaint():
    assert talk(CHATTY, "!Say that again.", CHATTY).style.elaborateness == 3


def test_a_wish_outlasts_one_interruption_but_not_two():
    asked = TERSE, "Tell me more.", TERSE
    assert talk(*asked, f"!{TERSE}").style.elaborateness == 3
    assert talk(*asked, f"!{TERSE}", f"!{TERSE}").style.elaborateness == 2
    assert talk(*asked, f"!{TERSE}", f"!{TERSE}", "Tell me more.").style.elaborateness == 3


@pytest.mark.parametrize(
    ("wishes", "level"),
    [
        (["Tell me more.", "Keep it short."], 1),
        (["Keep it short.", "Tell me more."], 3),
        (["Keep it short.", "Tell me a bit more."], 2),
        (["Tell me more.", "Keep it short.", "Tell me more."], 2),
        (["Tell me more.", "Keep it short.", "Tell me more.", "Keep it short."], 1),
    ],
)
def test_someone_who_dislikes_both_extremes_gets_the_middle(wishes, level):
    assert talk(TERSE, *wishes).style.elaborateness == level
    assert talk(TERSE, *wishes, TERSE, CHATTY).style.elaborateness == level


def test_asking_what_a_hint_meant_makes_replies_plainer():
    assert talk(HINT, HINT).style.indirectness == 2
    reply = talk(HINT, "What do you mean?", HINT)
    assert reply.style.indirectness == 1
    assert "asked what a hint meant" in reply.why


def test_asking_twice_what_a_bare_reply_meant_adds_detail():
    assert talk(TERSE, "What do you mean?").style.elaborateness == 1
    assert talk(TERSE, *["What do you mean?"] * 2, TERSE).style.elaborateness == 2


def test_only_a_named_user_is_remembered_and_none_of_their_words(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_DATA", str(tmp_path))
    talk(CHATTY, f"!{CHATTY}")
    assert not list(tmp_path.iterdir())
    named = sds.Agent("coffee", modules=["style"], user="Ada")
    talk(CHATTY, f"!{CHATTY}", to=named)
    assert talk(CHATTY, to=named).style.elaborateness == 2
    assert talk(CHATTY).style.elaborateness == 3
    [kept] = tmp_path.rglob("*.json")
    assert "mocha" not in kept.read_text()


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([*WISHES, "rephrase", None]), st.booleans())))
def test_no_reactions_lead_out_of_range_or_against_the_latest_wish(reactions):
    known, wishes, style = Preferences(), {}, Style(2, 2)
    for intent, cut_off in reactions:
        reply = SystemTurn(style=style, text=LONG)
        known = known.after(
            {intent}, Situation("en", previous=reply, cut_off=cut_off, wishes=wishes)
        )
        wishes = wishes | dict([WISHES[intent]] if intent in WISHES else [])
        now, before = known.heeding(wishes), style
        style = Style(now.elaborateness.limit(2), now.indirectness.limit(2))
        for preference in (now.elaborateness, now.indirectness):
            assert 1 <= preference.least <= preference.most <= 3
        if intent in WISHES:
            dimension, wish = WISHES[intent]
            gap = abs(getattr(style, dimension) - wish)
            assert gap == 0 or gap < abs(getattr(before, dimension) - wish)


def test_it_finds_what_simulated_users_like_better_than_mimicking_or_a_fixed_style():
    policies = simulation.policies()
    compared = {name: policies[name] for name in ("Adaptive", "Mimic", "Fixed 2, 2")}
    table = simulation.compare(compared, simulation.users(1, 0.8, 0))
    (_, found, liked, _, flips), *others = table.rows
    assert found >= 0.8  # 36 users are too few to hold it to the 90% of a full run
    assert flips < 0.5
    assert all(found > other[1] and liked > other[2] for other in others)
