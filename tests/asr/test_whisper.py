from dataclasses import replace

import numpy as np
import pytest

from sds import SdsError, plugins
from sds.actions import Value
from sds.asr import whisper as module
from sds.asr.lexicon import words_of
from sds.asr.whisper.prompt import Prompts
from sds.audio import MS, RATE
from sds.turn import Expectation

ORDER = "Can I get a large dark roast cappuccino with a bit of soy milk?"
YES_OR_NO = Expectation("Request", yes_no=True)
ANYTHING = Expectation()


def noise(length, level, seed=0):
    return np.random.default_rng(seed).normal(0, level, length).astype(np.float32)


def test_a_turn_heard_as_it_grows_ends_the_same(whisper, say, hear):
    utterance = whisper.listen(ANYTHING)
    for part in np.array_split(say(ORDER), 4):
        utterance.feed(part)
        last = utterance.transcript()
    assert words_of(last.text) == words_of(hear(whisper, say(ORDER), ANYTHING).text)
    assert words_of(last.text) == words_of(ORDER)


@pytest.mark.parametrize("said", ["I'd like a latte with a bit of", "Make me a small mocha with"])
def test_a_phrase_that_breaks_off_is_not_finished(whisper, say, hear, said):
    speech = say(said)
    end = np.flatnonzero(np.abs(speech) > 0.02)[-1] + 50 * MS
    assert words_of(hear(whisper, speech[:end], ANYTHING).text)[-2:] == words_of(said)[-2:]


@pytest.mark.parametrize(
    "said",
    [
        "Can I get a large latte with, help, I can't breathe, some soy milk.",
        "A small cappuccino with my chest hurts.",
        "I'd like a medium latte with oat milk and honey.",
    ],
)
def test_the_bias_hides_nothing(whisper, say, hear, said):
    speech = say(said)
    heard = hear(whisper, speech + noise(len(speech), 0.004), Expectation(slots=("milkAmount",)))
    assert words_of(heard.text) == words_of(said)


@pytest.mark.parametrize("answer", ["Yes.", "No."])
def test_a_word_that_starts_at_once_is_heard(whisper, say, hear, answer):
    assert words_of(hear(whisper, np.trim_zeros(say(answer)), YES_OR_NO).text) == words_of(answer)


@pytest.mark.parametrize("expectation", [YES_OR_NO, Expectation(slots=("coffeeDrink",))])
def test_noises_are_not_answers(whisper, hear, expectation):
    time = np.arange(RATE, dtype=np.float32) / RATE
    burst = noise(RATE, 0.3) * np.exp(-12 * abs(time - 0.4))
    beep = 0.3 * np.sin(2 * np.pi * 440 * time) * (abs(time - 0.5) < 0.2)
    hum = 0.2 * np.sign(np.sin(2 * np.pi * 100 * time))
    for sound in (burst, beep, hum, noise(3 * RATE, 0.1), np.pad(noise(20 * MS, 0.3), 400 * MS)):
        assert hear(whisper, sound, expectation).text == ""


def test_a_turn_of_a_minute_loses_nothing(whisper, say, hear):
    sentences = [
        "My daughter came to visit on Sunday, and we walked down to the river together.",
        "Then it started to rain, so we went home and looked at old photographs.",
        "I have not slept very well since, because the window keeps me awake.",
    ]
    speech = [say(sentence) for sentence in sentences]
    rounds = -(-60 * RATE // sum(map(len, speech)))
    heard = hear(whisper, np.concatenate(speech * rounds), ANYTHING)
    assert words_of(heard.text) == words_of(" ".join(sentences * rounds))


def test_a_drowned_word_is_less_sure_than_the_rest(whisper, say, hear):
    before, word, after = (
        np.trim_zeros(say(part)) for part in ("I saw a", "goat", "this morning.")
    )
    drowned = word / 20 + noise(len(word), 0.05)
    heard = hear(whisper, np.pad(np.concatenate([before, drowned, after]), 300 * MS), ANYTHING)
    sureness = [sure for _, sure in heard.words]
    assert min(sureness) < 0.7 < sureness[-1]
    assert heard.alternatives


def test_hears_a_name_among_thousands(coffee, say, hear):
    letters = np.random.default_rng(0).choice([*"abdeghiklmnoprstu"], (5000, 8))
    names = [*map("".join, letters), "Marrowby", "Quenchester"]
    domain = replace(coffee, vocabularies={**coffee.vocabularies, "size": (*map(Value, names),)})
    asked = Expectation(slots=("size",))
    assert not any(name in Prompts(domain).text(asked) for name in names)
    recogniser = plugins.create("asr", "whisper", domain)
    assert words_of(hear(recogniser, say("To Quenchester."), asked).text)[-1] == "quenchester"


def test_falls_back_on_the_multilingual_model(coffee, say, hear, monkeypatch, caplog):
    network = module.Network

    def only_multilingual(model, language):
        if model.endswith(".en"):
            raise SdsError("cannot download config.json", where=model)
        return network(model, language)

    monkeypatch.setattr(module, "Network", only_multilingual)
    heard = hear(module.Whisper(coffee), say(ORDER), ANYTHING)
    assert words_of(heard.text) == words_of(ORDER)
    assert "multilingual" in caplog.text


def test_a_language_that_it_lacks_is_named(coffee):
    with pytest.raises(SdsError, match="does not know 'zu'"):
        module.Whisper(replace(coffee, language="zu"))
