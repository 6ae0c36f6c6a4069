"""Whole conversations, with the real engines, in a simulated room."""

from dataclasses import replace

import numpy as np
import pytest

from sds.audio import MS, RATE
from sds.errors import EngineFailure
from sds.voice.replay import Room

ORDER = "Can I have a large cappuccino with soy milk?"


def enter(engines, **options):
    """A room in which the greeting is over, and every reply takes 150 ms to prepare."""
    room = Room(engines, cost=lambda job: 150 * MS if job == "prepare" else 0, **options)
    room.settle()
    return room


def echo(gain):
    """A path of 120 ms, and then half a second of reverberation."""
    tail = np.random.default_rng(0).normal(size=RATE // 2) * np.logspace(-1.5, -4, RATE // 2)
    path = np.concatenate([np.zeros(120 * MS), [1], tail])
    return (gain * path / np.linalg.norm(path)).astype(np.float32)


def turns(room):
    return [record for record in room.records if record.user]


def spoke(room, since, until=None):
    return [time for time in room.audible if since <= time < (until or room.now)]


def test_an_order_is_answered_promptly_and_without_a_gap(engines, say):
    room = enter(engines)
    began = room.now
    room.play(say(ORDER))
    ended = room.now
    room.settle()
    [record] = turns(room)
    assert record.slots == {"coffeeDrink": "cappuccino", "size": "large", "milkAmount": "soy milk"}
    assert {"asr", "nlu", "dialogue", "tts", "delay"} <= set(record.timings_ms)
    reply = spoke(room, began)
    assert ended - 200 * MS < reply[0] < ended + 300 * MS  # the clip ends in 200 ms of silence
    assert np.diff(reply).max() < 650 * MS  # the voice's own pause at a comma is over 400 ms


def test_it_waits_through_a_pause_after_unfinished_words(engines, say):
    room = enter(engines)
    began = room.now
    room.play(say("I would like a cappuccino and"))
    room.wait(1.2)
    room.play(say("some brown sugar."))
    assert not spoke(room, began)
    room.settle()
    [record] = turns(room)
    assert record.slots == {"coffeeDrink": "cappuccino", "sugarAmount": "some brown sugar"}


def test_an_early_answer_is_taken_back_when_the_user_carries_on(engines, say):
    room = enter(engines)
    room.play(say("Can I have a large cappuccino?"))
    room.wait(0.7)
    room.play(say("With soy milk."))
    room.settle()
    _early, whole = turns(room)
    assert "cappuccino" in whole.heard.lower() and "milk" in whole.heard.lower()
    assert whole.user.slots == whole.slots


@pytest.mark.parametrize("gain", [0, 0.25])
def test_an_interruption_stops_the_reply_and_is_answered(engines, say, gain):
    room = enter(engines, echo=echo(gain))
    room.play(say(ORDER))
    room.wait(1.5)
    began = room.now
    assert spoke(room, began - 300 * MS)
    room.play(say("Actually, make that a small espresso."))
    assert not spoke(room, began + 400 * MS, room.now - 200 * MS)
    room.settle()
    assert turns(room)[-1].slots["coffeeDrink"] == "espresso"


def test_a_yes_before_the_question_confirms_nothing_and_the_reply_goes_on(engines, say):
    room = enter(engines)
    room.play(say(ORDER))
    room.wait(0.8)
    room.play(say("Yes."))
    ended = room.now
    room.settle()
    assert len(turns(room)) == 1
    assert len(spoke(room, ended)) > 100
    room.play(say("Yes, please."))
    room.settle()
    assert turns(room)[-1].user.answer == "yes"
    assert "ordered" in turns(room)[-1].system.text.lower()


@pytest.mark.parametrize(("gain", "interruptible"), [(0.5, True), (2, True), (0.5, False)])
def test_it_never_answers_its_own_voice(engines, say, gain, interruptible):
    room = enter(engines, echo=echo(gain), interruptible=interruptible)
    room.play(say(ORDER))
    room.wait(1.5)
    room.echo = np.pad(room.echo, (60 * MS, 0))  # the sound server stumbles, and the delay jumps
    room.settle()
    assert len(turns(room)) == 1


def test_after_two_silences_it_waits_quietly_and_still_listens(engines, say):
    room = enter(engines)
    room.wait(70)
    assert 2 <= sum(bool(record.system.text) for record in room.records) <= 3
    assert not spoke(room, room.now - 20 * RATE)
    room.play(say(ORDER))
    room.settle()
    assert len(turns(room)) == 1


def test_push_to_talk_hears_one_turn_for_each_press(engines, say):
    room = enter(engines, push_to_talk=True)
    for press, heard in ((False, 0), (True, 1), (False, 1)):
        if press:
            room.loop.toggle_mute()
        room.play(say(ORDER))
        room.settle()
        assert len(room.records) == 1 + heard


class Flaky:
    """A recogniser that is dead until it is mended."""

    def __init__(self):
        self.mended = None

    def listen(self, expectation):
        if not self.mended:
            raise EngineFailure("the recogniser died")
        return self.mended.listen(expectation)


def test_the_conversation_outlives_a_failed_engine(engines, say):
    recogniser = Flaky()
    room = enter(replace(engines, recogniser=recogniser))
    room.play(say(ORDER))
    room.settle()
    assert "sorry" in room.records[-1].system.text.lower()
    recogniser.mended = engines.recogniser
    room.play(say(ORDER))
    room.settle()
    assert room.records[-1].slots["coffeeDrink"] == "cappuccino"
