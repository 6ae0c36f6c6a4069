"""The multilingual Whisper. Its base size stands for the others."""

from functools import cache

import numpy as np
import pytest

from sds import plugins
from sds.asr.lexicon import EXPECTED, Lexicon, words_of
from sds.asr.whisper.confidence import without_forced_words
from sds.asr.whisper.prompt import Prompts
from sds.asr.whisper.search import Hypothesis
from sds.audio import MS, RATE, resample
from sds.domain import load_domain
from sds.turn import Expectation

YES_OR_NO = Expectation("Request", yes_no=True)
trains = cache(lambda language: load_domain("trains", language))
lexicon = cache(lambda language: Lexicon(trains(language)))


def espeak(language, text):
    voice = plugins.create("tts", "espeak", trains(language))
    return np.pad(resample(voice.synthesise(text, 0.8), voice.rate), 300 * MS) / 2


@pytest.mark.parametrize(
    ("language", "yes"), [("de", "Ja."), ("es", "Sí."), ("pl", "Tak."), ("tr", "Tamam.")]
)
def test_only_a_yes_is_heard_as_one(language, yes, say, hear):
    whisper = plugins.create("asr", "whisper:base", trains(language))
    assert words_of(hear(whisper, espeak(language, yes), YES_OR_NO).text) == words_of(yes)
    time = np.arange(RATE, dtype=np.float32) / RATE
    burst = np.random.default_rng(0).normal(0, 0.3, RATE) * np.exp(-12 * abs(time - 0.4))
    assert hear(whisper, burst, YES_OR_NO).text == ""
    stop = hear(whisper, say("Stop."), YES_OR_NO)
    for text in (stop.text, *stop.alternatives):
        assert lexicon(language).answers.get(words_of(text)) != "affirm"


@pytest.mark.parametrize(
    ("language", "own", "biased", "kept"),
    [
        ("de", "stopp", "ja", False),
        ("de", "hilfe", "nein", False),
        ("de", "jawohl", "ja", True),
        ("de", "nach hanofa", "nach hannover", True),
        ("de", "da nach hamburg", "ja nach hamburg", False),
        ("es", "socorro", "colonia", False),
        ("es", "six", "si", False),
        ("es", "bale", "vale", True),
        ("tr", "hey", "evet", False),
        ("tr", "emet", "evet", True),
    ],
)
def test_the_bias_may_respell_a_word_but_not_make_one(language, own, biased, kept):
    readings = [Hypothesis(words=words_of(biased), own=False), Hypothesis(words=words_of(own))]
    left = without_forced_words(readings, lexicon(language).expecting(YES_OR_NO))
    assert left == (readings if kept else readings[1:])


@pytest.mark.parametrize(
    ("language", "stock", "real"),
    [
        ("en", "Thanks for watching!", "Thanks, I am watching the news."),
        ("de", "Untertitel im Auftrag des ZDF, 2020", "Untertitel einschalten, bitte."),
        ("es", "¡Gracias por ver el video!", "Gracias por venir."),
        ("pl", "Napisy stworzone przez społeczność Amara.org", "Dziękuję za pomoc."),
        ("tr", "İzlediğiniz için teşekkür ederim.", "Teşekkür ederim."),
    ],
)
def test_lines_from_subtitles_are_known(language, stock, real):
    bias = lexicon(language).expecting(Expectation())
    assert bias.is_stock_phrase(bias.words(stock))
    assert not bias.is_stock_phrase(bias.words(real))


@pytest.mark.parametrize(("language", "name"), [("pl", "Berlina"), ("tr", "Hamburg'dan")])
def test_an_inflected_name_is_favoured_as_the_name_is(language, name):
    bias = lexicon(language).expecting(Expectation(slots=("origin",)))
    assert bias.answers(bias.words(name))
    assert bias.score(bias.words(name), -20, 1, whole=True) == -20 + EXPECTED


def test_the_prompt_is_in_the_language():
    assert Prompts(trains("tr")).text(YES_OR_NO).endswith("(hapşırır) Evet. Hayır.")
