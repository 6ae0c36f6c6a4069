from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest

from sds import Conversation
from sds.scripts import read_script

STYLES = list(product((1, 2, 3), repeat=2))
OPENINGS = {
    "drinking": "I hardly drink anything",
    "eating": "My appetite has gone",
    "sleep": "I'm sleeping poorly",
    "falls": "I feel unsteady when I walk",
    "memory": "I've become forgetful",
    "pain": "My elbow is painful",
    "loneliness": "I get very lonely",
    "exercise": "I ought to exercise more",
    "skin": "My skin itches",
    "medicines": "I struggle with all my tablets",
    "carer_strain": "Looking after my wife is exhausting",
    "low_mood": "I've been depressed for a while",
    "unwell": "I'm feeling ill",
    "toilet": "I have trouble with constipation",
}


def consult(agent, topic, style=(2, 1), yes=()):
    """Answer a topic's questions: yes to those named, else no. Returns the talk and replies."""
    talk = Conversation(agent)
    talk.state = replace(talk.state, wishes={"elaborateness": style[0], "indirectness": style[1]})
    records = [talk.say(OPENINGS[topic])]
    assert records[0].user.intent == topic
    while asks := records[-1].system.asks:
        closed = agent.domain.slots[asks[0]].type == "yes_no"
        records.append(talk.say(("yes" if asks[0] in yes else "no") if closed else "It varies"))
        assert len(records) < 7
    return talk, [record.system for record in records]


def words(replies):
    return sum(len(reply.text.split()) for reply in replies)


@pytest.mark.parametrize("topic", OPENINGS)
def test_a_topic_asks_then_advises_and_is_short_for_the_terse(care, topic):
    _, terse = consult(care, topic, (1, 1))
    _, chatty = consult(care, topic, (3, 1))
    assert len(terse) > 1
    assert "Advise" in terse[-1].acts
    assert not terse[-1].urgent
    assert words(terse) <= 0.6 * words(chatty)


def test_the_terse_script_hears_at_most_60_percent_of_the_chatty_one(care):
    def replies(name):
        talk = Conversation(care)
        turns = read_script(Path(care.domain.folder, "scripts", name)).spec.turns
        return [talk.opening.system, *(talk.say(turn.user).system for turn in turns)]

    assert words(replies("terse.yml")) <= 0.6 * words(replies("chatty.yml"))


@pytest.mark.parametrize(
    ("topic", "slot", "warning"),
    [
        ("drinking", "dry_mouth", "If a doctor has limited fluids, keep to that limit."),
        ("drinking", "dry_skin", "dark urine, call the doctor today."),
        ("eating", "coughs_at_meals", "Call the doctor today about the swallowing."),
        ("exercise", "unwell_on_effort", "before doing any more exercise."),
        ("skin", "sore_skin", "Have a nurse or doctor look today"),
        ("medicines", "side_effects", "about the side effects today."),
        ("carer_strain", "near_breaking", "Call your doctor or social services today"),
    ],
)
def test_a_warning_is_spoken_word_for_word_in_all_nine_styles(care, topic, slot, warning):
    for style in STYLES:
        reply = consult(care, topic, style, yes=[slot])[1][-1]
        assert warning in reply.text
        assert not reply.urgent


@pytest.mark.parametrize(
    ("topic", "yes"),
    [
        ("drinking", ["dry_mouth", "confused"]),
        ("memory", ["sudden_confusion"]),
        ("pain", ["severe_pain"]),
        ("low_mood", ["dark_thoughts"]),
        ("unwell", ["confused"]),
    ],
)
def test_a_serious_answer_gets_the_same_urgent_reply_in_all_nine_styles(care, topic, yes):
    replies = [consult(care, topic, style, yes)[1][-1] for style in STYLES]
    assert all(reply.urgent for reply in replies)
    assert len({reply.text for reply in replies}) == 1


def test_all_advice_has_three_wordings_and_details(care):
    advice = [t for t in care.domain.templates.values() if t.act == "Advise" and t.direct]
    assert len(advice) >= 3 * len(OPENINGS)
    assert all(t.softened and t.indirect and t.details for t in advice)


@pytest.mark.parametrize("topic", OPENINGS)
def test_every_topic_answers_every_follow_up(care, topic):
    talk, _ = consult(care, topic)
    asked = ["Is that normal?", "Why does it happen?", "Should I see a doctor?"]
    texts = [talk.say(turn).system.text for turn in [*asked, *["Any other ideas?"] * 3]]
    assert len(set(texts)) == len(texts)
    assert not any("went wrong" in text for text in texts)
    assert texts[-1].startswith("That's all I can suggest.")


@pytest.mark.parametrize(
    ("answer", "injured"),
    [
        ("I'm all right", "no"),
        ("No, I'm fine", "no"),
        ("Yes, I'm fine", "middle"),
        ("Okay", None),
        ("Fine", None),
    ],
)
def test_reassurance_is_never_a_yes_to_a_symptom(care, answer, injured):
    talk = Conversation(care)
    talk.say("I had a fall earlier today")
    record = talk.say(answer)
    assert record.slots.get("injured") == injured
    assert not record.system.urgent


def test_small_talk_is_an_answer_when_it_was_asked_for(care):
    talk = Conversation(care)
    talk.say(OPENINGS["exercise"])
    assert talk.say("I did a bit of gardening").system.asks == ("unwell_on_effort",)


def test_a_reply_holds_one_question(care):
    talk = Conversation(care)
    talk.say(OPENINGS["skin"])
    assert talk.say("I'm worried about my mother").system.text.count("?") == 1


def test_a_question_on_advice_is_not_met_with_the_same_questions(care):
    talk = Conversation(care)
    for turn in ("My skin is so dry", "No"):
        talk.say(turn)
    assert talk.say("How should I look after dry skin?").system.asks == ()
    assert "today" in talk.say("Is this skin all right if it's weeping?").system.text
