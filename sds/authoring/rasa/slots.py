"""Turns Rasa's entities and slots into slots."""

import re
from collections.abc import Iterable
from typing import Any

from sds.authoring.rasa.formats import Mapping, Slot
from sds.authoring.rasa.project import Project
from sds.domain.vocabulary import distinct

Fields = dict[str, Any]
# Entities that Rasa leaves to Duckling or spaCy, and that have a type here.
TYPES = {"number": "number", "CARDINAL": "number", "time": "time", "TIME": "time", "DATE": "date"}


def convert_slots(project: Project, said: Iterable[str]) -> dict[str, Fields]:
    """A slot for each entity and role, and for each of Rasa's that is asked for or `said`."""
    rasa = project.rasa
    mappings = {name: list(slot.mappings) for name, slot in rasa.slots.items()}
    asked = []
    for form in rasa.forms.values():
        for name, own in form.required_slots.items():
            mappings[name] = [*own, *mappings.get(name, ())]
            asked.append(name)
    marked = _marked(project)
    entities = dict.fromkeys([*(entity for entity, _ in marked), *rasa.entities])
    sources: dict[str, tuple[str | None, str | None]] = {name: (name, None) for name in entities}
    needed = {*asked, *said}
    for name, given in mappings.items():
        found = [(m.entity[0], m.role) for m in given if m.type == "from_entity" and m.entity]
        if found and (found[0][1] or (name in needed and name not in entities)):
            sources[name] = found[0]
        elif name in needed:
            sources.setdefault(name, (None, None))
        elif name not in sources and name != "requested_slot":
            project.leave("Slots that no form asks for and no response says", name)
    for entity, role in marked:
        if (entity, role) not in sources.values():
            sources[f"{entity}_{role or 'any'}"] = entity, role
    slots = {}
    for name, (source, role) in sources.items():
        slot, given = rasa.slots.get(name, Slot()), mappings.get(name, [])
        known = [
            value for (entity, _), found in marked.items() if entity == source for value in found
        ]
        slots[name] = _fields(project, name, source, slot, given, known)
        slots[name] |= {"entity": source} if source not in (name, None) else {}
        slots[name] |= {"role": role} if role else {}
        if name in needed and name not in asked:
            slots[name]["keep"] = True
    return slots


def _marked(project: Project) -> dict[tuple[str, str | None], list[str]]:
    """The values marked in the examples, by entity and role."""
    marked: dict[tuple[str, str | None], list[str]] = {}
    for examples in project.examples.intents.values():
        for annotation in (mark for example in examples for mark in example.annotations):
            marked.setdefault((annotation.entity, annotation.role), []).append(annotation.value)
    return marked


def _fields(
    project: Project,
    name: str,
    entity: str | None,
    slot: Slot,
    mappings: list[Mapping],
    marked: list[str],
) -> Fields:
    examples = project.examples
    known = [*marked, *examples.lookups.get(entity or "", ())]
    by_intent = [m for m in mappings if m.type in ("from_intent", "from_trigger_intent")]
    answers = {str(mapping.value).lower() for mapping in by_intent}
    any_text = entity in examples.regexes or any(m.type == "from_text" for m in mappings)
    fields: Fields
    if slot.type == "bool" or (answers and answers <= {"true", "false", "yes", "no"}):
        return {"type": "yes_no"} | _default(slot, {"true": "yes", "false": "no"})
    if by_intent:
        project.leave("Values that an intent puts in a slot (from_intent)", name)
    if slot.type == "float" or (known and entity not in examples.regexes and _counts(known)):
        fields = {"type": "number"}  # Rasa's min_value and max_value only scale a feature
    elif entity in TYPES:
        fields = {"type": TYPES[entity]}
        if entity == "time":
            fields = {"type": "date" if re.search("date|day", name, re.I) else "time"}
            project.leave("Duckling's `time` as both day and hour (each slot holds one)", name)
    elif slot.values:
        found = distinct(known, examples.meanings())
        fields = {"values": distinct([*slot.values, *found], {})}
    elif known and not any_text and not _is_open(marked):
        fields = {"type": "choice"}
    else:
        fields = {"type": "text"}
        by_code = all(mapping.type == "custom" for mapping in mappings)
        asked = any(name in form.required_slots for form in project.rasa.forms.values())
        if entity and not known and entity not in examples.regexes:
            project.leave("Extractors of entities that have no examples", entity)
        elif not entity and by_code and not asked:
            project.leave("Code that fills slots, which stay empty in responses", name)
    return fields | _default(slot, {})


def _is_open(marked: list[str]) -> bool:
    """Values that hardly ever repeat, such as people's names, are a sample and not a list."""
    return len(marked) >= 20 and len(set(marked)) > 0.8 * len(marked)


def _counts(values: list[str]) -> bool:
    """Whether these are quantities, and not codes such as 007 or a postcode."""
    return all(re.fullmatch(r"0|[1-9]\d{0,2}", value) for value in values)


def _default(slot: Slot, renamed: dict[str, str]) -> Fields:
    value = slot.initial_value
    return {"default": renamed.get(value.lower(), value)} if isinstance(value, str) else {}
