"""A language that is only a folder of a domain, and what `sds domain check` says that it lacks."""

import shutil
from pathlib import Path

import pytest

from sds import Agent, Conversation, SdsError, load_domain
from sds.authoring.lint import translation
from sds.domain.loader import BASE, BUNDLED, languages_of

PIZZERIA = Path(__file__).with_name("pizzeria")


def gaps(folder, language):
    found = translation.lint(load_domain(folder, language), load_domain(folder))
    return [warning.what for warning in found]


def test_a_whole_order():
    talk = Conversation(Agent(load_domain(PIZZERIA, "it"), modules=()))
    assert talk.opening.system.text == "Mi dica, che cosa desidera?"
    assert talk.say("Vorrei ordinare due pizze").system.text.endswith("Per che ora le vuole?")
    assert talk.say("alle otto e mezza").system.text.endswith("Due pizze alle 8:30.")


def test_grammar_comes_from_the_folder():
    italian = load_domain(PIZZERIA, "it").grammar
    assert italian.say_count(1, ["pizza", "pizze"], ["feminine"]) == "una pizza"
    assert italian.pronounce("alle 8:30") == "alle otto e trenta"
    assert italian.inflector.liaise("Pronta alle ", "1:15") == "Pronta verso la "
    assert italian.inflector.liaise("Pronta alle ", "11:15") == "Pronta alle "


def test_familiar_address():
    templates = load_domain(PIZZERIA, "it", {"address": "Familiar"}).templates
    assert templates["welcome"].direct == ("Dimmi, che cosa desideri?",)
    assert templates["ask_time"].direct == ("Per che ora le vuoi?",)
    with pytest.raises(SdsError, match="Did you mean 'familiar'"):
        load_domain(PIZZERIA, "it", {"address": "familar"})


def test_check_lists_what_a_translation_lacks():
    found = "\n".join(gaps(PIZZERIA, "it"))
    assert "'ask_time' lacks softened" in found
    for kind, name in [
        ("examples of intents", "ask_hours"),
        ("examples of intents", "goodbye"),
        ("templates", "not_understood"),
        ("files", "emergency.yml"),
        ("files", "vocabulary.yml"),
    ]:
        assert any(f"lacks {kind}:" in line and name in line for line in found.splitlines())
    assert "reading.yml" not in found and " welcome" not in found


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (" alle {time}", "", "'ready' leaves out {time}"),
        ("Quante?", "Quante ne <prende>?", "no familiar form of <prende>"),
    ],
)
def test_check_reads_each_wording(tmp_path, old, new, complaint):
    path = shutil.copytree(PIZZERIA, tmp_path / "pizzeria") / "it" / "templates.yml"
    path.write_text(path.read_text().replace(old, new))
    assert complaint in "\n".join(gaps(path.parents[1], "it"))


def test_an_unknown_inflection_is_named(tmp_path):
    path = shutil.copytree(PIZZERIA, tmp_path / "pizzeria") / "it" / "templates.yml"
    path.write_text(path.read_text().replace(":feminine", ":femine"))
    with pytest.raises(SdsError, match=r"templates.yml:4.*'femine'.*'feminine'"):
        load_domain(path.parents[1], "it")


@pytest.mark.parametrize("domain", ["care", "trains"])
@pytest.mark.parametrize("language", languages_of([BASE]))
def test_bundled_translations_lack_nothing(domain, language):
    assert gaps(BUNDLED / domain, language) == []


def test_a_copy_is_no_translation(tmp_path):
    folder = shutil.copytree(PIZZERIA, tmp_path / "pizzeria")
    shutil.copytree(folder / "en", folder / "de")
    assert gaps(folder, "de")[:2] == [
        "'de' lacks words of its own for: ask_count, ask_hours, ask_time, hours, order",
        "'de' lacks names for slots: count, time",
    ]


def test_yes_and_no_need_only_examples():
    agent = Agent(load_domain(PIZZERIA, "it"), modules=())
    asked = agent.after("Va bene?")
    said = [agent.respond(asked, text).record.user for text in ("Sì.", "si", "no")]
    assert [(user.answer, user.answer_confidence) for user in said] == [
        ("yes", 1),
        ("yes", 1),
        ("no", 1),
    ]
