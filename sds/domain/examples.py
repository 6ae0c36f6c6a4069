"""`nlu.yml`: example sentences in Rasa's training-data format."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from sds.errors import SdsError
from sds.textfiles import Document, Keys

KINDS = ("intent", "synonym", "lookup", "regex")
_ANNOTATION = re.compile(
    r"\[(?P<text>[^\]\[]+)\]"
    r"(?:\((?P<entity>[^:)]+)(?::(?P<value>[^)]+))?\)|(?P<json>\{[^}]+\}|\[\{.*?\}\]))"
)


@dataclass(frozen=True)
class Annotation:
    """A marked value, such as `[Bremen](origin)`. Offsets are in the text without marks."""

    start: int
    end: int
    entity: str
    value: str
    role: str | None = None


@dataclass(frozen=True)
class Example:
    text: str
    annotations: tuple[Annotation, ...] = ()
    where: str = field(default="", compare=False)


@dataclass
class Examples:
    """All that the nlu.yml files of a domain hold, each by its name."""

    intents: dict[str, list[Example]] = field(default_factory=dict)
    synonyms: dict[str, list[str]] = field(default_factory=dict)
    lookups: dict[str, list[str]] = field(default_factory=dict)
    regexes: dict[str, list[str]] = field(default_factory=dict)


def read_examples(document: Document) -> Examples:
    data = document.data or {}
    if not isinstance(data, dict) or not isinstance(data.get("nlu") or [], list):
        fix = "Start the file with `nlu:`, and list `- intent: NAME` items under it."
        raise SdsError("this is not Rasa's training-data format", where=document.where(), fix=fix)
    found = Examples()
    lists = {"synonym": found.synonyms, "lookup": found.lookups, "regex": found.regexes}
    for index, item in enumerate(data.get("nlu") or []):
        kind = next((kind for kind in KINDS if isinstance(item, dict) and item.get(kind)), None)
        if kind is None or not isinstance(item[kind], str):
            fix = f"Start it with one of {', '.join(KINDS)}, and a name."
            raise SdsError("this item has no kind", where=document.where("nlu", index), fix=fix)
        name = item[kind].strip()
        for line, where in _lines(document, ("nlu", index, "examples"), item.get("examples")):
            if kind == "intent":
                found.intents.setdefault(name, []).append(parse_example(line, where))
            else:
                lists[kind].setdefault(name, []).append(line)
                if kind == "regex":
                    _check_regex(line, where)
    return found


def parse_example(line: str, where: str = "") -> Example:
    text, annotations, position = "", [], 0
    for mark in _ANNOTATION.finditer(line):
        text += line[position : mark.start()]
        start, text, position = len(text), text + mark["text"], mark.end()
        try:
            given = json.loads(mark["json"]) if mark["json"] else mark.groupdict()
            for one in given if isinstance(given, list) else [given]:
                value = str(one.get("value") or mark["text"])
                entity = str(one["entity"]).strip()
                annotations.append(Annotation(start, len(text), entity, value, one.get("role")))
        except (ValueError, KeyError, AttributeError) as error:
            fix = 'Write [words](slot) or [words]{"entity": "slot", "value": "value"}.'
            raise SdsError(f"cannot read {mark[0]}", where=where, fix=fix) from error
    return Example(text + line[position:], tuple(annotations), where)


def _lines(document: Document, keys: Keys, examples: Any) -> Iterator[tuple[str, str]]:
    """Each example with its place, from a block of `- ` lines or from a YAML list."""
    if not examples or isinstance(examples, dict):
        fix = "Add `examples: |` and, under it, lines that start with `- `."
        raise SdsError("this item has no examples", where=document.where(*keys), fix=fix)
    if isinstance(examples, str):
        for number, line in enumerate(examples.splitlines(), document.lines.get(keys, 0) + 1):
            if (text := line.strip().removeprefix("-").strip()) and not line.startswith("#"):
                yield text, f"{document.path}:{number}"
        return
    for index, example in enumerate(examples):
        given = example.get("text") if isinstance(example, dict) else example
        if not isinstance(given, str):
            fix = "Write `examples: |`, with the bar, or put the example in quotes."
            raise SdsError("this example is not text", where=document.where(*keys, index), fix=fix)
        yield given.strip(), document.where(*keys, index)


def _check_regex(pattern: str, where: str) -> None:
    try:
        re.compile(pattern)
    except re.error as error:
        fix = "Mend it, or put a backslash before characters that stand for themselves."
        raise SdsError(f"bad regular expression ({error})", where=where, fix=fix) from error
