"""Reading a rated corpus, and the statistics of `sds analyze corpus`."""

import json
from math import isnan

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook
from sklearn import metrics

from sds import SdsError
from sds_style.commands import analyze_corpus
from sds_style.research.analysis import analyse
from sds_style.research.corpus import Scale, exchanges
from sds_style.research.reader import read_corpus
from sds_style.research.statistics import icc, measures
from sds_style.words import words

HEADER = "dialogue,speaker,act,text,elaborateness,indirectness\n"
RATED = [
    ["Dialogue", "Language", "Speaker", "Act", "Text"]
    + [f"{name} {rater}" for name in ("Elaborateness", "Indirectness") for rater in "abc"],
    [7, "de", "User", "Simple Greet", "Grüß dich", 1, 2, 5, 1, 1, 2],
    [None, None, "User", "Declare", "Mir ist kalt", 4, 5, 5, 3, None, 4],
    [None, None, "System", "Advise", "Zieh dich an", 2, 2, 1, 1, 1, 1],
]


def write(path, text):
    path.write_text(text, encoding="utf-8")
    return path


@pytest.fixture
def table(tmp_path):
    lines = [";".join("" if cell is None else str(cell) for cell in row) for row in RATED]
    return write(tmp_path / "rated.csv", "\n".join(lines))


def test_scores_are_reduced_by_their_median(table):
    corpus = read_corpus([table])
    assert {(act.dialogue, act.language) for act in corpus} == {("7", "de")}
    assert [act.label(Scale("elaborateness", 5)) for act in corpus] == [2, 5, 2]
    assert [act.label(Scale("elaborateness", 3)) for act in corpus] == [2, 3, 2]
    assert [act.label(Scale("indirectness", 5)) for act in corpus] == [1, 4, 1]
    assert [act.label(Scale("indirectness", 2)) for act in corpus] == [1, 2, 1]
    [exchange] = exchanges(corpus)
    assert (len(exchange.user), len(exchange.system)) == (2, 1)


def test_a_workbook_and_json_lines_read_as_the_csv_does(table, tmp_path):
    book = Workbook()
    for row in [["Ratings, week 1"], [], *RATED]:
        book.active.append(row)
    book.save(tmp_path / "rated.xlsx")
    keys = ["dialogue", "language", "speaker", "act", "text"]
    objects = [
        dict(zip(keys, [7, "de", *row[2:5]], strict=True))
        | {"elaborateness": dict(zip("abc", row[5:8], strict=True))}
        | {"indirectness": dict(zip("abc", row[8:], strict=True))}
        for row in RATED[1:]
    ]
    lines = write(tmp_path / "rated.jsonl", "\n".join(map(json.dumps, objects)))
    assert read_corpus([tmp_path / "rated.xlsx"]) == read_corpus([lines]) == read_corpus([table])


def test_each_rater_may_have_a_file(tmp_path):
    for rater, score in {"ann": 1, "bo": 4, "cy": 2}.items():
        write(tmp_path / f"{rater}.csv", f"{HEADER}1,user,Declare,Cold,{score},1")
    [act] = read_corpus([tmp_path])
    assert act.ratings["elaborateness"] == {"ann": 1, "bo": 4, "cy": 2}
    write(tmp_path / "di.csv", f"{HEADER}1,user,Declare,Warm,1,1")
    with pytest.raises(SdsError, match="a different dialogue"):
        read_corpus([tmp_path])


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", HEADER + "1,user,Declare,Hi,6,1", "a.csv:2: 'elaborateness' cannot be '6'"),
        ("a.csv", HEADER + "1,user,Declare,Hi,2.5,1", "cannot be '2.5'"),
        ("a.csv", HEADER + "1,user,Declair,Hi,1,1", "Did you mean 'Declare'"),
        ("a.csv", HEADER + "1,nurse,Declare,Hi,1,1", "unknown speaker"),
        ("a.csv", HEADER + "1,user,Declare,Hi,1,", "nobody has rated the indirectness"),
        ("a.csv", HEADER + ",user,Declare,Hi,1,1", "'dialogue' is empty"),
        ("a.csv", f"version,{HEADER}2,1,user,Declare,Hi,1,1", "format 2"),
        ("a.csv", HEADER, "no dialogue acts"),
        ("a.csv", "dialogue,text\n1,Hi", "no 'speaker'"),
        ("a.jsonl", "\n[1]", "a.jsonl:2: this is not a JSON object"),
        ("a.xlsx", "text", "cannot read the workbook"),
        ("a.doc", "text", "Save it as"),
    ],
)
def test_a_mistake_is_named(tmp_path, name, text, message):
    with pytest.raises(SdsError, match=message):
        read_corpus([write(tmp_path / name, text)])


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 5), st.integers(1, 5)), min_size=4, max_size=30))
@pytest.mark.filterwarnings("ignore:y_pred contains")
def test_measures_agree_with_scikit_learn(pairs):
    truth, said = zip(*pairs, strict=True)
    assume(len(set(truth)) > 1)
    found = measures(truth, said)
    assert found["UAR"] == pytest.approx(metrics.balanced_accuracy_score(truth, said))
    assert found["ACC"] == pytest.approx(metrics.accuracy_score(truth, said))
    assert found["F1"] == pytest.approx(metrics.f1_score(truth, said, average="macro"))
    assert found["κ"] == pytest.approx(metrics.cohen_kappa_score(truth, said))


