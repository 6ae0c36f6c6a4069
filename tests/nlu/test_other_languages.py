"""The encoder that languages share. The writers' data is tried in tests/languages."""

import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

import sds
from sds.language import get_language
from sds.nlu import discriminant
from sds.nlu.accents import accents_of
from sds.nlu.discriminant import Discriminant
from sds.nlu.encoder_settings import settings_of, shared_settings
from sds.nlu.lessons import plain
from sds.nlu.letters import letter_vectors, rarities
from sds.nlu.networks import converted_folder
from sds.nlu.pieces import Pieces


def test_a_language_without_settings_has_the_shared_ones():
    assert settings_of(get_language("nl")) == shared_settings() != settings_of(get_language("en"))


def test_a_translation_has_nearly_the_same_vector():
    (english,) = sds.embed(["Where is the station?"], shared=True)
    same, other = sds.embed(["Gdzie jest dworzec?", "Lubię zupę."], "pl") @ english
    assert same > 0.8
    assert other < 0.3


def test_pieces_are_those_of_the_published_tokeniser():
    stage = shared_settings().quick
    folder = converted_folder(stage.model, stage.layers)
    text = "fünf züge nach köln ¿mañana a las 19:30? źle śpię üç gündür ağrıyor"
    published = Tokenizer.from_file(str(folder / "tokenizer.json")).compile().encode(text)
    assert Pieces(folder).ids(text) == list(published.ids[1:-1])


@pytest.mark.parametrize(
    ("language", "typed", "read"),
    [
        ("tr", "İYİ IŞIK", "iyi ışık"),
        ("tr", "Tesekkurler, dustum", "teşekkürler düştüm"),
        ("tr", "Ne oldu?", "ne oldu"),
        ("de", "Fuenf fur mich, schon", "fünf für mich schon"),
        ("pl", "Dziekuje", "dziękuję"),
        ("es", "¿Man\N{COMBINING TILDE}ana?", "mañana"),
    ],
)
def test_capitals_and_missing_accents(language, typed, read):
    grammar = get_language(language)
    assert accents_of(grammar).restored(plain(typed, grammar)) == read


def test_letters_see_a_stem_whatever_its_accents():
    texts = ["gözlüklerimi", "gozluk", "tren", ""]
    vectors = letter_vectors(texts, rarities(texts))
    assert (vectors @ vectors[0]).tolist() == pytest.approx([1, 0.35, 0, 0], abs=0.15)


@settings(max_examples=10, deadline=None, derandomize=True)
@given(st.integers(0, 1000))
def test_landmarks_that_span_the_examples_give_the_exact_fit(seed):
    rows = np.random.default_rng(seed).normal(size=(35, 20)).astype(np.float32)
    *groups, unseen = np.split(rows / np.linalg.norm(rows, axis=1, keepdims=True), [8, 20, 30])
    exact = Discriminant.fit(groups).judge(unseen)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(discriminant, "MOST_LANDMARKS", 0)
        patch.setattr(discriminant, "_condensed", list)
        through = Discriminant.fit(groups).judge(unseen)
    assert through[0] == pytest.approx(exact[0], abs=0.02)


@pytest.mark.parametrize(
    ("language", "turn", "foreign"),
    [
        ("es", "Me quita el sueño.", "all-MiniLM|all-mpnet|deberta|sds_[a-z]+/en/.*safetensors"),
        ("en", "It keeps me awake.", "multilingual|sds_[a-z]+/[a-z]+.safetensors"),
    ],
    ids=["es", "en"],
)
def test_a_conversation_touches_no_model_of_another_language(language, turn, foreign):
    code = """if True:
        import re, sys, sds, onnxruntime, safetensors
        language, turn, foreign = sys.argv[1:]
        paths = set()
        watched = lambda load: lambda path, *a, **k: paths.add(str(path)) or load(path, *a, **k)
        safetensors.safe_open = watched(safetensors.safe_open)
        onnxruntime.InferenceSession = watched(onnxruntime.InferenceSession)
        sys.addaudithook(lambda event, given: event == "open" and paths.add(str(given[0])))
        agent = sds.Agent(sds.load_domain("trains", language))
        agent.respond(agent.after("Cappuccino?"), turn)
        assert any("MiniLM" in path for path in paths)
        print(*(path for path in paths if re.search(foreign, path)))
    """
    touched = subprocess.check_output([sys.executable, "-c", code, language, turn, foreign])
    assert touched.strip() == b""
