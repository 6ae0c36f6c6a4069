"""Studies, from the study file to the analysis."""

import csv
import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from math import isnan

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

import sds
from sds import SdsError, Style
from sds_style.research.reader import read_corpus
from sds_style.study import Study, commands
from sds_style.study.design import Design
from sds_style.study.effects import effect, holm, mean
from sds_style.words import language_file

CHATTY = "I have been out in the rain since seven this morning, so I'd love a large latte, please."


@pytest.fixture
def path(tmp_path):
    commands.new(tmp_path / "pilot.yml")
    return tmp_path / "pilot.yml"


@pytest.fixture
def take_part(path, monkeypatch, capsys):
    def run(*lines):
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(lines) + "\n"))
        commands.run(path)
        return capsys.readouterr().out

    return run


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def rows(path):
    with path.open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def test_assignment_is_balanced_at_every_point_and_follows_the_seed(path):
    design = Study(path).design
    orders = [
        [design.model_copy(update={"seed": seed}).condition_of(n) for n in range(1, 41)]
        for seed in (1, 1, 2)
    ]
    assert orders[0] == orders[1] != orders[2]
    for size in range(4, 41):
        counts = Counter(orders[0][:size]).values()
        assert len(counts) == 4 and max(counts) - min(counts) <= 1


def test_people_who_enrol_at_once_get_different_numbers(path):
    with ThreadPoolExecutor(8) as pool:
        people = list(pool.map(lambda _: Study(path).enrol("keyboard"), range(16)))
    assert sorted(person.number for person in people) == list(range(1, 17))


@pytest.mark.parametrize("reply", ["no", "", "yes but not today"])
def test_nothing_is_kept_without_consent(path, take_part, reply):
    assert "nothing has been kept" in take_part(reply, "A latte.")
    assert list(path.parent.iterdir()) == [path]


def test_a_participant_consents_talks_and_answers(path, take_part):
    shown = take_part("Yes", "Small latte.", "Yes.", "Goodbye.", "9", "4", "", "3")
    study = Study(path)
    [person] = study.participants()
    assert person.answers == {"satisfaction": 4, "amount": 3}
    assert person.consent == study.design.consent
    assert [turn.heard for turn in study.turns(1)] == ["", "Small latte.", "Yes.", "Goodbye."]
    assert person.condition not in shown


def test_by_voice_the_same_session_is_handed_to_the_microphone(path, monkeypatch):
    def talk(agent, until):
        conversation = sds.Conversation(agent)
        for turn in ["small latte", "goodbye"]:
            assert not until()
            conversation.say(sds.Transcript(turn, confidence=0.95))
        assert until()

    monkeypatch.setitem(vars(sds), "talk", talk)
    monkeypatch.setattr("sys.stdin", io.StringIO("yes\n5\n5\n3\n"))
    commands.run(path, voice=True)
    [person] = Study(path).participants()
    assert (person.mode, len(person.answers), len(Study(path).turns(1))) == ("voice", 3, 3)


def test_a_missing_microphone_uses_up_no_place(path, monkeypatch):
    def talk(agent, until):
        raise SdsError("there is no microphone")

    monkeypatch.setitem(vars(sds), "talk", talk)
    monkeypatch.setattr("sys.stdin", io.StringIO("yes\n"))
    with pytest.raises(SdsError, match="no microphone"):
        commands.run(path, voice=True)
    assert Study(path).enrol("keyboard").number == 1


def test_the_talk_ends_after_its_turns_and_a_session_can_be_taken_up_again(path):
    edit(path, "turns: 30", "turns: 2")
    study = Study(path)
    number = study.enrol("keyboard").number
    first = study.session(number)
    state = first.agent.respond(first.agent.open().state, "Small latte.").state
    first.agent.rehearse(state, "No.")
    second = Study(path).session(number)
    assert not second.over()
    second.agent.respond(state, "Yes.")
    assert second.over()


def test_each_condition_chooses_its_own_way(path):
    study, heard = Study(path), {}
    for _ in range(4):
        person = study.enrol("keyboard")
        talk = sds.Conversation(study.session(person.number).agent)
        records = [talk.say(turn) for turn in [CHATTY, "Yes."] * 3]
        assert all(record.user.style and record.system.why for record in records)
        heard[person.condition] = [record.system.style for record in records]
    assert set(heard["fixed"]) == {Style(2, 1)}
    assert [style.elaborateness for style in heard["adaptive"]] == [3] * 6
    assert [style.elaborateness for style in heard["mimic"]] == [3, 1] * 3
    assert len(set(heard["random"])) > 2


