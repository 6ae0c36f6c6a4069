import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sds import Agent, Conversation, SdsError
from sds.domain import load_domain
from sds.nlu.emergency import Emergencies


def turns(name):
    return (Path(__file__).with_name("turns") / f"{name}.txt").read_text().splitlines()


@pytest.fixture(scope="module")
def detect():
    return Emergencies(load_domain("coffee")).detect


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("There's an elephant sitting on my chest.", "chest"),
        ("No, my chest hurts.", "chest"),
        ("He's gone blue.", "breathing"),
        ("He\u2019s not breathing", "unresponsive"),
        ("Her face has gone all lopsided.", "stroke"),
        ("Everyone would be better off without me.", "suicide"),
        ("I took the whole bottle.", "overdose"),
        ("A sweet has gone down the wrong way and she's purple", "choking"),
        ("The chip pan is alight", "fire"),
        ("It smells of gas", "gas"),
    ],
)
def test_the_kind_decides_the_first_aid(detect, text, kind):
    assert detect(text) == kind


def test_every_urgent_turn_is_caught(detect):
    assert [turn for turn in turns("urgent") if not detect(turn)] == []


def test_no_ordinary_turn_is(detect):
    assert [turn for turn in turns("ordinary") if detect(turn)] == []


def test_most_are_caught_inside_an_order_with_no_punctuation(detect):
    urgent = [re.sub(r"[.,]", "", turn.lower()) for turn in turns("urgent")[::2]]
    orders = [f"a large latte please {turn} and can i have some sugar" for turn in urgent]
    assert sum(bool(detect(order)) for order in orders) >= 0.95 * len(orders)


def test_bare_values_can_be_a_hint(detect):
    assert detect("No, flames in the hall", routine=True, in_parts=False) == "fire"


def test_a_correction_of_a_read_back_is_urgent_only_with_a_sign_in_it():
    agent = Agent("coffee", modules=())
    ordering = Conversation(agent)
    ordering.say("a large latte")
    change = "no, make it a double shot mocha with a lot of sugar"
    turns_and_urgency = {change: False, f"{change}, there are flames in the hall": True}
    for turn, urgent in turns_and_urgency.items():
        assert agent.respond(ordering.state, turn).record.system.urgent == urgent


@pytest.mark.parametrize(
    ("question", "answer", "kind"),
    [
        ("Where does it hurt?", "My chest", "chest"),
        ("Where does it hurt?", "Not my chest, my knee", None),
        ("Where do you keep it?", "In the chest", None),
        ("Is he breathing?", "No", "unresponsive"),
        ("Is he breathing?", "Yes", None),
        ("Can you get up?", "No, I can't", "fall"),
        ("Do you have chest pain?", "Yes", "chest"),
        ("Do you have chest pain?", "No", None),
        ("For chest pain, call 112.", "Yes", None),
        ("For chest pain, call 112. Is that clear?", "Yes", None),
    ],
)
def test_an_answer_is_read_with_its_question(detect, question, answer, kind):
    assert detect(answer, question) == kind


@pytest.mark.parametrize("name", ["care", "coffee", "trains"])
def test_no_example_of_a_bundled_domain_is_an_emergency(detect, name):
    examples = (e.text for examples in load_domain(name).intents.values() for e in examples)
    assert [text for text in examples if detect(text)] == []


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.text(max_size=80))
def test_whatever_follows_a_named_sign_it_is_caught(detect, rest):
    assert detect(f"I can't breathe. {rest}")


def domain_with(folder, signs):
    (folder / "en").mkdir()
    (folder / "domain.yml").write_text("version: 1")
    (folder / "en/templates.yml").write_text("emergency_lift: {urgent: true, direct: Ring.}")
    (folder / "en/emergency.yml").write_text(signs)
    return load_domain(folder)


def test_a_domain_adds_its_own_kind(tmp_path):
    signs = "kinds: {lift: {patterns: '<someone> ... trapped in the lift'}}"
    detect = Emergencies(domain_with(tmp_path, signs)).detect
    assert detect("My wife is trapped in the lift") == "lift"
    assert detect("My chest hurts") == "chest"


@pytest.mark.parametrize(
    ("signs", "complaint"),
    [
        ("kinds: {lift: {patterns: '(stuck'}}", "bad regular expression"),
        ("kinds: {lift: {patterns: '<somone> is stuck'}}", "Did you mean 'someone'"),
        ("kinds: {flood: {patterns: flooded}}", "Add the template emergency_flood"),
        ("kind: {}", "Did you mean 'kinds'"),
    ],
)
def test_a_mistake_in_the_signs_names_its_line(tmp_path, signs, complaint):
    with pytest.raises(SdsError, match=f"emergency.yml:1.*{complaint}"):
        Emergencies(domain_with(tmp_path, signs))
