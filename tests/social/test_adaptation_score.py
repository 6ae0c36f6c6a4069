import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sds import SdsError
from sds_entrainment import EntrainmentModule
from sds_entrainment.commands import analyze, train
from sds_entrainment.features import Extractor
from sds_entrainment.lexicon import read_liwc
from sds_entrainment.research.dialogues import Utterance, as_turns, read_dialogues
from sds_entrainment.research.experiments import Turn, analyse, shuffled
from sds_entrainment.research.syntax import load_parser, subtrees
from sds_entrainment.score import adaptation, load_model

extract = Extractor()


def dialogue(*texts):
    return {"turns": [{"speaker": "ab"[n % 2], "text": text} for n, text in enumerate(texts)]}


def echoing(seed):
    """Each turn has four words, of which one to three come from the turn before."""
    chance, fresh = random.Random(seed), (f"w{number}" for number in range(999))
    turns = [[next(fresh) for _ in range(4)]]
    for _ in range(19):
        kept = chance.sample(turns[-1], chance.randint(1, 3))
        turns.append([*kept, *(next(fresh) for _ in range(4 - len(kept)))])
    return dialogue(*map(" ".join, turns))


def test_the_score_is_the_share_of_the_prime_that_the_target_repeats():
    scores = adaptation(extract("maybe pass the old mills"), extract("I passed an old mill"))
    assert scores["unigram"] == 3 / 5
    assert scores["bigram"] == 1 / 4
    assert scores["referring"] == 1
    assert scores["hedges"] == 0
    assert "hedges" not in adaptation(extract("turn left"), extract("maybe"))


@given(st.text(), st.text())
def test_scores_are_shares_and_a_repeat_is_complete(prime, target):
    assert all(0 <= s <= 1 for s in adaptation(extract(prime), extract(target)).values())
    assert set(adaptation(extract(prime), extract(prime)).values()) <= {1}


@pytest.mark.parametrize(
    "forms",
    ["go goes going went", "city cities", "stop stops stopped", "leave leaves leaving", "is was"],
)
def test_a_words_forms_share_a_lemma(forms):
    assert len(extract(forms)["unigram"]) == 1


def test_a_marker_that_is_also_a_plain_word_counts_only_at_the_start():
    assert extract("Well, I think so")["hedges"] == {"well", "i think"}
    assert not extract("I sleep well on the right")["hedges"]


def test_a_turn_goes_on_across_a_filtered_backchannel():
    said = [("a", "go left", "sd"), ("b", "I see", "b"), ("a", "then up", ""), ("b", "uh-huh", "")]
    spoken = [Utterance(*each) for each in [*said, ("a", "and stop", ""), ("b", "yeah", "ny")]]
    assert len(as_turns(spoken)) == 6
    filtered = as_turns(spoken, extract.is_backchannel)
    assert [turn.text for turn in filtered] == ["go left\nthen up\nand stop", "yeah"]


@given(st.lists(st.sampled_from("abc")), st.randoms())
def test_shuffling_keeps_each_speakers_turns_and_places(speakers, chance):
    turns = [Turn(speaker, {"id": frozenset([str(n)])}) for n, speaker in enumerate(speakers)]
    mixed = shuffled(turns, chance)
    assert [turn.speaker for turn in mixed] == speakers
    assert sorted(map(id, mixed)) == sorted(map(id, turns))


def test_windows_speakers_and_segments_by_hand():
    texts = ["red blue", "red", "green", "blue"]
    turns = [Turn("ab"[n % 2], extract(text)) for n, text in enumerate(texts)]
    unigram = analyse([turns])["unigram"]
    assert unigram["by_window"]["original"][:2] == pytest.approx([0.5 / 3, 1 / 4])
    assert unigram["by_speaker"] == {"a": 0, "b": 0.25}
    assert unigram["by_segment"] == [0.5, 0, None, 0, None]
    assert unigram["p"] is None


def test_adaptation_is_found_and_decays(command, jsonl, tmp_path, without_spacy):
    corpus = jsonl(map(echoing, range(12)))
    unigram = command(analyze, corpus, "--json", "--plots", tmp_path / "plots")["unigram"]
    assert unigram["original"] == pytest.approx(0.5, abs=0.05)
    assert unigram["shuffled"] < 0.2
    assert unigram["p"] < 1e-6
    windows = unigram["by_window"]["original"]
    assert windows == sorted(windows, reverse=True)
    assert len(list((tmp_path / "plots").glob("*.png"))) == 4
    assert f"{unigram['original']:.3f}" in command(analyze, corpus)


def test_a_log_is_read_as_one_dialogue_for_each_goodbye(talk, jsonl):
    records = talk("coffee", "a latte", "goodbye", "a mocha")
    first, second = read_dialogues([jsonl(json.loads(record.to_json()) for record in records)])
    assert [said.speaker for said in first] == ["user", "system"] * 2
    assert [said.text for said in second] == ["a mocha", records[2].system.text]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"text": "hello"}, ":1: 'turns' is missing"),
        ({"turns": [{"speaker": "a", "text": 3}]}, ":1: this is no dialogue"),
        (dialogue("only one turn"), "no dialogue in which two people speak"),
    ],
)
def test_a_bad_corpus_is_explained(command, jsonl, row, message):
    with pytest.raises(SdsError, match=message):
        command(analyze, jsonl([row]), "--no-syntax")


def test_a_liwc_file_stands_in_for_the_open_lexicon(tmp_path):
    file = tmp_path / "own.dic"
    text = "%\r\n1\tposemo (Positive)\r\n2\tFocusPast\r\n%\r\nzing*\t1\t2\r\nkind of\t2\r\n"
    file.write_text(text, encoding="utf-8-sig")
    features = Extractor(lexicon=read_liwc(file))("a good kind of zinger")
    assert features["categories"] == {"posemo", "past"}
    assert features["extraversion"] == {"posemo"}
    assert not read_liwc(file)("kind")
    file.write_text("%\n1 posemo\n%\nzing 7\n")
    with pytest.raises(SdsError, match=":4: there is no category 7"):
        read_liwc(file)


def test_a_model_is_learnt_from_one_speaker(command, jsonl, tmp_path):
    corpus, out = jsonl([dialogue("red blue", "red", "green")]), tmp_path / "model.json"
    command(train, corpus, "--speaker", "b", "--out", out)
    assert load_model(out)["unigram"] == 0.5
    with pytest.raises(SdsError, match="not an adaptation model"):
        EntrainmentModule(corpus)


def test_asking_for_syntax_without_spacy_says_how_to_get_it(command, jsonl, without_spacy):
    with pytest.raises(SdsError, match="pip install spacy"):
        command(analyze, jsonl([echoing(0)]), "--syntax")


def test_subtrees_have_structure_and_no_words():
    pytest.importorskip("en_core_web_sm")
    mill, boat = subtrees(
        ["I see the old mill", "We like a red boat"], load_parser("en_core_web_sm")
    )
    assert "det:DT amod:JJ NN" in mill & boat