def test_withdrawal_deletes_everything_and_frees_no_number(path, take_part):
    take_part("yes", "Small latte.", "Goodbye.", "1", "1", "1")
    commands.withdraw(path, 1)
    study = Study(path)
    assert not [file for file in study.folder.rglob("*") if file.is_file()]
    assert study.enrol("voice").number == 2
    with pytest.raises(SdsError, match="no participant 7"):
        commands.withdraw(path, 7)


def test_an_answer_has_to_fit_its_question(path):
    study = Study(path)
    study.enrol("keyboard")
    for answers, message in [({"clarity": 6}, "from 1 to 5"), ({"clarty": 1}, "'clarity'")]:
        with pytest.raises(SdsError, match=message):
            study.answer(1, answers)


def test_conditions_cannot_change_under_way(path):
    for _ in range(4):
        Study(path).enrol("keyboard")
    edit(path, "elaborateness: 2", "elaborateness: 3")
    with pytest.raises(SdsError, match="have changed"):
        Study(path).enrol("keyboard")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("style: mimic", "style: mimick", r"pilot.yml:\d+.*Did you mean 'mimic'"),
        (", indirectness: 1", "", "needs its levels"),
        ("style: random", "style: random, indirectness: 2", "only a fixed style"),
        ("seed: 1", "", "'seed' is missing"),
        ("domain: coffee", "domain: cofee", "coffee"),
        ("style: mimic", "style: mimic, modules: [nothing]", "unknown choice 'nothing'"),
    ],
)
def test_a_mistake_in_the_file_is_named_before_anyone_consents(path, take_part, old, new, message):
    edit(path, old, new)
    with pytest.raises(SdsError, match=message):
        take_part("yes")
    assert list(path.parent.iterdir()) == [path]


def test_the_export_is_a_corpus_once_it_is_rated(path, take_part):
    take_part("yes", "Hello. A small latte.", "=1+1", "Goodbye.")
    out = path.with_name("ann.csv")
    commands.export(path, out)
    assert "'=1+1" in [row["text"] for row in rows(out)]
    out.write_text(out.read_text("utf-8").replace(",,,1\n", ",2,1,1\n"), "utf-8")
    acts = [(act.speaker, act.text) for act in read_corpus([out])]
    assert acts[0][0] == "system"
    assert acts[1:3] == [("user", "Hello."), ("user", "A small latte.")]
    with pytest.raises(SdsError, match="already exists"):
        commands.export(path, out)


def test_the_analysis_finds_a_planted_effect_and_leaves_out_the_unfinished(path, capsys):
    study = Study(path)
    with pytest.raises(SdsError, match="nobody has finished"):
        commands.analyze_study(path)
    for number in range(1, 25):
        liked = study.enrol("keyboard").condition == "adaptive"
        study.answer(number, {"satisfaction": 1 + (number - 1) // 4 % 2 + 3 * liked})
    left = study.enrol("keyboard")
    commands.analyze_study(path)
    assert f"1 in {left.condition}" in capsys.readouterr().out
    report = path.with_name("pilot-report")
    found = {
        r["Condition"]: r for r in rows(report / "effects.csv") if r["Outcome"] == "satisfaction"
    }
    assert 2 < float(found["adaptive"]["Low"]) < float(found["adaptive"]["Difference"]) == 3
    assert float(found["mimic"]["Low"]) < 0 < float(found["mimic"]["High"])
    assert len(rows(report / "participants.csv")) == 25
    assert (report / "means.png").read_bytes().startswith(b"\x89PNG")


varied = st.lists(st.integers(1, 7), min_size=2, max_size=12).filter(lambda x: len(set(x)) > 1)


@settings(max_examples=30, derandomize=True, deadline=None)
@given(varied, varied)
def test_intervals_agree_with_scipy(group, reference):
    welch, found = stats.ttest_ind(group, reference, equal_var=False), effect(group, reference)
    assert found.difference[1:] == pytest.approx(welch.confidence_interval())
    assert found.p == pytest.approx(welch.pvalue)
    assert mean(group)[1:] == pytest.approx(stats.ttest_1samp(group, 0).confidence_interval())


def test_effect_sizes_corrections_and_too_little_data():
    assert effect([2, 3, 4], [1, 2, 3]).hedges_g.value == pytest.approx(0.8)
    assert holm([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])
    assert effect([5], [1, 2]).difference.value == 3.5
    assert isnan(effect([5, 5], [1, 1]).p) and isnan(effect([], [1, 2]).difference.value)


@pytest.mark.parametrize("language", ["de", "es", "pl", "tr"])
def test_a_new_study_speaks_its_language(language):
    design = sds.read_yaml(language_file(language, "study.yml")).parse(Design)
    assert design.language == language
    assert not any("agree" in question.high for question in design.questionnaire.values())