def test_icc_matches_the_worked_example_of_shrout_and_fleiss():
    ratings = [[9, 2, 5, 8], [6, 1, 3, 2], [8, 4, 6, 8], [7, 1, 2, 6], [10, 5, 6, 9], [6, 2, 4, 7]]
    assert icc(ratings) == pytest.approx(0.62, abs=0.001)
    assert isnan(icc([[1, 1], [1, 1]]))


def test_the_tables_tell_the_last_user_act_from_the_first_system_act(tmp_path):
    dialogues = [
        f"{n},user,Declare,a,3,1\n{n},user,Declare,b,{n},1\n"
        f"{n},system,Advise,c,{6 - n},1\n" + f"{n},system,Advise,d,{n},1\n" * 2
        for n in range(1, 6)
    ]
    corpus = read_corpus([write(tmp_path / "a.csv", HEADER + "".join(dialogues))])
    tables = {table.name: table.rows for table in analyse(corpus)}
    assert tables["languages"][-1] == ["Overall", 5, 25, "5.00"]
    assert tables["classes"][0] == ["Elaborateness", "en", 4, 4, 9, 4, 4]
    assert [row[:2] for row in tables["correlation"][:2]] == [
        ["U5/S1", "-1.000*"],
        ["U5/SMd", "1.000*"],
    ]
    assert tables["correlation"][0][-1] == "n/a"


def test_agreement_is_reported_for_each_pair_of_raters(table):
    [rows] = [found.rows for found in analyse(read_corpus([table])) if found.name == "agreement"]
    assert [row[1] for row in rows[:4]] == ["a/b", "a/c", "b/c", "Average"]
    assert rows[0][3] == pytest.approx(metrics.cohen_kappa_score([1, 4, 2], [2, 5, 2]))
    assert rows[3][5] == pytest.approx(icc([[1, 2, 5], [4, 5, 5], [2, 2, 1]]))


def test_a_name_in_the_corpus_stays_text(tmp_path, capsys):
    corpus = write(tmp_path / "a.csv", f"language,{HEADER}=[/b],1,user,Declare,Hi,1,1")
    analyze_corpus([corpus], report=tmp_path / "out")
    assert "=[/b]" in capsys.readouterr().out
    assert "\n'=[/b]," in (tmp_path / "out/languages.csv").read_text(encoding="utf-8")


def test_length_does_not_give_indirectness_away_in_the_bundled_corpus():
    corpus = read_corpus(language="en")
    assert len(corpus) >= 3000
    lengths = np.array([len(words(act.text, "en")) for act in corpus if act.speaker == "user"])
    scale = Scale("indirectness", 2)
    hints = np.array([act.label(scale) == 2 for act in corpus if act.speaker == "user"])
    assert (hints & (lengths <= 7)).sum() > 150
    assert (~hints & (lengths >= 15)).sum() > 150
