"""What every synthesiser must do, and what the ones that are programs must survive."""

import shutil
import sys
from dataclasses import replace
from functools import cache

import numpy as np
import onnxruntime
import pytest

from sds import SdsError, plugins
from sds.asr.lexicon import words_of
from sds.domain import load_domain
from sds.errors import EngineFailure
from sds.language.speech import speech_of
from sds.scripts import Speech
from sds.tts import piper, piper_model, programs, pyttsx3
from sds.turn import Expectation
from sds.voice.speaker import Speaker

ENGINES = ["piper", "espeak", "pyttsx3"]
SENTENCE = "What can I get you today?"
COFFEE = load_domain("coffee")


@cache
def engine(name, **settings):
    return plugins.create("tts", name, load_domain("coffee", settings=settings))


def seconds(synthesiser, text=SENTENCE, pace=1.0):
    audible = np.flatnonzero(np.abs(synthesiser.synthesise(text, pace)) > 0.02)
    return (audible[-1] - audible[0]) / synthesiser.rate


def test_every_engine_is_tested():
    assert set(plugins.installed("tts")) == set(ENGINES)


@pytest.mark.parametrize("name", ENGINES)
class TestEveryEngine:
    def test_is_understood(self, name):
        speech = Speech(COFFEE, "whisper", name.replace("piper", "piper:steady"))
        heard = speech.hear(speech.system_says(SENTENCE, 1.0), Expectation(), None)
        assert words_of(heard.text) == words_of(SENTENCE)

    def test_gives_mono_floats_in_range(self, name):
        samples = engine(name).synthesise(SENTENCE)
        assert (samples.ndim, samples.dtype) == (1, np.float32)
        assert 0.1 < np.abs(samples).max() <= 1

    def test_slows_down_by_pace_and_by_setting(self, name):
        usual = seconds(engine(name))
        assert seconds(engine(name), pace=0.5) > 1.25 * usual
        assert seconds(engine(name, speech_rate="0.5")) > 1.25 * usual

    @pytest.mark.parametrize("text", ["", " \n", "\0"])
    def test_nothing_to_say_is_no_sound(self, name, text):
        assert len(engine(name).synthesise(text)) == 0

    @pytest.mark.parametrize("text", ["--version", "[[h@'loU", "Köln \U0001f600 \0 <b>two"])
    def test_odd_text_is_only_text(self, name, text):
        assert 0.2 < seconds(engine(name), text) < 10

    @pytest.mark.parametrize("settings", [{"voice": "nobody"}, {"speech_rate": "fast"}])
    def test_a_wrong_setting_names_the_fix(self, name, settings):
        with pytest.raises(SdsError) as caught:
            engine(name, **settings)
        assert caught.value.fix


@pytest.mark.parametrize("name", ["espeak", "pyttsx3"])
def test_the_voice_is_a_setting(name):
    assert abs(seconds(engine(name, voice="de"), "2345") - seconds(engine(name), "2345")) > 0.1


def test_pyttsx3_gives_fifty_replies_in_a_row():
    lengths = [seconds(engine("pyttsx3"), "Once more. " * (1 + n % 2)) for n in range(50)]
    assert lengths[1] > 1.5 * lengths[0] > 0.3
    assert lengths == pytest.approx(lengths[:2] * 25, rel=0.03)  # none cut short or at another rate


def test_pyttsx3_goes_on_after_its_process_dies():
    synthesiser = plugins.create("tts", "pyttsx3", COFFEE)
    synthesiser._ready.put(waiting := synthesiser._ready.get())
    waiting.kill()
    with pytest.raises(EngineFailure):
        synthesiser.synthesise(SENTENCE)
    assert seconds(synthesiser) > 0.5


def test_a_stalled_program_is_ended(monkeypatch):
    monkeypatch.setattr(programs, "PATIENCE_S", 0.1)
    process = programs.start(sys.executable, "-c", "import time; time.sleep(60)")
    with pytest.raises(EngineFailure, match="stalled"):
        programs.finish("it", process, "")
    assert process.poll() is not None


@pytest.mark.parametrize(
    ("name", "command"), [("pyttsx3", "pip install pyttsx3"), ("espeak", "apt install espeak-ng")]
)
def test_a_missing_engine_gives_the_command_that_installs_it(monkeypatch, name, command):
    monkeypatch.setattr(pyttsx3, "find_spec", lambda package: None)
    monkeypatch.setattr(shutil, "which", lambda program: None)
    with pytest.raises(SdsError, match=command):
        plugins.create("tts", name, COFFEE)


@pytest.fixture
def offline(monkeypatch):
    """The files that were asked for."""

    def download(repository, *files):
        asked.extend(files)
        raise SdsError("cannot download it", where=repository, fix="Connect to the internet.")

    asked = []
    monkeypatch.setattr(piper, "download", download)
    return asked


@pytest.mark.parametrize(
    ("language", "file"),
    [
        ("de", "de/de_DE/thorsten/medium/de_DE-thorsten-medium.onnx"),
        ("es", "es/es_ES/davefx/medium/es_ES-davefx-medium.onnx"),
        ("pl", "pl/pl_PL/gosia/medium/pl_PL-gosia-medium.onnx"),
        ("tr", "tr/tr_TR/dfki/medium/tr_TR-dfki-medium.onnx"),
        ("fi", None),
    ],
)
def test_espeak_speaks_the_language_when_its_voice_cannot_be_had(offline, caplog, language, file):
    domain = replace(COFFEE, language=language)
    spoken = plugins.create("tts", "piper", domain).synthesise("2345")
    assert offline[-1:] == ([file] if file else [])
    assert ("cannot download it" if file else "no default voice for 'fi'") in caplog.text
    assert np.array_equal(spoken, plugins.create("tts", "espeak", domain).synthesise("2345"))
    assert len(spoken) != len(engine("espeak").synthesise("2345"))


def test_with_neither_voice_both_fixes_are_given(offline, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda program: None)
    with pytest.raises(SdsError, match=r"apt install espeak-ng.*Connect to the internet"):
        plugins.create("tts", "piper", COFFEE)


def test_the_phrases_of_a_stand_in_are_not_played_once_the_voice_is_there(request):
    def speak():
        speaker = Speaker(COFFEE, "piper")
        speaker.keep([SENTENCE])
        return speaker.say(SENTENCE)

    natural = speak()
    request.getfixturevalue("offline")
    assert len(speak()) != len(natural)


def test_piper_in_stretches_sounds_the_same_as_whole():
    file = piper._locate(speech_of(COFFEE.grammar).piper)
    phonemes = np.random.default_rng(0).integers(14, 60, (1, 100))
    steady = np.array([0, 1, 0], np.float32)  # noise, length, noise in the lengths
    inputs = {"input": phonemes, "input_lengths": np.array([100]), "scales": steady}
    [whole] = onnxruntime.InferenceSession(file).run(None, inputs)
    assert whole.size > 256 * piper_model.STRETCH
    np.testing.assert_allclose(piper_model.Model(file).run(None, inputs)[0], whole, atol=1e-4)


def test_a_damaged_piper_voice_is_named(tmp_path):
    (tmp_path / "voice.onnx").write_text("not a model")
    shutil.copy(
        f"{piper._locate(speech_of(COFFEE.grammar).piper)}.json", tmp_path / "voice.onnx.json"
    )
    with pytest.raises(SdsError, match="cannot load this voice"):
        plugins.create("tts", f"piper:{tmp_path / 'voice.onnx'}", COFFEE)
