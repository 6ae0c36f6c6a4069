"""A folder of labelled sentences, and the domain that a designer would write from it."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

import yaml
from pydantic import BaseModel, StringConstraints, ValidationError

from sds.errors import SdsError, suggest
from sds.textfiles import read_json_lines

FORM = 'Write each line like {"text": "wake me at six", "intent": "set_alarm"}.'
Words = Annotated[str, StringConstraints(pattern=r"\w")]


class Marked(BaseModel, coerce_numbers_to_str=True):
    slot: Words
    value: str
    start: int = 0


class Row(BaseModel, coerce_numbers_to_str=True):
    text: Annotated[str, StringConstraints(max_length=10_000)]
    intent: Words = "inform"  # a corpus of slots alone has this one intent
    slots: list[Marked] = []
    requested: list[str] = []  # the slots that the system had just asked for


class Corpus:
    """Its splits are `NAME.jsonl` or `NAME.jsonl.gz`, which may begin with a language's code."""

    def __init__(self, folder: Path, language: str) -> None:
        self.folder = folder
        self.splits = {
            path.name.partition(".jsonl")[0].removeprefix(f"{language}."): path
            for pattern in ("*.jsonl.gz", "*.jsonl")
            for path in folder.glob(pattern)
        }
        if not self.splits:
            fix = "Give a folder that holds train.jsonl and dev.jsonl."
            raise SdsError("there is no corpus here", where=folder, fix=fix)

    def read(self, split: str) -> list[Row]:
        if split not in self.splits:
            fix = suggest(split, self.splits)
            raise SdsError(f"there is no split '{split}'", where=self.folder, fix=fix)
        path = self.splits[split]
        rows = [_row(fields, f"{path}:{line}") for line, fields in read_json_lines(path).items()]
        if not any(row.model_fields_set & {"intent", "slots"} for row in rows):
            raise SdsError("no line has an `intent` or `slots`", where=path, fix=FORM)
        return rows


def _row(fields: Mapping[str, object], where: str) -> Row:
    try:
        return Row.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        what = ": ".join([*map(str, first["loc"]), first["msg"]])
        raise SdsError(what, where=where, fix=FORM) from error


def write_domain(rows: Sequence[Row], folder: Path, language: str) -> None:
    examples: dict[str, list[str]] = {}
    takes: dict[str, set[str]] = {}
    for row in rows:
        examples.setdefault(row.intent, []).append(_annotated(row))
        takes.setdefault(row.intent, set()).update(mark.slot for mark in row.slots)
    slots = {slot: _slot_type(slot) for names in takes.values() for slot in sorted(names)}
    tasks = {intent: {"takes": sorted(names)} for intent, names in takes.items() if names}
    nlu = [{"intent": intent, "examples": lines} for intent, lines in examples.items()]
    (folder / language).mkdir()
    for name, data in (
        ("domain.yml", {"language": language, "slots": slots, "tasks": tasks}),
        (f"{language}/nlu.yml", {"nlu": nlu}),
    ):
        (folder / name).write_text(yaml.safe_dump(data, sort_keys=False))


def _slot_type(slot: str) -> str:
    return slot if slot in ("date", "time") else "text"


def _annotated(row: Row) -> str:
    rest, done = row.text.translate(str.maketrans("[]", "()")), ""
    spans = [(rest.find(mark.value, mark.start), mark) for mark in row.slots if mark.value]
    for start, mark in sorted(spans, key=lambda span: -span[0]):
        if start >= 0 and (end := start + len(mark.value)) <= len(rest):
            done = f"[{mark.value}]{json.dumps({'entity': mark.slot})}{rest[end:]}{done}"
            rest = rest[:start]
    return rest + done
