import re
from datetime import datetime

import pytest

from sds import Context, Conversation


@pytest.mark.parametrize(
    ("hour", "act"), [(8, "MorningGreet"), (14, "AfternoonGreet"), (20, "EveningGreet")]
)
def test_it_greets_by_the_clock(care, hour, act):
    opening = care.at(datetime(2024, 3, 7, hour)).open().record.system
    assert opening.acts == (act, "AskWellBeing")


@pytest.mark.parametrize(
    ("turns", "name"),
    [
        (["my name is edith"], "Edith"),
        (["Hello, I'm Mrs. O'Neill, by the way."], "Mrs O'Neill"),
        (["You have my name wrong", "It's Mary-Jane"], "Mary-Jane"),
        (["You have my name wrong", "I would rather not say"], ""),
    ],
)
def test_it_learns_a_name(care, turns, name):
    talk = Conversation(care)
    assert [talk.say(turn) for turn in turns][-1].slots["name"] == name


@pytest.mark.parametrize(
    ("heard", "person"),
    [
        ("I can't sleep", "self"),
        ("My knee hurts", "self"),
        ("How can I sleep better?", "self"),
        ("My daughter says I don't drink enough", "self"),
        ("I can't sleep because my husband snores", "self"),
        ("Since my wife died I don't eat", "self"),
        ("My son never visits", "self"),
        ("I don't think he drinks enough", "father"),
        ("I give him water but he leaves it", "father"),
        ("Not drinking", "father"),
        ("I can't get my wife to eat", "wife"),
        ("I have the impression that my old mum is lonely", "mother"),
        ("My mother's skin is dry", "mother"),
        ("She keeps falling, my aunt", "aunt"),
        ("She keeps falling", "woman"),
    ],
)
def test_whom_a_turn_is_about_after_talk_of_a_father(care, heard, person):
    domain, slots, memory = care.domain, {"person": "father"}, {"relative": "father"}
    context = Context(slots, domain.settings, datetime.min, "en", domain.folder, memory, heard)
    assert (slots | dict(domain.actions["settle_person"](context).slots))["person"] == person


@pytest.mark.parametrize(
    ("turns", "reply"),
    [
        (["I bought a geranium", "a red one"], "I see|listening"),
        (["My cat died", "I still put her bowl out"], "I'm sorry. That can't|sounds hard"),
        (["I bought a geranium", "blorp fnarg"], "didn't quite follow"),
        (["What time is it?", "a red one"], "didn't quite follow"),
    ],
)
def test_a_remark_is_heard_out_only_in_a_chat(care, turns, reply):
    talk = Conversation(care)
    assert re.search(reply, [talk.say(turn) for turn in turns][-1].system.text)


def test_a_word_about_the_body_is_never_just_heard_out(care):
    said = {"said": ("tell_day",), "heard": "and then the lump"}
    context = Context({}, {}, datetime(2024, 3, 7), "en", care.domain.folder, **said)
    assert "ask_a_person" in care.domain.actions["listen"](context).say


@pytest.mark.parametrize(
    ("turn", "advice"),
    [
        ("I can't seem to get warm", "another layer"),
        ("It might be nice if it were a little warmer in here", "another layer"),
        ("It isn't very warm in this room", "another layer"),
        ("It's awfully warm in this room", "take off a layer"),
        ("I just can't get cool", "take off a layer"),
    ],
)
def test_hot_and_cold_are_told_apart(care, turn, advice):
    assert advice in Conversation(care).say(turn).system.text.lower()


def test_a_domain_that_extends_care_may_bring_a_language(care, tmp_path):
    (tmp_path / "it").mkdir()
    (tmp_path / "it" / "speaking.yml").write_text("day_with_year: '{weekday} {number} {month}'")
    (tmp_path / "it" / "phrases.yml").write_text("{too_cold: [freddo], too_hot: [caldo]}")
    context = Context({}, {}, datetime(2024, 3, 7), "it", tmp_path, heard="ho freddo")
    assert care.domain.actions["advise_on_warmth"](context).say == "feel_cold"
    assert care.domain.actions["read_clock"](context).values["today"] == "giovedì 7 marzo"


def test_any_number_of_approving_words_is_no_yes_to_a_symptom(care):
    talk = Conversation(care)
    assert talk.say("I fell over").system.asks
    assert talk.say("fine " * 1500).user.answer != "yes"
