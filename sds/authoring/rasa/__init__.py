"""`sds domain import-rasa`: a Rasa project as a domain."""

import json
from itertools import groupby
from pathlib import Path
from typing import Any

from sds.authoring.folders import write_domain
from sds.authoring.rasa.project import Project, read_project
from sds.authoring.rasa.responses import convert_responses, slots_said
from sds.authoring.rasa.slots import convert_slots
from sds.authoring.rasa.tasks import TaskBuilder
from sds.domain.examples import Annotation, Example, Examples
from sds.domain.loader import BASE
from sds.domain.schema import DomainFile
from sds.language import get_language
from sds.textfiles import read_yaml
from sds.writing import as_yaml


def import_rasa(source: Path, folder: Path, language: str | None = None) -> Project:
    """Write the domain. The project that is returned lists what was left behind."""
    project = read_project(source)
    if not (language or project.language):
        project.leave("The language, as no config.yml names it (see --lang)", "English is assumed")
    project.language = get_language(language or project.language or "en").code
    slots = convert_slots(project, slots_said(project))
    templates = convert_responses(project, slots)
    base = read_yaml(BASE / "domain.yml").parse(DomainFile)
    tasks = TaskBuilder(project, slots, templates, base.tasks).build()
    _note_unused(project, {fields.get("entity", name) for name, fields in slots.items()})
    domain = {"version": 1, "language": project.language, "slots": slots, "tasks": tasks}
    wordings = {name: texts if texts[1:] else texts[0] for name, texts in templates.items()}
    files = {
        "domain.yml": domain,
        f"{project.language}/nlu.yml": {"version": "3.1", "nlu": _items(project.examples)},
        f"{project.language}/templates.yml": wordings,
    }
    write_domain(folder, {name: as_yaml(data) if data else "" for name, data in files.items()})
    return project


def _note_unused(project: Project, entities: set[str]) -> None:
    families = {name.partition("/")[0] for name in project.examples.intents}
    for intent in project.rasa.intents:
        if intent not in families and intent not in project.examples.intents:
            project.leave("Intents with no examples", intent)
    for name in (*project.examples.lookups, *project.examples.regexes):
        if name not in entities:
            project.leave("The effect of lookups and regexes that are named after no entity", name)


def _items(examples: Examples) -> list[dict[str, Any]]:
    lists = {
        "intent": {name: list(map(_marked_up, found)) for name, found in examples.intents.items()},
        "synonym": examples.synonyms,
        "lookup": examples.lookups,
        "regex": examples.regexes,
    }
    return [
        {kind: name, "examples": "".join(f"- {' '.join(line.splitlines())}\n" for line in lines)}
        for kind, by_name in lists.items()
        for name, lines in by_name.items()
    ]


def _marked_up(example: Example) -> str:
    line, position = "", 0
    for (start, end), marks in groupby(example.annotations, lambda mark: (mark.start, mark.end)):
        words = example.text[start:end]
        line += f"{example.text[position:start]}[{words}]{_labels(words, list(marks))}"
        position = end
    return line + example.text[position:]


def _labels(words: str, marks: list[Annotation]) -> str:
    labels = [
        {"entity": mark.entity}
        | ({"value": mark.value} if mark.value != words else {})
        | ({"role": mark.role} if mark.role else {})
        for mark in marks
    ]
    if labels == [{"entity": (entity := marks[0].entity)}] and not set(entity) & set(":)"):
        return f"({entity})"
    return json.dumps(labels if labels[1:] else labels[0], ensure_ascii=False)
