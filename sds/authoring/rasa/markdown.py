"""The Markdown files of Rasa 1: examples, stories and retrieval responses."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sds.authoring.rasa.formats import File
from sds.domain.examples import KINDS
from sds.textfiles import Document, Keys, exists, read_text

Lines = list[tuple[int, str]]


def read_markdown(path: Path, project: Path) -> tuple[Document, File]:
    """The file's examples in the shape of nlu.yml, and whatever else it holds."""
    items: list[dict[str, Any]] = []
    places: dict[Keys, int] = {}
    stories, responses = [], {}
    for heading, lines in _sections(read_text(path)):
        kind, _, name = (part.strip() for part in heading.partition(":"))
        if kind in KINDS and name:
            listed = [
                (number, text)
                for number, line in lines
                for text in _entries(line, kind, (path.parent, project))
            ]
            for index, (number, _) in enumerate(listed):
                places["nlu", len(items), "examples", index] = number
            items.append({kind: name, "examples": [text for _, text in listed]})
        elif steps := list(_steps(lines)):
            first, *rest = steps
            if "/" in first.get("intent", ""):
                texts = [line[1:].strip() for _, line in lines if line.startswith("-")]
                responses[f"utter_{first['intent']}"] = texts
            else:
                stories.append({"name": heading, "steps": [first, *rest]})
    document = Document(path, {"nlu": items}, places)
    return document, File.model_validate({"stories": stories, "responses": responses})


def _sections(text: str) -> list[tuple[str, Lines]]:
    text = re.sub(r"<!--.*?(-->|\Z)", lambda found: "\n" * found[0].count("\n"), text, flags=re.S)
    sections: list[tuple[str, Lines]] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith("##"):
            sections.append((line.lstrip("# "), []))
        elif line and sections:
            sections[-1][1].append((number, line))
    return sections


def _entries(line: str, kind: str, folders: tuple[Path, Path]) -> list[str]:
    """A list's item, or the lines of the project's file that a lookup table names."""
    if line.startswith(("-", "*", "+")):
        return [line[1:].strip()]
    for path in (folder / line for folder in folders if kind == "lookup"):
        if exists(path) and path.is_file() and path.resolve().is_relative_to(folders[-1].resolve()):
            return read_text(path).splitlines()
    return []


def _steps(lines: Lines) -> Iterator[dict[str, Any]]:
    for _, line in lines:
        text = re.sub(r"\{.*?\}+", "", line[1:]).strip()
        if line.startswith("*"):
            intents = [{"intent": intent.strip()} for intent in text.split(" OR ")]
            yield intents[0] if len(intents) == 1 else {"or": intents}
        elif line.startswith(">"):
            yield {"checkpoint": text}
        elif line.startswith("-") and text not in ("form", "slot"):
            yield {"action": text}
