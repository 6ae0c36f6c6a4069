"""Whole conversations, with the real engines, in a simulated room."""

from dataclasses import replace

import numpy as np
import pytest

from sds import Agent
from sds.audio import MS, RATE
from sds.errors import EngineFailure
from sds.voice.replay import Room

ORDER = "Can I have a large cappuccino with soy milk?"


def cost(job):
    return 120 * MS if job == "prepare" else 0


def enter(engines, **options):
    """A room in which the greeting is over."""
    room = Room(engines, cost=cost, **options)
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


def into_the_reply(room, seconds):
    began = room.now
    while not spoke(room, began):
        assert room.now < began + 4 * RATE, "there was no reply"
        room.wait(0.01)
    room.wait(seconds)


def read_back(engines):
    """An exchange that ends in a yes/no question."""
    exchange = engines.agent.respond(engines.agent.open().state, ORDER)
    return replace(exchange, record=replace(exchange.record, user=None))


def test_an_order_is_answered_promptly_and_without_a_gap(engines, say):
    room = enter(engines)
    began = room.now
    room.play(say("Can I have a cappuccino with cream and sugar?"))
    ended = room.now
    room.settle()
    [record] = turns(room)
    assert set(record.slots.values()) == {"cappuccino", "cream", "sugar"}
    assert {"asr", "nlu", "dialogue", "tts", "delay"} <= set(record.timings_ms)
    reply = spoke(room, began)
    assert ended - 200 * MS < reply[0] < ended + 200 * MS  # the clip ends in 200 ms of silence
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


class Diary:
    """A module that notes each exchange that stands."""

    def __init__(self):
        self.kept = []

    def log(self, record, situation):
        self.kept += [record] if record.user else []


def test_an_early_answer_is_taken_back_when_the_user_carries_on(engines, say):
    diary = Diary()
    room = enter(replace(engines, agent=Agent(engines.agent.domain, modules=[diary])))
    room.play(say("Can I have a large cappuccino?"))
    into_the_reply(room, 0.3)
    room.play(say("With soy milk."))
    room.settle()
    early, whole = turns(room)
    assert whole.retracts and not early.retracts
    assert diary.kept == [whole]
    assert "cappuccino" in whole.heard.lower() and "milk" in whole.heard.lower()
    assert whole.user.slots == whole.slots


@pytest.mark.parametrize("gain", [0, 0.25])
def test_an_interruption_stops_the_reply_and_is_answered(engines, say, gain):
    room = enter(engines, echo=echo(gain))
    room.play(say(ORDER))
    into_the_reply(room, 1.2)
    began = room.now
    assert spoke(room, began - 300 * MS)
    room.play(say("Actually, make that a small espresso."))
    assert not spoke(room, began + 400 * MS, room.now - 200 * MS)
    room.settle()
    assert turns(room)[-1].slots["coffeeDrink"] == "espresso"


def test_a_yes_before_the_question_confirms_nothing_and_the_reply_goes_on(engines, say):
    room = enter(engines)
    room.play(say(ORDER))
    into_the_reply(room, 0.5)
    room.play(say("Yes."))
    ended = room.now
    room.settle()
    assert len(turns(room)) == 1
    assert len(spoke(room, ended)) > 100
    room.play(say("Yes, please."))
    room.settle()
    assert turns(room)[-1].user.answer == "yes"
    assert "ordered" in turns(room)[-1].system.text.lower()


def test_a_yes_to_a_question_that_was_cut_off_confirms_nothing(engines, say):
    room = Room(engines, cost=cost, opening=read_back(engines))
    into_the_reply(room, 1)
    room.play(say("Yes, that is correct."))
    room.settle()
    [record] = turns(room)
    assert "ordered" not in record.system.text.lower()


def test_a_yes_on_the_heels_of_the_question_counts_in_spite_of_the_echo(engines, say):
    asked = read_back(engines)
    end = enter(engines, opening=asked, echo=echo(0.5)).audible[-1]
    room = Room(engines, cost=cost, opening=asked, echo=echo(0.5))
    room.wait(end / RATE - 0.1)
    room.play(say("Yes."))
    room.settle()
    assert [record.user.answer for record in turns(room)] == ["yes"]


def test_a_cough_lets_the_reply_go_on_to_its_end(engines):
    burst = np.random.default_rng(0).normal(0, 0.3, 300 * MS) * np.logspace(0, -2, 300 * MS)
    calm, coughing = (Room(engines, cost=cost, opening=read_back(engines)) for _ in range(2))
    into_the_reply(coughing, 1.5)
    coughing.play(burst.astype(np.float32))
    for room in (calm, coughing):
        room.settle()
    assert not turns(coughing) and len(coughing.audible) >= len(calm.audible)


def test_turning_the_volume_up_does_not_leave_it_talking_to_itself(engines):
    room = Room(engines, cost=cost, opening=read_back(engines), echo=echo(0.02))
    into_the_reply(room, 1.5)
    room.echo = echo(1)
    room.settle()
    assert len(turns(room)) <= 2 and not spoke(room, room.now - RATE // 2)


def test_a_typed_turn_replaces_the_reply_and_conversations_keep_apart(engines):
    typing, other = (Room(engines, cost=cost) for _ in range(2))
    into_the_reply(typing, 0.2)
    typing.loop.type(ORDER)
    for room in (typing, other):
        room.settle()
    assert typing.loop.latest.state.slots["coffeeDrink"] == "cappuccino"
    assert not other.loop.latest.state.slots


@pytest.mark.parametrize(("gain", "interruptible"), [(0.5, True), (2, True), (0.5, False)])
def test_it_never_answers_its_own_voice(engines, say, gain, interruptible):
    room = enter(engines, echo=echo(gain), interruptible=interruptible)
    room.play(say(ORDER))
    into_the_reply(room, 1.2)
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


def test_muted_it_neither_hears_nor_prompts(engines, say):
    room = enter(engines)
    room.loop.toggle_mute()
    room.play(say(ORDER))
    room.wait(15)
    assert len(room.records) == 1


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
