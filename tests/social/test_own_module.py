"""Builds and installs the package of docs/own-module.md, and holds the conversation shown there."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "own-module.md").read_text()


def test_the_documented_package_installs_and_runs(tmp_path):
    source, site = tmp_path / "reassure", tmp_path / "site"
    source.mkdir()
    for name, text in re.findall(r"^`(\S+)`\n\n```\w+\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE):
        (source / name).write_text(text)
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    subprocess.run(
        [sys.executable, "-m", "pip", "install", *offline, "--target", site, source], check=True
    )

    *turns, reply = re.search(r"--modules reassure\n(.*?)\n```", PAGE, re.DOTALL)[1].split("\n")
    chat = subprocess.run(
        [sys.executable, "-m", "sds", "chat", "coffee", "--modules", "reassure", "--json"],
        input="\n".join(turn.removeprefix("> ") for turn in turns),
        env={**os.environ, "PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
        check=True,
    )
    last = json.loads(chat.stdout.splitlines()[-1])
    assert last["system"]["text"].startswith(reply.removesuffix(" ..."))
    assert last["user"]["features"] == {"apologies": 2}
