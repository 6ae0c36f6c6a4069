"""A script's verdict, for people and for CI."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from xml.etree import ElementTree

from sds.errors import SdsError
from sds.scripts.files import Script, read_script
from sds.scripts.schema import Turn
from sds.scripts.stage import Played, Stage
from sds.writing import write_text


@dataclass(frozen=True)
class Verdict:
    path: Path
    outcome: Literal["passed", "failure", "error"]  # an error: the script could not be played
    detail: str
    seconds: float


def judge(stage: Stage, path: Path, watch: Callable[[Played], object] = id) -> Verdict:
    """Play a script as far as its first failing turn."""
    start = time.perf_counter()
    try:
        script = read_script(path)
        for played in stage.play(script):
            watch(played)
            if played.misses:
                detail = _explain(script, played)
                return Verdict(path, "failure", detail, time.perf_counter() - start)
    except SdsError as error:
        return Verdict(path, "error", str(error), time.perf_counter() - start)
    return Verdict(path, "passed", "", time.perf_counter() - start)


def transcript(played: Played) -> str:
    """A turn as a few lines of a conversation."""
    lines = []
    if isinstance(turn := played.turn, Turn):
        lines.append(f"  user:   {turn.user or turn.audio or '(silence)'}")
        if played.user_audio is not None:
            lines.append(f"  heard:  {played.record.heard or '(nothing)'}")
    return "\n".join([*lines, f"  system: {played.record.system.text or '(silence)'}"])


def _explain(script: Script, played: Played) -> str:
    name = f"turn {played.number}" if played.number else "the opening"
    misses = [f"{script.where(played.number, *m.keys)}: {name}: {m}" for m in played.misses]
    return "\n".join([*misses, transcript(played)])


def write_junit(path: Path, verdicts: Sequence[Verdict]) -> None:
    outcomes = [verdict.outcome for verdict in verdicts]
    totals = {
        "name": "sds run",
        "tests": str(len(verdicts)),
        "failures": str(outcomes.count("failure")),
        "errors": str(outcomes.count("error")),
        "time": f"{sum(verdict.seconds for verdict in verdicts):.3f}",
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals)
    for verdict in verdicts:
        file = verdict.path
        names = {"classname": str(file.parent), "name": file.stem, "file": str(file)}
        case = ElementTree.SubElement(suite, "testcase", names, time=f"{verdict.seconds:.3f}")
        if verdict.outcome != "passed":
            summary = verdict.detail.splitlines()[0]
            ElementTree.SubElement(case, verdict.outcome, message=summary).text = verdict.detail
    ElementTree.indent(root)
    text = ElementTree.tostring(root, encoding="unicode")
    not_xml = r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"
    write_text(path, f'<?xml version="1.0" encoding="utf-8"?>\n{re.sub(not_xml, "?", text)}\n')
