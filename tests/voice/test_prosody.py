import numpy as np

from sds.audio import MS


def test_a_sentence_broken_off_sounds_less_finished_than_a_whole_one(engines, say):
    speech = say("I would like a cappuccino with some brown sugar.")[: -160 * MS]
    hiss = np.random.default_rng(0).normal(0, 0.001, len(speech) + 440 * MS).astype(np.float32)

    def doubt(share):
        said = np.pad(speech[: int(share * len(speech))], (400 * MS, 40 * MS))
        return engines.prosody.doubt(said + hiss[: len(said)])

    assert doubt(1) + 0.2 < np.mean([doubt(share) for share in (0.3, 0.45, 0.6, 0.75)])
