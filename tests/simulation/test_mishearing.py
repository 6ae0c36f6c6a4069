import random

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein
from sklearn.metrics import roc_auc_score

from sds import Expectation
from sds.audio import RATE, power
from sds.domain import load_domain
from sds.simulation.mishearing import SoundAlikes, TextChannel
from sds.simulation.speech import MARGIN, by_telephone, with_noise
from sds.simulation.wording import read_wording

SAID = "from bremen to hamburg tomorrow at nine"


@pytest.fixture(scope="module")
def trains():
    domain = load_domain("trains")
    return domain, read_wording(domain)


def hear_often(channel, said=SAID):
    rng = random.Random(0)
    return [channel.hear(said, Expectation(), rng) for _ in range(6000)]


@pytest.mark.parametrize("rate", [0, 0.1, 0.39, 0.7])
def test_the_word_error_rate_is_the_one_that_was_set(trains, rate):
    heard = [one.text.split() if one else [] for one in hear_often(TextChannel(*trains, rate))]
    errors = [Levenshtein.distance(SAID.split(), words) for words in heard]
    assert np.mean(errors) / len(SAID.split()) == pytest.approx(rate, abs=0.01)


def test_confidences_tell_right_from_wrong_only_four_times_in_five(trains):
    heard = hear_often(TextChannel(*trains, 0.39), "hamburg")
    words, scores = zip(*(pair for one in heard if one for pair in one.words), strict=True)
    assert roc_auc_score([word == "hamburg" for word in words], scores) == pytest.approx(
        0.8, abs=0.03
    )


def test_without_scores_a_transcript_gives_nothing_away(trains):
    heard = filter(None, hear_often(TextChannel(*trains, 0.25, scores=False)))
    assert {(one.confidence, one.alternatives, one.words) for one in heard} == {(0.75, (), ())}


def test_a_name_turns_into_another_station_and_never_into_its_own_other_spelling(trains):
    alikes, rng = SoundAlikes(*trains), random.Random(0)
    assert {"homburg", "harburg"} <= {alikes.draw("hamburg", rng) for _ in range(100)}
    assert not {"hanover", "hannover"} & {alikes.draw("hanover", rng) for _ in range(100)}


def tone(hertz):
    return (0.2 * np.sin(2 * np.pi * hertz * np.arange(RATE) / RATE)).astype(np.float32)


@pytest.mark.parametrize("noise", [None, tone(700)[:3000]])
def test_noise_is_added_at_the_level_asked_for(noise):
    added = with_noise(tone(440), noise, 10, random.Random(0)) - np.pad(tone(440), MARGIN)
    assert power(tone(440)) / power(added) == pytest.approx(10, rel=0.01)


@pytest.mark.parametrize(("hertz", "passed"), [(100, 0), (1000, 1), (3800, 0), (6000, 0)])
def test_a_telephone_line_passes_only_its_band(hertz, passed):
    assert power(by_telephone(tone(hertz))) / power(tone(hertz)) == pytest.approx(passed, abs=0.02)
