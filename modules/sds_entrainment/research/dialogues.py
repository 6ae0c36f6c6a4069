"""Reading dialogues: corpora of tagged utterances, and logs of turn records."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

import sds
from sds import SdsError

FORM = 'Write a dialogue a line, {"turns": [{"speaker": "a", "text": "..."}]}, or turn records.'
# Switchboard's acknowledgements, appreciations and continuers, and Map Task's.
BACKCHANNELS = frozenset({"b", "ba", "bh", "bk", "acknowledge"})
ENDINGS = (".jsonl", ".jsonl.gz")


@dataclass(frozen=True)
class Utterance:
    speaker: str
    text: str
    act: str = ""


Dialogue = list[Utterance]


def read_dialogues(paths: Sequence[Path]) -> list[Dialogue]:
    """Every dialogue of these files, and of the JSON Lines files in these folders."""
    files = [
        file
        for path in paths
        for file in (sorted(path.iterdir()) if path.is_dir() else [path])
        if file == path or file.name.lower().endswith(ENDINGS)
    ]
    return [dialogue for file in files for dialogue in _read(file)]


def as_turns(dialogue: Dialogue, is_backchannel: Callable[[str], bool] | None = None) -> Dialogue:
    """A speaker's utterances in a row are one turn. It may go on across the other's backchannel."""
    spoken = [utterance for utterance in dialogue if utterance.text.strip()]
    if is_backchannel:
        spoken = [
            utterance
            for turn in _runs(spoken)
            if not all(u.act in BACKCHANNELS if u.act else is_backchannel(u.text) for u in turn)
            for utterance in turn
        ]
    return [Utterance(run[0].speaker, "\n".join(u.text for u in run)) for run in _runs(spoken)]


def _runs(utterances: Dialogue) -> Iterator[Dialogue]:
    return (list(run) for _, run in groupby(utterances, lambda utterance: utterance.speaker))


def _read(path: Path) -> list[Dialogue]:
    dialogues: list[Dialogue] = []
    log: Dialogue = []
    for number, row in sds.read_json_lines(path).items():
        try:
            if "heard" not in row:
                dialogues.append([said for turn in row["turns"] for said in _utterances(turn)])
                continue
            log += [_utterance("user", row["heard"]), _utterance("system", row["system"]["text"])]
            if any(act.endswith("Bye") for act in row["system"].get("acts", ())):
                dialogues.append(log)
                log = []
        except (AttributeError, KeyError, TypeError) as error:
            what = f"{error} is missing" if isinstance(error, KeyError) else "this is no dialogue"
            raise SdsError(what, where=f"{path}:{number}", fix=FORM) from error
    return [*dialogues, log]


def _utterances(turn: Mapping[str, Any]) -> list[Utterance]:
    if "speaker" not in turn and "user" in turn:  # MultiWOZ gives both sides of an exchange
        return [_utterance(speaker, turn[speaker]) for speaker in ("user", "system")]
    return [_utterance(turn["speaker"], turn["text"], turn.get("act"))]


def _utterance(speaker: object, text: object, act: object = None) -> Utterance:
    if not isinstance(text, str | None):
        raise TypeError(text)
    return Utterance(str(speaker), text or "", str(act or ""))
