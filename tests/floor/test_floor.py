from hypothesis import given, settings
from hypothesis import strategies as st

from sds.audio import BLOCK, MS
from sds.audio.speech import Sound
from sds.floor.endings import Ending
from sds.floor.floor import LONGEST_TURN, REAL_PAUSE, Floor
from sds.floor.rules import Do, Phase
from sds.floor.waiting import LONGEST_WAIT, WAIT_MS, Cues, Pace


class Driver:
    """Obeys the floor as a real driver does, and checks each command against what is going on."""

    def __init__(self, patience=None):
        self.floor, self.patience = Floor(), patience
        self.reply = "playing"  # or "held", or None
        self.draft = None  # or "under way", or "ready"
        self.in_turn = False
        self.log = []

    def hear(self, sound, ms):
        for _ in range(ms * MS // BLOCK):
            self.obey(self.floor.hear(sound, self.patience))
            if sound is Sound.SPEECH:
                assert self.in_turn, "deaf"
                assert self.reply != "playing", "speaking over the user"
                assert self.draft is None, "a stale draft was kept"
            if self.reply is None:
                self.obey(self.floor.finished())

    def prepared(self, cues):
        if self.draft == "under way":
            self.draft = cues and "ready"
            self.obey(self.floor.prepared(cues))

    def type(self):
        self.obey(self.floor.typed())
        assert self.reply == "playing", "mute"

    def finish(self):
        if self.reply == "playing":
            self.reply = None
        self.obey(self.floor.finished() if self.reply is None else ())

    def obey(self, commands):
        self.log += commands
        for command in commands:
            match command:
                case Do.OPEN_TURN:
                    assert not self.in_turn
                    self.in_turn = True
                case Do.PREPARE:
                    assert self.in_turn and self.draft is None
                    self.draft = "under way"
                case Do.DISCARD:
                    self.draft = None
                case Do.ANSWER:
                    assert self.draft == "ready" and self.reply != "playing", "speaking twice"
                    self.reply, self.draft, self.in_turn = "playing", None, False
                case Do.ANSWER_TEXT:
                    assert self.draft is None and self.reply != "playing", "speaking twice"
                    self.reply, self.in_turn = "playing", False
                case Do.SETTLE:
                    assert self.reply is None and not self.in_turn, "it may yet be taken back"
                case Do.PROMPT:
                    assert self.reply is None and not self.in_turn, "speaking twice"
                    self.reply = "playing"
                case Do.FORGET_TURN:
                    assert self.draft is None, "a turn with words went unanswered"
                    self.in_turn = False
                case Do.HOLD:
                    self.reply = self.reply and "held"
                case Do.RESUME:
                    self.reply = self.reply and "playing"

    def pause_until_answered(self, cues):
        answers, ms = self.log.count(Do.ANSWER), 0
        while self.log.count(Do.ANSWER) == answers:
            self.hear(Sound.QUIET, 10)
            self.prepared(cues)
            ms += 10
            assert ms * MS <= LONGEST_WAIT, "mute"
        return ms


any_cues = st.builds(Cues, st.sampled_from(Ending), st.floats(0, 1))
outcomes = st.none() | any_cues
histories = st.lists(
    st.tuples(st.just("hear"), st.sampled_from(Sound), st.sampled_from([10, 50, 100, 400, 2500]))
    | st.tuples(st.just("prepared"), outcomes)
    | st.tuples(st.sampled_from(["finish", "finish", "type"])),
    min_size=5,
    max_size=40,
)
patiences = st.sampled_from([None, 300 * MS])
quick = settings(max_examples=200, derandomize=True, deadline=None)


def after(history, patience):
    driver = Driver(patience)
    for step, *arguments in history:
        getattr(driver, step)(*arguments)
    return driver


@quick
@given(histories, patiences, any_cues)
def test_whatever_went_before_the_next_turn_is_answered_once(history, patience, cues):
    driver = after(history, patience)
    driver.hear(Sound.SPEECH, 500)
    answers = driver.log.count(Do.ANSWER)
    assert driver.pause_until_answered(cues) >= WAIT_MS[cues.ending][0]
    driver.finish()
    driver.hear(Sound.QUIET, 3000)
    assert driver.log.count(Do.ANSWER) == answers + 1


@quick
@given(histories, patiences, outcomes, st.lists(st.sampled_from([10, 60, 200]), min_size=1))
def test_no_pattern_of_noise_leaves_a_turn_open_or_a_reply_held(history, patience, cues, bursts):
    driver = after(history, patience)
    for ms in (bursts * 200)[:200]:
        driver.hear(Sound.NOISE, ms)
        driver.hear(Sound.QUIET, 10)
        driver.prepared(cues)
    assert not driver.in_turn and driver.reply != "held"


def waiting(patience=None):
    driver = after([("finish",)], patience)
    driver.log.clear()
    return driver


def test_a_false_alarm_holds_the_reply_and_then_resumes_it():
    driver = Driver()
    driver.hear(Sound.SPEECH, 200)
    assert driver.reply == "held"
    driver.hear(Sound.QUIET, 100)
    driver.prepared(None)
    driver.hear(Sound.QUIET, 500)
    assert driver.reply == "playing" and Do.ANSWER not in driver.log


def test_a_noise_does_not_hold_the_reply():
    driver = Driver()
    driver.hear(Sound.NOISE, 1000)
    assert driver.log == []


def test_silence_is_answered_only_when_patience_runs_out():
    driver, patient = waiting(patience=2000 * MS), waiting()
    driver.hear(Sound.QUIET, 1990)
    assert driver.log == []
    driver.hear(Sound.QUIET, 10)
    assert driver.log == [Do.PROMPT]
    patient.hear(Sound.QUIET, 60_000)
    assert patient.log == []


def test_speech_that_never_pauses_is_answered_in_the_end():
    floor, commands = waiting().floor, []
    for _ in range(LONGEST_TURN // BLOCK + 100):
        commands += floor.hear(Sound.SPEECH)
        if floor.phase is Phase.PREPARING:
            floor.prepared(Cues(Ending.OPEN))
    assert commands.count(Do.ANSWER) == 1


def test_a_busy_processor_starts_work_only_at_a_real_pause():
    floor = waiting().floor
    for _ in range(50):
        floor.hear(Sound.SPEECH)
    commands = [floor.hear(Sound.QUIET, thrifty=True) for _ in range(REAL_PAUSE // BLOCK)]
    assert not any(commands[:-1]) and commands[-1] == (Do.PREPARE,)


@quick
@given(any_cues, st.floats(0, 1), st.integers(0, 5000 * MS))
def test_a_sign_of_going_on_never_shortens_the_wait(cues, doubt, hesitation):
    fluent, hesitant = Pace(), Pace()
    hesitant.went_on_after(hesitation)
    doubted = Cues(cues.ending, max(cues.doubt, doubt))
    assert fluent.wait(cues) <= hesitant.wait(cues) <= hesitant.wait(doubted) <= LONGEST_WAIT


def turn(driver, hesitation_ms, ending=Ending.OPEN):
    """How long the floor waits at the end of a turn with this pause in it."""
    driver.hear(Sound.SPEECH, 500)
    driver.hear(Sound.QUIET, hesitation_ms)
    driver.hear(Sound.SPEECH, 500)
    waited = driver.pause_until_answered(Cues(ending))
    driver.finish()
    driver.hear(Sound.QUIET, 3000)
    return waited


def test_a_slow_speaker_is_given_longer_until_they_speed_up():
    driver = waiting()
    usual = turn(driver, 0)
    assert turn(driver, 250) == usual
    for _ in range(4):
        assert turn(driver, 900) > 900
    assert turn(driver, 0) > 900
    assert turn(driver, 0, Ending.CLOSED) == WAIT_MS[Ending.CLOSED][0]
    assert [turn(driver, 0) for _ in range(3)][-1] == usual


def test_a_speaker_who_was_cut_off_is_given_longer():
    driver = waiting()
    driver.hear(Sound.SPEECH, 500)
    too_soon = driver.pause_until_answered(Cues(Ending.OPEN))
    driver.hear(Sound.QUIET, 300)
    assert turn(driver, 0) > too_soon + 300
