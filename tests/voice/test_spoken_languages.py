"""Conversations in other languages, with espeak-ng's voice on both sides."""

from pathlib import Path

import numpy as np
import pytest

from sds import Agent
from sds.asr.lexicon import words_of
from sds.audio import MS
from sds.cli.checks import Checks, Note
from sds.cli.demo import _script
from sds.cli.options import Setup
from sds.domain import load_domain
from sds.floor.rules import Phase
from sds.language import get_language
from sds.language.speech import labels_of
from sds.voice.engines import load
from sds.voice.replay import Room
from sds.voice.view import LiveView

JOURNEY = {"origin": "Berlin Hbf", "destination": "Hamburg Hbf"}
ENQUIRIES = {  # Whisper finds this voice hard, so these are things that it says clearly
    "de": ("Ich möchte von Berlin nach Hamburg fahren.", JOURNEY),
    "es": ("Quiero ir de Bremen a Múnich.", {"destination": "München Hbf"}),
    "pl": ("Z Berlina do Hamburga.", JOURNEY),
    "tr": ("Berlin'den Hamburg'a gitmek istiyorum.", JOURNEY),
}
YES = {"de": "Ja.", "es": "Sí.", "pl": "Tak.", "tr": "Evet."}


@pytest.mark.parametrize("language", ENQUIRIES)
def test_a_spoken_enquiry_is_understood_and_shown_in_its_language(language, capsys):
    domain = load_domain("trains", language)
    engines = load(domain, lambda _: Agent(domain, modules=()), "whisper:base", "espeak")
    room = Room(engines, cost=lambda job: 0)
    enquiry, slots = ENQUIRIES[language]
    for text in (enquiry, YES[language]):
        room.settle()
        room.play(np.pad(engines.speaker.say(text, 0.8), 300 * MS) / 2)
    room.settle()
    record, last = (record for record in room.records if record.user)
    assert room.loop.floor.phase is Phase.WAITING
    assert slots.items() <= record.user.slots.items()
    assert words_of(last.heard) == words_of(YES[language])
    LiveView(domain.grammar).record(record)
    shown = capsys.readouterr().out
    assert shown.startswith(labels_of(domain.grammar).you)
    assert not {"You", "after"} & set(shown.split())


@pytest.mark.parametrize("language", ENQUIRIES)
def test_the_demonstration_is_in_the_language(language):
    domain = load_domain("care", language)
    for name in labels_of(domain.grammar).demonstrations:
        assert _script(domain, name).spec.language == language


def test_a_language_without_labels_is_shown_the_english_ones():
    assert labels_of(get_language("fi")).you == "You"


def test_the_doctor_names_the_modules_that_lack_the_language():
    def verdict(domain):
        setup = Setup(None, None, {}, ("rapport",), "whisper", "minilm", "espeak")
        return Checks(setup, load_domain(domain), None, None).all()["modules"]()

    assert verdict("coffee") == "rapport"
    korean = verdict(Path(__file__).parents[1] / "asr/drinks_ko")
    assert isinstance(korean, Note) and korean == "none; lacking 'ko', and so idle: rapport"
