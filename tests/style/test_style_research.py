"""Training and evaluation, on a small corpus whose rule is known."""

import csv
import json
import random

import pytest

import sds
from sds import SdsError
from sds_style.classifier import classify
from sds_style.commands import eval_style, train_style
from sds_style.features import Lexicon, Said
from sds_style.model import Model
from sds_style.research.corpus import Scale
from sds_style.research.experiments import Experiment
from sds_style.research.grids import GRIDS, Search, Setting, runs
from sds_style.research.lexicon import collect
from sds_style.research.reader import read_corpus

# Unlike real talk, here a word decides the user's style, and the system does the opposite.
WORDS = ["apple", "train", "violin"]


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    pick, rows = random.Random(0), []
    for dialogue in range(30):
        score = pick.randint(1, 3)
        for speaker, act, level in [("user", "Declare", score), ("system", "Advise", 4 - score)]:
            said = {"speaker": speaker, "act": act, "text": f"the {WORDS[level - 1]}"}
            scores = {"elaborateness": level, "indirectness": level}
            rows.append(
                {"dialogue": dialogue, "language": ["en", "es"][dialogue % 2]} | said | scores
            )
    path = tmp_path_factory.mktemp("corpus") / "toy.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    return path


def table(path):
    with path.open(encoding="utf-8-sig") as file:
        return {tuple(row[:2]): row[2:] for row in csv.reader(file)}


def test_the_grids_are_the_papers_and_a_full_search_scores_every_point():
    assert [len(GRIDS[part]) for part in GRIDS] == [8 * 11 * 6 * 4, 3 * 5 * 4 * 4]
    for part, grid in GRIDS.items():
        full = runs(part, Search.FULL, 1, 0)
        assert {s._replace(epochs=n) for s, stops in full.items() for n in stops} == set(grid)
        assert runs(part, Search.QUICK, 3, 0) != runs(part, Search.QUICK, 3, 1)


def test_evaluation_reports_scores_baselines_languages_and_plots(corpus, tmp_path):
    eval_style([corpus], ["DA", "U"], ["S+L", "S+CS+L"], Search.NONE, folds=3, report=tmp_path)
    classifier, selector = table(tmp_path / "classifier.csv"), table(tmp_path / "selector.csv")
    assert classifier["U", "UAR"] == ["1.000"] * 3
    assert float(classifier["DA", "UAR"][0]) < 0.6
    assert selector["S+CS+L", "UAR"][:2] == ["1.000"] * 2
    assert selector["Mimic U5", "UAR"][0] == selector["Mimic UMd", "UAR"][0] == "0.333"
    assert float(selector["Majority", "UAR"][0]) <= 0.334
    assert table(tmp_path / "selector-by-language.csv")["es", "ACC"][0] == "1.000"
    assert (tmp_path / "selector-confusion.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "setting",
    [
        Setting(12, 100, "adadelta", "sigmoid", "CC"),
        Setting(12, 100, "adagrad", "sigmoid", "MSE"),
        Setting(12, 100, "nadam", "softmax", "MSE"),
        Setting(12, 100, "rmsprop", "softmax", "CC"),
        Setting(12, 100, "sgd", "softmax", "CC"),
    ],
)
def test_every_optimiser_learns(corpus, setting):
    acts = read_corpus([corpus])
    experiment = Experiment("classifier", acts, collect(acts), 3, 0)
    [outcome] = experiment.search([("UB", Scale("indirectness", 3))], {setting: [100]}, lambda: 0)
    assert outcome.uar == 1


def test_no_network_sees_the_dialogue_that_it_is_tested_on(tmp_path):
    """Each dialogue has a word of its own and a random score: only a leak could predict it."""
    pick = random.Random(0)
    lines = [f"{n},user,Declare,w{n},{pick.randint(1, 3)},1\n" * 4 for n in range(45)]
    path = tmp_path / "a.csv"
    path.write_text("dialogue,speaker,act,text,elaborateness,indirectness\n" + "".join(lines))
    acts = read_corpus([path])
    lexicon = Lexicon(unigrams=[f"w{n}" for n in range(45)])
    setting = Setting(24, 150, "adam", "softmax", "CC")
    cells = [("U", Scale("elaborateness", 3))]
    [outcome] = Experiment("classifier", acts, lexicon, 5, 0).search(cells, {setting: [150]}, list)
    assert outcome.uar < 0.55


def test_a_seed_reproduces_a_model_and_the_agent_uses_it(corpus, tmp_path):
    paths = [tmp_path / name for name in ("first", "again", "other")]
    for path, seed in zip(paths, (1, 1, 2), strict=True):
        train_style([corpus], path, ["U"], ["S+H"], Search.NONE, folds=2, seed=seed)
    assert paths[0].read_bytes() == paths[1].read_bytes() != paths[2].read_bytes()
    record = sds.Conversation(sds.Agent("coffee", modules=[f"style:{paths[0]}"])).say("the violin")
    assert (record.user.style.elaborateness, record.system.style.elaborateness) == (3, 1)


def test_word_vectors_travel_inside_the_model(corpus, tmp_path):
    vectors = tmp_path / "toy.vec"
    vectors.write_text("4 3\nApple 1 0 0\ntrain 0 1 0\nviolin 0 0 1\nunused 1 1 1\n")
    train_style([corpus], tmp_path / "m", ["WE"], search=Search.NONE, folds=2, vectors=vectors)
    vectors.write_text("not vectors")
    found = classify(Model.load(tmp_path / "m"), [Said(word, "Declare", "en") for word in WORDS])
    assert [style.indirectness for style in found] == [1, 2, 3]
    with pytest.raises(SdsError, match="cannot read the word vectors"):
        train_style([corpus], tmp_path / "m", vectors=vectors)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"classifier": ["WE+CS"]}, "unknown feature set 'CS'"),
        ({"folds": 31}, "can use only 30"),
        ({"classifier": ["G"], "tagger": "no_such_pipeline"}, "cannot load this tagger"),
    ],
)
def test_an_impossible_request_is_explained(corpus, options, message):
    with pytest.raises(SdsError, match=message):
        eval_style([corpus], report=None, **options)
