import json
from random import Random

import pytest

from sds_directness import DirectnessModule
from sds_directness.answers import shared_training
from sds_directness.answers.evaluation import SURE
from sds_directness.answers.lessons import lessons, own_examples
from sds_directness.answers.pretrained import LABELS
from sds_directness.answers.reader import reader_for
from sds_directness.commands import train_answers
from sds_directness.language import words_of
from sds_directness.questions import is_polar

# A question; then a yes, a no, and a remark that is beside the point.
REPLIES = {
    "de": ("Mögen Sie Jazz?", "Den höre ich jeden Tag", "Ich hasse ihn", "Wo ist der Bahnhof?"),
    "es": ("¿Le gusta el jazz?", "Lo escucho a diario", "Lo odio", "¿Dónde está la estación?"),
    "pl": ("Lubi pan jazz?", "Słucham go codziennie", "Nienawidzę go", "Gdzie jest dworzec?"),
    "tr": ("Caz sever misiniz?", "Her gün dinlerim", "Nefret ederim", "İstasyon nerede?"),
}


def test_it_says_which_languages_it_has():
    assert DirectnessModule().languages == sorted(["en", *REPLIES])


@pytest.mark.parametrize("language", REPLIES)
def test_a_reply_is_read_with_its_question(language):
    question, *replies = REPLIES[language]
    liked, hated, stray = (reader_for(language).read(question, reply) for reply in replies)
    assert [max(odds, key=odds.get) for odds in (liked, hated)] == ["yes", "no"]
    assert stray["yes"] < SURE
    assert sum(stray.values()) == pytest.approx(1)


@pytest.mark.parametrize("language", REPLIES)
def test_a_languages_lessons_teach_every_label(language):
    assert {e.label for e in lessons(language, own_examples(language), Random(0))} == set(LABELS)


@pytest.mark.parametrize(
    ("language", "question", "polar"),
    [
        ("tr", "İzmir'e mi gidiyorsunuz?", True),
        ("tr", "Yarın nereye gidiyorsunuz?", False),
        ("es", "¿Y a qué hora?", False),
        ("es", "¿Quiere que lo repita?", True),
    ],
)
def test_a_question_word_wants_no_yes_or_no(language, question, polar):
    assert is_polar(question, words_of(language)) == polar


def test_a_shared_reader_learnt_in_one_language_serves_in_another(tmp_path, monkeypatch):
    monkeypatch.setattr(shared_training, "languages", lambda _: [])
    rows = [
        {"question": "Do you like jazz?", "answer": reply, "label": label}
        for reply, label in 100 * [("I love it", "middle"), ("I hate it", "conditional_yes")]
    ]
    (tmp_path / "rows").write_text("\n".join(map(json.dumps, rows)))
    train_answers(tmp_path / "rows", tmp_path / "model", epochs=3, shared=True)
    odds = reader_for("es", str(tmp_path / "model")).read("¿Le gusta el jazz?", "Me encanta")
    assert max(odds, key=odds.get) == "middle"


def test_a_transcripts_control_characters_do_not_hide_a_question(agent):
    assert agent.after("Do you like jazz? \x15\x15").expectation.yes_no
