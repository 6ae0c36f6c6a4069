import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from sds.language import get_language
from sds.nlu import discriminant, example_vectors, fitting
from sds.nlu.discriminant import Discriminant
from sds.nlu.encoder import Encoder
from sds.nlu.encoder_settings import settings_of
from sds.nlu.fitting import afresh
from sds.nlu.lessons import lessons
from sds.nlu.minilm import MiniLM
from sds.nlu.networks import Converted, network_for

ENGLISH = settings_of(get_language("en"))
TAXI = ["call me a taxi", "I need a cab", "book a taxi home", "get me a ride", "send a car for me"]
RAMBLE = (
    "well my sister rang yesterday about her dog which has been poorly for weeks and the vet "
    "in the village says there is nothing much to be done about it which is such a shame"
)


def best(engine, text):
    (found,) = engine.interpret([text])
    return found.ranking[0][0] if found.fits else None


def test_one_intent_with_five_examples(domain_of):
    engine = MiniLM(domain_of({"taxi": TAXI}))
    assert best(engine, "could you order a minicab to the station") == "taxi"
    for stray in ("what is the capital of Peru", "play some jazz", "how do I boil an egg"):
        assert best(engine, stray) is None


def test_case_and_punctuation_make_no_difference(library):
    heard, typed = (
        MiniLM(library).interpret([text])
        for text in ("i'd like it longer please", "I\u2019d like it longer, please!")
    )
    assert heard == typed


def test_finds_the_request_in_a_ramble(library):
    engine = MiniLM(library)
    assert best(engine, f"{RAMBLE} anyway what time do you close on sunday") == "faq/hours"
    assert best(engine, f"what time do you close on sunday because {RAMBLE * 6}") == "faq/hours"
    assert best(engine, RAMBLE) is None


def test_a_known_name_does_not_bring_a_turn_into_scope(library):
    assert best(MiniLM(library), "what's the weather like in Croydon") is None


def test_is_less_sure_between_two_intents(library):
    clear, torn = MiniLM(library).interpret(["renew my loan", "is there a fee to extend it"])
    assert clear.ranking[0][1] > 0.95 > torn.ranking[0][1]


def test_a_domain_takes_over_a_sentence_of_the_base(domain_of):
    domain = domain_of({"leave": ["Goodbye!", "bye"], "taxi": TAXI})
    assert best(MiniLM(domain), "goodbye") == "leave"


def test_a_follow_up_does_not(domain_of):
    domain = domain_of({"more": ["go on"], "taxi": TAXI}, "tasks: {more: {after: taxi}}")
    assert "go on" in [example.text for example in lessons(domain)["tell_more"]]


def test_variants_keep_their_marks_in_place(library):
    taught = lessons(library)["transfer"]
    assert len(taught) > 3 * len(library.intents["transfer"])
    for example in taught:
        for mark in example.annotations:
            assert example.text[mark.start : mark.end] == mark.value


@pytest.fixture
def encoded(monkeypatch):
    """The texts that each encoder has been given."""
    seen, encode = {"quick": [], "fine": []}, Encoder.of_spelt

    def watched(encoder, texts):
        seen["quick" if encoder.name == ENGLISH.quick.model else "fine"] += texts
        return encode(encoder, texts)

    monkeypatch.setattr(Encoder, "of_spelt", watched)
    return seen


def test_an_edit_is_learnt_and_only_the_new_example_is_encoded(domain_of, encoded):
    with afresh():
        before = MiniLM(domain_of({"taxi": TAXI}), "small")
        encoded["quick"].clear()
        after = MiniLM(domain_of({"taxi": [*TAXI, "the pumpkin coach"]}), "small")
    assert encoded["quick"] == ["the pumpkin coach"]
    assert best(before, "a pumpkin coach") is None
    assert best(after, "a pumpkin coach") == "taxi"


def test_mpnet_reads_only_what_is_in_doubt(library, encoded):
    engine = MiniLM(library)
    encoded["fine"].clear()
    engine.interpret(["please renew my loan", "is there a fee to extend it"] * 2)
    assert encoded["fine"] == ["is there a fee to extend it"]


def test_only_the_models_used_last_are_kept(monkeypatch):
    monkeypatch.setattr(fitting, "MOST_KEPT", 2)
    with afresh():
        used, unused = (fitting.fitted("kind", name, lambda _: None) for name in "ab")
        for age, folder in enumerate((used, unused)):
            os.utime(folder, (age, age))
        fitting.fitted("kind", "a", lambda _: None)
        new = fitting.fitted("kind", "c", lambda _: None)
        assert {path for path in new.parent.iterdir() if path.is_dir()} == {used, new}


@pytest.mark.parametrize("kept", [0, 0.5])
def test_a_damaged_cache_is_made_again(domain_of, kept):
    domain = domain_of({"taxi": TAXI})
    with afresh() as trial:
        before = MiniLM(domain, "small").interpret(["I need a taxi"])
        for path in (trial.folder / example_vectors.STORE, *trial.folder.glob("*/*/*.np?")):
            whole = path.read_bytes()
            path.write_bytes(whole[: int(kept * len(whole))].ljust(len(whole), b"?"))
        assert MiniLM(domain, "small").interpret(["I need a taxi"]) == before


def test_a_damaged_vector_is_encoded_again():
    encoder = Encoder(ENGLISH.quick, get_language("en"))
    with afresh() as trial:
        right = example_vectors.example_vectors(encoder, TAXI)
        with closing(sqlite3.connect(trial.folder / example_vectors.STORE)) as store, store:
            store.execute("UPDATE vectors SET vector = substr(vector, 1, 301)")
        assert (example_vectors.example_vectors(encoder, TAXI) == right).all()


def test_a_very_large_domain_is_merged_and_shows_progress(library, monkeypatch, caplog):
    monkeypatch.setattr(discriminant, "MOST_LANDMARKS", 100)
    monkeypatch.setattr(example_vectors, "PROGRESS_S", 0)
    with afresh() as trial, caplog.at_level("INFO"):
        engine = MiniLM(library, "small")
        (model,) = trial.folder.glob("*/*/landmarks.npy")
        assert len(Discriminant.load(model.parent).landmarks) <= 100
    assert best(engine, "can I extend the loan") == "renew"
    assert "Learning from examples" in caplog.text


def test_a_warm_start_imports_nothing_that_only_fitting_needs(library):
    MiniLM(library)
    code = (
        "import sys, sds.domain, sds.nlu.minilm as m; m.MiniLM(sds.domain.load_domain(sys.argv[1]))"
        "; print(*{'sklearn', 'scipy', 'onnx', 'torch', 'huggingface_hub'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code, library.folder]).strip() == b""


def test_a_vector_does_not_depend_on_its_neighbours():
    texts = ["no", RAMBLE, "which platform is it", RAMBLE * 9, "yes please"]
    alone = np.concatenate([network_for(ENGLISH.fine)([text]) for text in texts])
    rounding = 0.006  # each of the two is within 0.003 of the true vector
    assert (Converted(ENGLISH.fine.model, ENGLISH.fine.layers)(texts) * alone).sum(
        axis=1
    ) == pytest.approx(1, abs=rounding)


def test_mpnet_in_8_bits_agrees_with_the_published_weights():
    vectors = network_for(ENGLISH.fine)(
        ["the dog bit the man", "a man was bitten by a dog", "the man bit the dog", "tea at four"]
    )
    in_32_bits = [1, 0.753, 0.944, 0.199]
    assert vectors @ vectors[0] == pytest.approx(in_32_bits, abs=0.02)
