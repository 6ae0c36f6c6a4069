"""What every recogniser must do."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pytest

from sds import SdsError, plugins
from sds.asr import Recogniser
from sds.asr.lexicon import words_of
from sds.audio import MS, RATE, Samples, silence
from sds.turn import Expectation


@dataclass
class Case:
    recogniser: Recogniser
    say: Callable[[str], Samples]
    question: Expectation
    answers: tuple[str, str]
    aside: str  # something that does not answer it


ENGLISH = Expectation(slots=("coffeeDrink",)), ("coffee", "espresso"), "The weather is fine today."
KOREAN = Expectation(slots=("drink",)), ("우유", "주스"), "안녕하세요"
CASES = {
    "whisper": ("say", ENGLISH),
    "english_vosk": ("say", ENGLISH),
    "korean_vosk": ("say_korean", KOREAN),
}


@pytest.fixture(params=CASES)
def case(request):
    voice, phrases = CASES[request.param]
    return Case(request.getfixturevalue(request.param), request.getfixturevalue(voice), *phrases)


def test_every_engine_is_tested():
    assert set(plugins.installed("asr")) == {name.rpartition("_")[2] for name in CASES}


def test_hears_an_answer_and_says_how_surely(case, hear):
    heard = hear(case.recogniser, case.say(case.answers[0]), case.question)
    assert words_of(heard.text) == words_of(case.answers[0])
    assert [word for word, _ in heard.words] == heard.text.split()
    assert all(0.3 < sure < 1 for sure in (heard.confidence, *dict(heard.words).values()))
    assert heard.text not in heard.alternatives


def test_other_speech_is_not_forced_to_be_an_answer(case, hear):
    heard = words_of(hear(case.recogniser, case.say(case.aside), case.question).text)
    assert heard
    assert set(heard).isdisjoint(words_of(" ".join(case.answers)))


def test_partial_results_do_not_change_the_last(case):
    utterance, speech = case.recogniser.listen(case.question), case.say(case.answers[1])
    for number, start in enumerate(range(0, len(speech), 200 * MS)):
        utterance.feed(speech[start : start + 200 * MS])
        if number == 2:
            utterance.transcript()
    assert words_of(utterance.transcript().text) == words_of(case.answers[1])
    assert utterance.transcript() == utterance.transcript()


def test_hears_several_turns_at_once(case, hear):
    speech = [case.say(answer) for answer in case.answers]
    with ThreadPoolExecutor() as pool:
        heard = pool.map(lambda samples: hear(case.recogniser, samples, case.question), speech)
        assert [words_of(one.text) for one in heard] == [*map(words_of, case.answers)]


@pytest.mark.parametrize(
    "samples",
    [
        silence(0),
        np.array([0.5, -0.5], np.float32),
        silence(RATE),
        np.random.default_rng(0).normal(0, 0.003, RATE).astype(np.float32),
    ],
    ids=["nothing", "two samples", "silence", "hiss"],
)
def test_no_speech_gives_no_words(case, hear, samples):
    assert hear(case.recogniser, samples, case.question).text == ""


@pytest.mark.parametrize("choice", ["whisper:huge", "vosk:/no/such/folder", "wisper"])
def test_a_wrong_choice_names_the_fix(coffee, choice):
    with pytest.raises(SdsError) as caught:
        plugins.create("asr", choice, coffee)
    assert caught.value.fix
