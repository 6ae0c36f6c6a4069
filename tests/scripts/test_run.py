from datetime import datetime
from xml.etree import ElementTree

import pytest
import soundfile
from typer.testing import CliRunner

from sds import Transcript
from sds.authoring.folders import new_domain
from sds.cli import app
from sds.errors import SdsError
from sds.scripts import ScriptFile, Stage, Turn, find_scripts, read_script, write_script
from sds.scripts.report import judge
from sds.writing import write_text


@pytest.fixture
def script(tmp_path):
    def write(text, name="script.yml"):
        write_text(tmp_path / name, text)
        return tmp_path / name

    return write


def test_a_failure_is_explained_and_the_other_scripts_go_on(script, tmp_path):
    bad = script(
        "domain: coffee\nturns:\n- hello\n- user: a small latte\n  slots:\n    size: large"
    )
    script("domain: coffee\nturns: [hello]", "z.yml")
    script('domain: coffee\nturns: [{user: hello, "\\e": x}]', "typo.yml")
    report = tmp_path / "out" / "report.xml"
    result = CliRunner().invoke(app, ["run", str(tmp_path), "--junit", str(report)])
    assert result.exit_code == 1
    assert (
        f"{bad}:6: turn 2: slots.size: expected large, but got small\n"
        "  user:   a small latte\n  system: So, "
    ) in result.stdout
    assert result.stdout.endswith("1 passed, 2 failed\n")
    cases = ElementTree.parse(report).iter("testcase")
    outcomes = {case.get("name"): [child.tag for child in case] for case in cases}
    assert outcomes == {"script": ["failure"], "typo": ["error"], "z": []}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("turns: [hello]", ":1: the script names no domain"),
        ("domain: coffee", ":1: 'turns' is missing"),
        ("turns: [hi]\ndomain: tea", ":2: there is no domain 'tea'"),
        ("domain: coffee\nnow: soon\nturns: [hi]", ":2: 'now' cannot be 'soon'. Write it like"),
        ("domain: coffee\nsettings: {colour: red}\nturns: [hi]", ":2: the domain has no setting"),
        ("domain: coffee\nturns:\n- says: hello", ":3: a turn does exactly one thing"),
        ("domain: coffee\nturns:\n- {user: hi, confidence: 2}", ":3: 'confidence' has the wrong"),
        ("domain: coffee\nturns:\n- {user: hi, slots: {sise: null}}", "Did you mean 'size'?"),
        ("domain: coffee\nturns:\n- audio: lost.wav", "lost.wav: there is no such file"),
    ],
)
def test_a_script_that_cannot_be_played(script, text, message):
    verdict = judge(Stage(), script(text))
    assert verdict.outcome == "error"
    assert message in verdict.detail


def test_having_nothing_to_run_is_not_a_pass(tmp_path):
    for name in (tmp_path, "cofee"):
        with pytest.raises(SdsError, match="no script"):
            find_scripts([name])


def test_options_win_over_the_script(script, tmp_path):
    new_domain(tmp_path)
    text = "now: 2030-01-01T09:00\nsettings: {shop: Spokes}\nturns: [rent a tandem tomorrow]"
    played = read_script(script(text, "scripts/a.yml"))
    for stage, shop, date in (
        (Stage(), "Spokes", "2030-01-02"),
        (Stage(now=datetime(2031, 5, 5), settings={"shop": "Bells"}), "Bells", "2031-05-06"),
    ):
        opening, turn = stage.play(played)
        assert shop in opening.record.system.text
        assert turn.record.slots["date"] == date


def test_a_written_script_replays_what_was_heard(tmp_path):
    heard = [Transcript("no: #1", 0.4, ("know", "007"), (("no", 0.3),)), None, Transcript("yes")]
    turns = [Turn.hearing(one, slots={"size": "null"}, asks=()) for one in heard]
    written = ScriptFile(domain="coffee", now=datetime(2030, 1, 1), turns=turns)
    write_script(tmp_path / "a.yml", written, "Two lines\nof comment.")
    read = read_script(tmp_path / "a.yml").spec
    assert read == written
    assert [turn.transcript for turn in read.turns] == heard


def test_speech_both_ways_and_from_a_file(script, tmp_path):
    order = "domain: coffee\nturns: [{%s, slots: {coffeeDrink: cappuccino, size: large}}]"
    stage = Stage(audio=True)
    _, spoken = stage.play(read_script(script(order % "user: Can I get a large cappuccino")))
    assert not spoken.misses
    assert spoken.reply_audio.any()
    soundfile.write(tmp_path / "order.wav", spoken.user_audio, 16_000)
    stage.audio = False
    assert judge(stage, script(order % "audio: order.wav")).detail == ""
