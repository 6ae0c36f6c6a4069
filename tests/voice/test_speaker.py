import numpy as np
import pytest

from sds.audio import MS, RATE, silence
from sds.domain import load_domain
from sds.language import get_language
from sds.voice.files import Ears
from sds.voice.speaker import Speaker, clauses


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("So, a latte, with milk. Right?", ["So,", "a latte, with milk.", "Right?"]),
        ("Ask Dr. Lee or Mrs. Ali. Go.", ["Ask Dr. Lee or Mrs. Ali.", "Go."]),
        ("No. It is on platform 4. Go.", ["No.", "It is on platform 4.", "Go."]),
        ("It costs 1,200.50 at 9:30 a.m. today.", ["It costs 1,200.50 at 9:30 a.m. today."]),
        (
            "Go. Keep the bedroom cool, dark and quiet, and leave out coffee after lunch.",
            ["Go.", "Keep the bedroom cool, dark and quiet,", "and leave out coffee after lunch."],
        ),
        ("", []),
    ],
)
def test_a_reply_is_split_only_where_a_speaker_would_pause(text, parts):
    assert clauses(text) == parts


@pytest.mark.parametrize(
    ("language", "text", "parts"),
    [
        ("de", "Am 8. März ab Gleis 4. Gute Reise.", ["Am 8. März ab Gleis 4.", "Gute Reise."]),
        ("de", "Es dauert ca. zehn Minuten.", ["Es dauert ca. zehn Minuten."]),
        ("es", "Sale a las 8. ¿Algo más?", ["Sale a las 8.", "¿Algo más?"]),
    ],
)
def test_the_stop_of_an_ordinal_or_abbreviation_ends_no_sentence(language, text, parts):
    assert clauses(text, get_language(language).pronounce) == parts


def test_a_damaged_phrase_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_CACHE", str(tmp_path))

    def speak():
        speaker = Speaker(load_domain("coffee"), "espeak")
        speaker.keep(["Which drink?"])
        return speaker.say("Which drink?")

    whole = speak()
    [file] = tmp_path.rglob("*.wav")
    file.write_bytes(file.read_bytes()[:2000])  # which is still a sound file
    np.testing.assert_array_equal(speak(), whole)


def test_speech_starts_at_once_and_only_fixed_phrases_reach_the_disk(tmp_path, monkeypatch):
    monkeypatch.setenv("SDS_CACHE", str(tmp_path))
    speaker = Speaker(load_domain("coffee"), "espeak")
    speaker.keep(["Hello. Which drink?"])
    assert np.abs(speaker.say("Which drink?")[: 10 * MS]).max() > 0.01
    assert speaker.say("Hello Margaret.").any()
    assert len(list(tmp_path.rglob("*.wav"))) == 1
    assert len(speaker.say("Which drink?", pace=0.7)) > 1.1 * len(speaker.say("Which drink?"))


def test_a_recording_is_one_turn_however_long_its_pauses(say):
    ears = Ears(load_domain("coffee"))
    parts = [silence(RATE), say("A large cappuccino."), silence(2 * RATE), say("With soy milk.")]
    heard = ears.hear(np.concatenate(parts)).text.lower()
    assert "cappuccino" in heard and "milk" in heard
    assert ears.hear(silence(RATE)) is None
