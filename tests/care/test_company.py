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
