import json
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from sds import SdsError
from sds_directness.answers.changes import load_changed
from sds_directness.answers.corpus import Example, read_examples
from sds_directness.answers.evaluation import Result, scores
from sds_directness.answers.lessons import lessons
from sds_directness.answers.pretrained import LABELS, LONGEST, read_weights, source, word_vectors
from sds_directness.answers.reader import reader_for
from sds_directness.answers.tokens import SEPARATOR, Tokeniser
from sds_directness.commands import train_answers
from sds_directness.language import folder

SHIPPED = folder("en") / "answers.safetensors"
PUBLIC = [Example("Do you like jazz?", "I listen to it every single day", "yes")]


def test_tokens_are_those_of_the_published_tokeniser():
    published, ours = Tokenizer.from_file(str(source() / "tokenizer.json")).compile(), Tokeniser()
    texts = [example.reply for example in lessons("en", PUBLIC, Random(0))[::3]]
    for text in [*texts, "Crème brûlée for 2, at 19:30 in Köln"]:
        assert ours.ids(text) == list(published.encode(text).ids[1:-1])


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.text(max_size=60), st.text(max_size=30), st.integers(1, 300))
def test_any_text_fits_the_network(question, reply, times):
    ids = Tokeniser().pair(question, f"[SEP] {reply}" * times)
    assert len(ids) <= LONGEST
    assert ids.count(SEPARATOR) == 2


def test_the_graph_that_talks_agrees_with_the_network_that_trains():
    torch = pytest.importorskip("torch")
    from sds_directness.answers.network import Network

    network = Network(load_changed(SHIPPED))
    for pair in [("Any milk?", "I'm vegan"), ("Is it far?", "Some would say so, " * 9)]:
        words = torch.tensor(word_vectors(Tokeniser().pair(*pair)))[None]
        mask = torch.ones(words.shape[:2], dtype=torch.bool)
        exact = network.upper(network.lower(words, mask), mask).softmax(-1)[0].tolist()
        assert list(reader_for("en").read(*pair).values()) == pytest.approx(exact, abs=0.1)


def test_training_moves_the_upper_layers_only(tmp_path):
    pytest.importorskip("torch")
    row = {"question": "Any milk?", "label": "no"}
    rows = (json.dumps(row | {"answer": f"I have {n}"}) for n in range(40))
    (tmp_path / "train.jsonl").write_text("\n".join(rows))
    train_answers(tmp_path / "train.jsonl", tmp_path / "model", epochs=1)
    before, after = read_weights(), load_changed(tmp_path / "model")
    moved = {name for name in before if not np.array_equal(before[name], after[name])}
    assert "deberta.encoder.layer.11.output.dense.weight" in moved
    assert not any(".layer.0." in name for name in moved)


def test_the_shipped_weights_are_under_25_mb():
    assert sum(path.stat().st_size for path in folder("en").glob("*.safetensors")) < 25 * 10**6


def test_lessons_are_seeded_and_teach_every_label():
    drawn = lessons("en", PUBLIC, Random(1))
    assert drawn == lessons("en", PUBLIC, Random(1))
    assert {example.label for example in drawn} == set(LABELS)


def test_votes_soften_the_target(tmp_path):
    row = {"question": "q", "answer": "a", "label": "Yes", "judgements": ["probably_yes", "unsure"]}
    (tmp_path / "rows").write_text(f"\N{BYTE ORDER MARK}{json.dumps(row)}\n\n")
    assert read_examples(tmp_path / "rows")[0].target == [0.75, 0, 0, 0.25, 0]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"question": "q"}', ":1: this is not a question with an answer"),
        ('{"question": "q", "answer": "a", "label": "yess"}', "Did you mean 'yes'"),
        ('{"question": "q", "answer": "a"}', "no row has a label"),
    ],
)
def test_a_bad_corpus_is_explained(tmp_path, line, complaint):
    (tmp_path / "rows").write_text(line)
    with pytest.raises(SdsError, match=complaint):
        read_examples(tmp_path / "rows")


@pytest.mark.parametrize("name", ["exchange.safetensors", "words.yml", "missing"])
def test_a_file_that_is_no_such_model_is_refused(name):
    with pytest.raises(SdsError, match="sds train answers"):
        reader_for("en", str(folder("en") / name))


def test_no_answer_is_scored_as_wrong():
    results = [Result("yes", "yes", 1), Result("yes", None, 1), Result("no", "yes", 0.5)]
    found = scores([*results, Result("no", "no", 0.9)])
    assert (found["accuracy"], found["acted on"], found["right when acted on"]) == (0.5, 0.5, 1)
    assert found["macro F1"] == pytest.approx((1 / 2 + 2 / 3) / 2)
