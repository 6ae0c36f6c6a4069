import json
import subprocess
import sys

import pytest


def sds(*arguments, typed=b""):
    done = subprocess.run(
        [sys.executable, "-m", "sds", *arguments], input=typed, capture_output=True
    )
    return done.returncode, done.stdout.decode().splitlines(), done.stderr.decode()


def test_chat_prints_the_opening_and_a_record_for_each_line():
    typed = b"\xef\xbb\xbfa latte\r\n\nyes\nbye\n\xff\n" + b"a" * 20_000 + b"\na mocha"
    status, lines, _ = sds("chat", "coffee", "--json", "--modules", "none", typed=typed)
    opening, order, silence, placed, _, _, long, again = map(json.loads, lines)
    assert status == 0
    assert opening["user"] is None
    assert silence["user"] is None
    assert order["user"]["slots"] == {"coffeeDrink": "latte"}
    assert placed["user"]["answer"] == "yes"
    assert "too much at once" in long["system"]["text"]
    assert again["slots"] == {"coffeeDrink": "mocha"}


def test_parse_reports_bad_lines_and_goes_on():
    rows = [
        '{"text": "a ferry to Dover"}',
        "not json",
        '{"audio": "missing.wav"}',
        '{"text": 5}',
        '{"text": "Bremen", "previous": "And where are you going to?"}',
        '{"text": "I do", "previous": "Do you like the sea?"}',
        '{"audio": "~nobody-at-all/missing.wav"}',
        json.dumps({"text": "a" * 3_000_000}),
        r'{"text": "half \ud83d", "previous": "\ud83d?"}',
    ]
    status, lines, errors = sds("parse", "tests/dialogue/ferry", typed="\n".join(rows).encode())
    first, place, answer, _ = (json.loads(line)["user"] for line in lines)
    assert status == 1
    assert (first["intent"], first["slots"]) == ("find_ferry", {"destination": "Dover"})
    assert place["slots"] == {"destination": "Bremen"}
    assert answer["answer"] == "yes"
    assert [line[:7] for line in errors.splitlines() if line.startswith("line")] == [
        "line 2:",
        "line 3:",
        "line 4:",
        "line 7:",
        "line 8:",
    ]


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["tea"], "coffee"),
        (["coffee", "--now", "noon"], "2019-03-07T09:00"),
        (["coffee", "--set", "emergency=999"], "emergency_number"),
        (["coffee", "--set", "voice"], "NAME=VALUE"),
        (["coffee", "--nlu", "bert"], "minilm"),
        (["coffee", "--lang", "xx"], "en"),
    ],
)
def test_a_wrong_option_gets_its_fix_and_no_traceback(arguments, fix):
    status, lines, errors = sds("chat", *arguments)
    assert (status, lines) == (1, [])
    assert fix in errors
    assert "Traceback" not in errors


def test_talking_needs_neither_torch_nor_transformers():
    code = (
        "import sys, sds; sds.Conversation(sds.Agent()).say('hello');"
        "print(sorted({'torch', 'transformers'} & sys.modules.keys()))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
