"""The shipped module, heard through whole conversations."""

import json
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.numpy import save_file

import sds
from sds import ACTS, SdsError, Segment, Situation, SystemTurn, UserTurn
from sds_style import StyleModule

MODULE = StyleModule()
TERSE = [("A train to Kassel.", "Request"), ("Friday.", "Declare"), ("Which platform?", "Request")]
CHATTY = [
    (
        "I need a train to Kassel, because my brother has bought an old mill there and he wants"
        " the whole family to come and see it.",
        "Request",
    ),
    (
        "Friday, please, I finish early that day and my bag is already packed in the hall.",
        "Declare",
    ),
    ("Tell me the platform too, since I got lost last time and had to ask a porter.", "Request"),
]


def styles(turns, act="Advise"):
    """The style chosen after each turn."""
    memory, chosen = {}, []
    for text, user_act in turns:
        user = UserTurn(segments=(Segment(text, user_act),))
        user, memory = MODULE.observe(user, Situation("en", text, memory=memory))
        memory = json.loads(json.dumps(memory))
        chosen.append(MODULE.select(Situation("en", text, user, acts=(act,), memory=memory)))
    return chosen


def elaborateness(turns, **options):
    return [style.elaborateness for style in styles(turns, **options)]


@pytest.mark.parametrize("act", ACTS)
def test_the_first_reply_already_suits_the_user_whatever_it_does(act):
    assert elaborateness(TERSE, act=act) == [1, 1, 1]
    assert elaborateness(CHATTY, act=act) == [3, 3, 3]


def test_it_does_nothing_in_a_language_that_its_corpus_lacks():
    user = UserTurn(segments=(Segment("Naar Kassel.", "Request"),))
    assert MODULE.observe(user, Situation("nl", "Naar Kassel.")) == (user, {})
    assert MODULE.select(Situation("nl", memory={"profile": {}})) is None


def test_bare_courtesies_leave_a_chatty_user_chatty():
    bare = [
        ("Yes.", "Accept"),
        ("No.", "Reject"),
        ("Okay.", "Acknowledge"),
        ("Thanks.", "SimpleThank"),
    ]
    assert set(elaborateness(CHATTY[:1] + bare)) == {3}


def test_alternating_long_and_short_turns_do_not_flip_the_style():
    turns = [turn for pair in zip(CHATTY, TERSE, strict=True) for turn in pair]
    assert set(elaborateness(turns)) == {3}


def test_a_change_of_manner_is_followed_on_its_second_turn():
    assert elaborateness(TERSE + CHATTY + TERSE) == [1, 1, 1, 1, 3, 3, 3, 1, 1]


def test_a_short_greeting_does_not_hide_a_chatty_user():
    assert elaborateness([("Hi.", "SimpleGreet"), ("Fine.", "Declare"), CHATTY[0]])[-1] == 3


@pytest.mark.parametrize("act", ["Order", "Request", "Declare"])
@pytest.mark.parametrize(
    "text",
    [
        "from Bremen to Hanover tomorrow at eight",
        "can I have a large light roast triple shot iced mocha with some skim milk and brown sugar",
        "I'd like a twelve ounce medium roast latte with a little bit of cream and lots of sugar.",
    ],
)
def test_a_turn_full_of_needed_values_is_concise_and_direct(text, act):
    [style] = styles([(text, act)])
    assert (style.elaborateness, style.indirectness) == (1, 1)


@pytest.mark.parametrize(
    "hint",
    [
        "I suppose the nights do seem rather long lately.",
        "It might be nice if somebody came round now and then.",
        "I don't want to be a bother, but my legs aren't quite what they used to be.",
    ],
)
def test_a_hint_softens_advice_at_once_and_a_bare_answer_does_not_undo_it(hint):
    chosen = styles([TERSE[0], (hint, "Declare"), ("Yes.", "Accept"), ("Monday.", "Declare")])
    assert [style.indirectness > 1 for style in chosen] == [False, True, True, True]


def test_the_act_does_not_make_the_style_go_to_and_fro():
    hint = "The milkman is the only one who knocks these days."
    user, memory = MODULE.observe(UserTurn(segments=(Segment(hint, "Declare"),)), Situation("en"))
    reply, levels = None, []
    for act in ["Declare", "Advise", "RequestMissingInfo", "Advise", "AnswerThank"]:
        style = MODULE.select(Situation("en", "", user, reply, (act,), memory))
        reply, levels = SystemTurn(style=style), [*levels, style.indirectness]
        yes = UserTurn(segments=(Segment("Yes.", "Accept"),))
        user, memory = MODULE.observe(yes, Situation("en", "Yes.", memory=memory))
    assert levels == sorted(levels)
    assert levels[1] > 1


def test_length_alone_is_not_indirectness():
    assert {style.indirectness for style in styles(CHATTY)} == {1}


def test_nothing_is_selected_before_anyone_speaks():
    assert MODULE.select(Situation("en", acts=("SimpleGreet",))) is None


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text(max_size=60), st.sampled_from(ACTS)), max_size=4))
def test_any_turn_gets_scores_in_range_and_a_small_memory(parts):
    user = UserTurn(segments=tuple(Segment(*part) for part in parts))
    seen, memory = MODULE.observe(user, Situation("en", " ".join(text for text, _ in parts)))
    assert len(json.dumps(memory)) < 600
    for style in filter(None, [seen.style, *(segment.style for segment in seen.segments)]):
        assert 0.999 < style.elaborateness_score < 3.001
        assert 0.999 < style.indirectness_score < 3.001


def test_every_segment_of_a_real_turn_is_classified():
    talk = sds.Conversation(sds.Agent("coffee", modules=["style"]))
    user = talk.say("Hello. I've been on my feet since six, so I'd love a large latte.").user
    assert len(user.segments) > 1
    assert user.segments[0].style.elaborateness == 1
    assert user.segments[-1].style.elaborateness > 1


def test_talking_does_not_load_torch():
    code = "import sys, sds_style; sds_style.StyleModule(); sys.exit('torch' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_file_that_is_no_style_model_is_refused(tmp_path):
    path = tmp_path / "model.safetensors"
    with pytest.raises(SdsError, match="cannot read"):
        StyleModule(path)
    path.write_text("weights")
    with pytest.raises(SdsError, match="not a style model"):
        StyleModule(path)
    save_file({"x": np.zeros(1)}, path)
    with pytest.raises(SdsError, match="not a style model"):
        StyleModule(path)
    save_file({"x": np.zeros(1)}, path, {"sds_style": '{"version": 99}'})
    with pytest.raises(SdsError, match="format 99"):
        StyleModule(path)
