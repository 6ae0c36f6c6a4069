"""Turns Rasa's responses into templates."""

import re
from collections.abc import Collection

from sds.authoring.rasa.project import Project

_MARKUP = re.compile(r"\{\{|\}\}|\{([\w-]+)\}|[{}\[\]]")


def slots_said(project: Project) -> set[str]:
    """The slots and entities that responses have placeholders for."""
    texts = (v.text or "" for variations in project.rasa.responses.values() for v in variations)
    said = {name for text in texts for name in _MARKUP.findall(text)}
    return said & {*project.rasa.slots, *project.rasa.entities}


def convert_responses(project: Project, slots: Collection[str]) -> dict[str, list[str]]:
    """Each response's wordings. Names keep their `utter_`, so none replaces a built-in one."""
    templates = {}
    for name, variations in project.rasa.responses.items():
        extras = [variation.model_extra or {} for variation in variations]
        if any(extra.keys() - {"condition", "channel", "id", "metadata"} for extra in extras):
            project.leave("Buttons, images and other parts that are not text", name)
        general = [
            variation
            for variation, extra in zip(variations, extras, strict=True)
            if not extra.keys() & {"condition", "channel"}
        ]
        if len(general) < len(variations):
            project.leave("Wordings for one channel or condition", name)
        texts = [" ".join(v.text.split()) for v in general if v.text and v.text.strip()]
        if texts:
            templates[template_name(name)] = [_escape(project, name, t, slots) for t in texts]
    return templates


def template_name(response: str) -> str:
    return "utter_" + response.removeprefix("utter_")


def _escape(project: Project, response: str, text: str, slots: Collection[str]) -> str:
    """Keep slots as placeholders, and double every other brace and bracket so that it is text."""

    def replace(found: re.Match[str]) -> str:
        if found[1] in slots:
            return found[0]
        if found[1]:
            project.leave("Placeholders that name no slot (kept as text)", f"{response} {found[0]}")
            return "{" + found[0] + "}"
        return found[0][0] * 2

    return _MARKUP.sub(replace, text)
