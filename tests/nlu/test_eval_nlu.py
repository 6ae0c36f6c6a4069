import gzip
import json
from datetime import datetime

import pytest
from typer.testing import CliRunner

from sds import SdsError
from sds.cli import app
from sds.evaluation.nlu import evaluate


def row(text, intent, town=None):
    slots = [{"slot": "town", "value": town}] if town else []
    return json.dumps({"text": text, "intent": intent, "slots": slots}) + "\n"


TRAIN = [
    row("what's the weather in Leeds", "weather", "Leeds"),
    row("will it rain in York [today]", "weather", "York"),
    row("is it cold outside", "weather"),
    row("wake me at six", "alarm"),
    row("set an alarm: # for the morning", "alarm"),
]
DEV = [
    row("is it going to rain in Leeds", "weather", "Leeds"),
    row("wake me up at seven", "alarm"),
    row("set my alarm clock", "alarm"),
    row("is it cold today", "alarm", "cold"),  # mislabelled on purpose
]


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "train.jsonl.gz").write_bytes(gzip.compress("".join(TRAIN).encode()))
    (tmp_path / "en.dev.jsonl").write_text("\r\n".join(DEV), encoding="utf-8-sig")
    (tmp_path / "oos_dev.jsonl").write_text(row("who wrote Hamlet", "oos") + row("wake me", "oos"))
    return tmp_path


def run(corpus, *options):
    result = CliRunner().invoke(
        app, ["eval", "nlu", str(corpus), "--nlu", "minilm:small", *options]
    )
    assert result.exit_code == 0, result.exception
    return result.stdout


def test_reports_every_measure(corpus):
    report = json.loads(run(corpus, "--json"))
    assert (report["accuracy"], report["out_of_scope_recall"]) == (0.75, 0.5)
    assert report["slot_f1"] == pytest.approx(2 / 3)
    assert report["confusions"] == [["alarm", "weather", 1]]
    assert report["training_cpu_s"] > 0


def test_prefers_ten_examples_an_intent_and_says_so(corpus):
    (corpus / "train_10.jsonl").write_text("".join(TRAIN[2:4]))
    assert "train_10: 2 examples of 2 intents" in run(corpus)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "train.jsonl",
            b'{"text": "a", "intent": "b"}\n{"text": ',
            r"train.jsonl:2: .*not a JSON object",
        ),
        ("train.jsonl", b'{"intent": "b"}', "text: Field required"),
        ("train.jsonl", b'{"text": "a", "label": "b"}', "no line has an `intent`"),
        ("train.jsonl", b"", "no line has an `intent`"),
        ("train.jsonl", b'{"text": "caf\xe9"}', "not UTF-8"),
        ("train.jsonl", row("a" * 10**5, "b").encode(), "at most 10000 characters"),
        ("train.jsonl.gz", b"plain", "cannot unpack"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_explained(corpus, name, content, message):
    (corpus / name).write_bytes(content)
    with pytest.raises(SdsError, match=message):
        evaluate(corpus, "minilm:small", None, "dev", "en", datetime.now())


def test_a_missing_corpus_or_split_is_explained(corpus):
    with pytest.raises(SdsError, match="no corpus here"):
        evaluate(corpus / "nowhere", "minilm", None, "dev", "en", datetime.now())
    with pytest.raises(SdsError, match="Did you mean 'train'"):
        evaluate(corpus, "minilm", "trian", "dev", "en", datetime.now())
