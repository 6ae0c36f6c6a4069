import pytest

import sds
from sds import Segment, Situation, UserTurn
from sds_style import StyleModule
from sds_style.model import Models
from sds_style.study import Study, commands
from sds_style.study.terminal import Prompts
from sds_style.words import class_counts, language_file, length, words, words_of

MODULE = StyleModule()
LANGUAGES = ["de", "en", "es", "pl", "tr"]


def first_reply(text, language):
    user = UserTurn(segments=(Segment(text, "Declare"),))
    user, memory = MODULE.observe(user, Situation(language, text))
    return MODULE.select(Situation(language, text, user, acts=("Advise",), memory=memory))


def test_it_says_which_languages_it_has():
    assert MODULE.languages == LANGUAGES
    assert all(map(Models().of, LANGUAGES))


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_reply_suits_the_user(language):
    manners = sds.read_yaml(language_file(language, "users.yml")).data["manners"]
    terse, chatty = (
        [first_reply(text, language).elaborateness for text in manners[manner]["requests"]]
        for manner in ("terse", "chatty")
    )
    assert sum(terse) / len(terse) < 1.5
    assert sum(chatty) / len(chatty) > 2.5


def test_spanish_alone_starts_elaborate():
    openings = {code: MODULE.select(Situation(code, acts=("SimpleGreet",))) for code in LANGUAGES}
    assert {code: style.elaborateness for code, style in openings.items() if style} == {"es": 3}


def test_fillers_and_the_worth_of_a_word_are_the_languages_own():
    assert words("Er kommt, äh, um acht.", "de") == ["er", "kommt", "um", "acht"]
    assert words("Er, eight.", "en") == ["eight"]
    assert length("İyi uyuyamıyorum", "tr") > length("Bad sleep", "en") == 2


def test_word_classes_ignore_accents_and_capitals():
    assert (
        class_counts("LÜTFEN", "tr") == class_counts("lutfen", "tr") == class_counts("please", "en")
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_all_that_a_study_needs(language, tmp_path):
    assert words_of(language).classes.keys() <= words_of("en").classes.keys()
    assert Prompts.of(language).agreement in Prompts.of(language).agree
    commands.new(tmp_path / "study.yml", language)
    assert Study(tmp_path / "study.yml").domain.language == language
