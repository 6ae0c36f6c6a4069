import json

import pytest
import soundfile

from sds import SdsError
from sds.audio import RATE
from sds.evaluation.asr import evaluate, spoken_words


def test_reports_the_word_error_rate_of_one_language(tmp_path, coffee, say):
    soundfile.write(tmp_path / "order.wav", say("I want a twelve ounce coffee."), RATE)
    rows = [
        {"file": "order.wav", "text": "I WANT a 12 ounce coffee", "lang": "en-GB"},
        {"file": "order.wav", "text": "I want a twelve ounce tea"},
        {"file": "missing.wav", "text": "Guten Tag", "lang": "de"},
    ]
    (tmp_path / "manifest.jsonl").write_text("\ufeff" + "\r\n\r\n".join(map(json.dumps, rows)))
    report = evaluate(tmp_path, "whisper", coffee)
    assert (report.clips, report.words, report.exact) == (2, 12, 0.5)
    assert report.word_error_rate == pytest.approx(1 / 12)
    assert "8.3%" in str(report)


@pytest.mark.parametrize(
    ("manifest", "complaint"),
    [
        ('{"file": "a.wav"}', "manifest.jsonl:1"),
        ("file,text", "manifest.jsonl:1"),
        ("", "no clip has words"),
        ('{"file": "a.wav", "text": "hello"}', "no such file"),
    ],
)
def test_a_bad_manifest_is_named(tmp_path, coffee, manifest, complaint):
    (tmp_path / "manifest.jsonl").write_text(manifest)
    with pytest.raises(SdsError, match=complaint):
        evaluate(tmp_path, "whisper", coffee)


def test_spelling_conventions_are_not_errors():
    assert spoken_words("It\u2019s 21, OK?", "en") == spoken_words("it's twenty-one OK", "en")
