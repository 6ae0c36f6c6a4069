import sys

import numpy as np

from sds import SdsError
from sds.audio import MS
from sds.voice import prosody


def test_a_sentence_broken_off_sounds_less_finished_than_a_whole_one(engines, say):
    speech = say("I would like a cappuccino with some brown sugar.")[: -160 * MS]
    hiss = np.random.default_rng(0).normal(0, 0.001, len(speech) + 440 * MS).astype(np.float32)

    def doubt(share):
        said = np.pad(speech[: int(share * len(speech))], (400 * MS, 40 * MS))
        return engines.prosody.doubt(said + hiss[: len(said)])

    assert doubt(1) + 0.2 < np.mean([doubt(share) for share in (0.3, 0.45, 0.6, 0.75)])


def test_without_the_model_it_says_so_and_goes_on(tmp_path, monkeypatch, caplog):
    def offline(repository, file):
        raise SdsError(f"cannot download {file}")

    monkeypatch.setenv("SDS_CACHE", str(tmp_path))
    monkeypatch.setattr(prosody, "download", offline)
    monkeypatch.setattr(sys, "executable", "false")  # in place of a pip that finds nothing
    assert prosody.smart_turn() is None
    assert "cannot download" in caplog.text and "the words alone" in caplog.text
