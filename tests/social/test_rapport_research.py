import random

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import balanced_accuracy_score, cohen_kappa_score, f1_score

from sds import SdsError, Situation, UserTurn
from sds_rapport import RapportModule
from sds_rapport.commands import evaluate, train
from sds_rapport.research.corpus import read_corpus
from sds_rapport.research.results import scores
from sds_rapport.voice import RATE, vocal_cues


def voice(pitch, level=0.1, noise=0.0):
    times = np.arange(RATE // 2) / RATE
    tone = sum(np.sin(2 * np.pi * pitch * n * times) / n for n in range(1, 6))
    return (level * (tone + noise * np.random.default_rng(0).normal(size=len(times)))).astype("f4")


@settings(deadline=None, max_examples=30)
@given(st.integers(85, 400))
def test_pitch_is_found_within_half_a_semitone(pitch):
    assert vocal_cues(voice(pitch))["pitch"] == pytest.approx(12 * np.log2(pitch / 100), abs=0.5)


def test_loudness_and_voice_quality_follow_the_sound():
    clear, loud, rough = (vocal_cues(voice(150, *how)) for how in ([0.02], [0.2], [0.02, 0.4]))
    assert loud["loudness"] - clear["loudness"] == pytest.approx(20, abs=0.1)
    assert rough["harmonicity"] < clear["harmonicity"] - 5


def test_silence_and_noise_have_no_vocal_cues():
    noise = np.random.default_rng(0).normal(0, 0.1, RATE).astype("f4")
    assert vocal_cues(noise * 0) == vocal_cues(noise) == vocal_cues(noise[:10]) == {}


@settings(deadline=None, max_examples=20)
@given(st.lists(st.tuples(st.booleans(), st.booleans())))
def test_scores_agree_with_scikit_learn(pairs):
    used, found = np.array([(True, True), (False, False), *pairs]).T
    theirs = [f(used, found) for f in (cohen_kappa_score, f1_score, balanced_accuracy_score)]
    assert [scores(used, found)[name] for name in ("kappa", "f1", "balanced")] == pytest.approx(
        theirs
    )


def test_voice_and_visual_cues_are_learnt_and_used_live(command, jsonl, tmp_path):
    """The words are all alike: only loudness marks a violation, and only a smile praise."""
    chance, rows, model = random.Random(0), [], tmp_path / "own.safetensors"
    for number in range(40):
        loud, smile = number % 2, number // 2 % 2
        sound = voice(chance.uniform(100, 200), (0.3 if loud else 0.02) * chance.uniform(0.8, 1.2))
        soundfile.write(tmp_path / f"{number}.wav", sound, RATE)
        cues = {"text": "look at that", "audio": f"{number}.wav", "smile": smile}
        rows.append({**cues, "norm_violation": loud, "praise": smile})
    report = command(train, jsonl(rows), "--out", model, "--no-bundled", "--json")
    assert report["scores"]["praise"]["kappa"] == report["scores"]["norm_violation"]["kappa"] == 1
    assert next(iter(report["effects"]["norm_violation"])) == "loudness"
    assert report["ablation"]["without vocal"]["norm_violation"] < 0.4
    assert report["ablation"]["without vocal"]["praise"] == 1

    def found(level, smile):
        situation = Situation("en", "look at that", audio=voice(150, level), cues={"smile": smile})
        return RapportModule(model).observe(UserTurn(), situation)[0].strategies

    assert (found(0.3, 0), found(0.02, 1)) == (("norm_violation",), ("praise",))


def test_the_shipped_model_is_scored_on_a_spreadsheet(command, tmp_path):
    table = tmp_path / "turns.csv"
    table.write_text("Text;Praise\nYou are superb;Yes\nA mocha;NO\nto Bonn;1\nto Ulm;\n")
    praise = command(evaluate, table, "--json")["scores"]["praise"]
    assert (praise["turns"], praise["precision"], praise["recall"]) == (3, 1, 0.5)
    assert "0.667" in command(evaluate, table)


def test_rapport_is_checked_against_liking(command, jsonl):
    said = {
        "Extremely like": "You are so kind",
        "Undecided": "Two",
        "Slightly dislike": "You idiot",
    }
    rows = [
        {"turns": [{"speaker": "1", "text": text}], "outcomes": {"1": {"opponent_likeness": liked}}}
        for liked, text in said.items()
    ]
    assert command(evaluate, jsonl(rows), "--json")["liking"]["spearman"] == pytest.approx(1)


def test_public_corpora_are_read_as_they_are(jsonl):
    sentences = [
        {"speaker": "persuadee", "text": "I'll give", "labels": ["agree-donation"]},
        {"speaker": "persuader", "text": "How kind", "labels": ["praise-user"]},
    ]
    rows = [
        {"text": "I am shy", "emotional_disclosure": 0, "information_disclosure": 1},
        {"agent": "Go on", "text": "no", "abusive": False},
        {"turns": sentences},
    ]
    assert [(e.turn.previous, e.labels) for e in read_corpus(jsonl(rows))] == [
        ("", {"self_disclosure": True}),
        ("Go on", {"norm_violation": False}),
        ("", {}),
        ("I'll give", {"praise": True}),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"praise": 1}, ":1: 'text' is missing"),
        ({"text": "hi", "praise": "perhaps"}, "`praise` cannot be 'perhaps'"),
        ({"text": "hi", "strategies": ["prase"]}, "Did you mean 'praise'"),
        ({"text": "hi", "praise": 1, "nod": "nan"}, "`nod` has to be a number"),
        ({"text": " ", "praise": 1}, "`text` is empty"),
        ({"text": "hi"}, "no turn has a label"),
        ({"text": "hi", "praise": 1}, "too few labels"),
    ],
)
def test_a_bad_corpus_is_explained(command, jsonl, tmp_path, row, message):
    with pytest.raises(SdsError, match=message):
        command(train, jsonl([row]), "--no-bundled", "--out", tmp_path / "model")


def test_a_file_that_is_no_model_is_explained(jsonl):
    with pytest.raises(SdsError, match="sds train rapport"):
        RapportModule(jsonl([{}]))
