import json
import re
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from sds.authoring.check import check_domain
from sds.authoring.folders import new_domain
from sds.cli import app
from sds.errors import SdsError


def sds(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def folder(tmp_path):
    assert sds("domain", "new", tmp_path / "my shop").exit_code == 0
    return tmp_path / "my shop"


def rewrite(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_a_new_domain_passes_its_script(folder):
    assert sds("run", folder).stdout.endswith("1 passed, 0 failed\n")


def test_editor_hints_lead_to_the_schemas(folder):
    for name in ("domain.yml", "en/templates.yml", "scripts/hire.yml"):
        hint = re.search(r"\$schema=(\S+)", (folder / name).read_text())[1]
        schema = ((folder / name).parent / hint).resolve()
        assert json.loads(schema.read_text()) == json.loads(
            sds("domain", "schema", schema.stem).stdout
        )


def test_new_never_overwrites(tmp_path):
    (tmp_path / "domain.yml").write_text("mine")
    with pytest.raises(SdsError, match="exists already"):
        sds("domain", "new", tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_warnings_exit_0_and_errors_1(folder):
    rewrite(folder / "en/templates.yml", "welcome:", "spare:")
    result = sds("domain", "check", folder)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "0 errors, 1 warning")
    rewrite(folder / "en/templates.yml", "{date}", "{day}")
    result = sds("domain", "check", folder)
    assert result.exit_code == 1
    assert re.search(r"templates.yml:\d+: error: unknown slot 'day'", result.stdout)


def test_styles_are_printed_with_sample_values(folder):
    printed = sds("domain", "check", folder, "--styles").stdout
    assert re.search(r"1/1 +City bike, mountain bike or tandem\?", printed)
    assert re.search(r"3/3 +All our bikes come with a lock. Would you like", printed)
    assert re.search(r"all +A city bike tomorrow", printed)


def test_chat_carries_the_conversation_over_a_reload(folder):
    command = [sys.executable, "-m", "sds", "chat", folder, "--watch", "--modules", "none"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as chat:
        print("I want to rent a tandem", file=chat.stdin, flush=True)
        assert "Welcome" in chat.stdout.readline()
        assert "which day" in chat.stdout.readline()
        rewrite(folder / "en/templates.yml", "Shall I reserve it?", "Deal?")
        assert chat.communicate("tomorrow\n")[0] == "A tandem tomorrow. Deal?\n"


def test_check_names_a_misplaced_file_even_if_the_domain_does_not_load(tmp_path):
    new_domain(folder := tmp_path / "shop")
    (folder / "en/templates.yml").rename(folder / "en/template.yml")
    findings = check_domain(folder)
    assert findings.errors
    assert "template.yml: warning: this file is never read" in str(findings)
