from dataclasses import replace

import pytest

from sds import Agent, Conversation
from sds.audio.playback import Playback
from sds.authoring.watch import Watched
from sds.voice.engines import load
from sds.voice.responder import Responder


@pytest.fixture
def watched(shop):
    return Watched(lambda: Agent(shop, modules=()))


def test_a_save_reloads_once(watched, edit):
    first = watched.current()
    edit("en/templates.yml", "Welcome to", "This is")
    second = watched.current()
    assert second is not first
    assert second is watched.current()
    assert second.open().record.system.text.startswith("This is Corner Cycles")


def test_a_broken_save_is_reported_once_and_changes_nothing(watched, edit, caplog):
    first = watched.current()
    where = edit("en/templates.yml", "{shop}", "{shoop}")
    assert watched.current() is watched.current() is first
    assert caplog.text.count(where) == 1
    edit("en/templates.yml", "{shoop}", "us")
    assert "Welcome to us" in watched.current().open().record.system.text


def test_a_new_file_is_noticed(watched, edit):
    edit("en/x.templates.yml", "", "welcome: Ahoy.")
    assert watched.current().open().record.system.text == "Ahoy."


def test_a_booking_is_not_an_edit(watched, shop):
    talk = Conversation(watched.current())
    for line in ("I want to hire a tandem tomorrow", "yes"):
        talk.say(line)
    assert (shop / "hires.csv").exists()
    assert watched.current() is talk.agent


def test_a_spoken_conversation_takes_up_the_new_domain(watched, edit):
    engines, records = load(watched.current().domain, lambda _: watched.current()), []
    responder = Responder(replace(engines, newest=watched.current), records.append)
    edit("en/templates.yml", "We are open every day", "We never close, except")
    responder.begin_turn(Playback())
    responder.feed(engines.speaker.say("What are your opening hours?"))
    responder.prepare(may_be_echo=False, wanted=lambda: True)
    responder.answer(Playback(), pause=0)
    assert "We never close" in records[-1].system.text
