"""Warnings about what one language of a domain lacks, beside the language it was written in."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from sds import language
from sds.authoring.lint.wording import facts_in
from sds.domain import Domain
from sds.domain.address import FAMILIAR, MARK
from sds.domain.mistakes import at
from sds.domain.schema import Template
from sds.errors import SdsError
from sds.language.files import FILES
from sds.textfiles import read_yaml

STYLES = ("softened", "indirect", "details", "warning")


def lint(domain: Domain, original: Domain) -> Iterator[SdsError]:
    """`original` may be the domain itself, which can still lack the built-in parts."""
    folder = domain.folder / domain.language
    for kind, names, fix in _gaps(domain, original):
        if listed := ", ".join(sorted(names)):
            yield SdsError(f"'{domain.language}' lacks {kind}: {listed}", where=folder, fix=fix)
    yield from _keys_lacking(domain, original)
    for name, template in domain.templates.items():
        if name in original.templates:
            yield from _differences(domain, name, template, original.templates[name])


def _gaps(domain: Domain, original: Domain) -> Iterator[tuple[str, Iterable[str], str]]:
    base = domain.folders[0]
    templates, intents = set(original.templates), set(original.intents)
    templates -= domain.templates.keys()
    intents -= domain.intents.keys()
    templates |= {n for n in domain.templates if original.has_own(n) and not domain.has_own(n)}
    files = {path.name for path in _other_files(original)}
    if not (base / domain.language).is_dir():  # so the English ones stand in
        templates |= {name for name in domain.templates if not domain.has_own(name)}
        intents |= domain.intents.keys() - domain.own_intents
        files |= {path.name for path in _lists_in(base / "en")}
    files -= {path.name for path in _other_files(domain)}
    files |= {name for name in FILES if not domain.grammar.files.find(name)}
    models = f"The built-in ones are in {base / 'en'}."
    yield "templates", templates, f"Add them to templates.yml. {models}"
    yield "examples of intents", intents, f"Add them to nlu.yml. {models}"
    yield "forms", _forms_lacking(domain, original), "Add them under `forms:` in templates.yml."
    english = f"{base / 'en'} and {Path(language.__file__).with_name('en')}"
    first = "words.yml, emergency.yml and reading.yml matter most"
    yield "files", files, f"The English ones, in {english}, explain their keys; {first}."
    if domain.language != original.language:
        yield "words of its own for", _untranslated(domain, original), "Translate them."
        named = domain.forms.get("slot", {})
        slots = (n for n, slot in domain.slots.items() if slot.type != "yes_no" and n not in named)
        yield "names for slots", slots, "Add `forms: {slot: {SLOT: {name: ...}}}` to templates.yml."


def _untranslated(domain: Domain, original: Domain) -> Iterator[str]:
    for name in filter(domain.has_own, original.templates):
        lines = domain.templates[name].texts
        wordy = any(re.search(r"\w \w", re.sub(r"\{.*?\}", "", line)) for line in lines)
        if wordy and lines == original.templates[name].texts:
            yield name
    for name in domain.own_intents & original.own_intents:
        if (
            len(set(domain.intents[name]) & set(original.intents[name]))
            > len(domain.intents[name]) / 2
        ):
            yield name


def _keys_lacking(domain: Domain, original: Domain) -> Iterator[SdsError]:
    """Each is blamed on the layer that has the key in the original, if that has the language."""
    for path in _other_files(original):
        ours = domain.files(path.name) if path.name != "simulation.yml" else []
        if ours and (listed := ", ".join(sorted(_keys([path]) - _keys(ours)))):
            twin = path.parent.with_name(domain.language) / path.name
            where = twin if twin in ours else ours[-1]
            yield SdsError(f"this lacks {listed}", where=where, fix=f"See {path}.")


def _lists_in(folder: Path) -> list[Path]:
    return [
        p for p in folder.glob("[!.]*.yml") if not p.name.endswith(("nlu.yml", "templates.yml"))
    ]


def _other_files(domain: Domain) -> list[Path]:
    return [path for folder in domain.folders for path in _lists_in(folder / domain.language)]


def _keys(paths: Iterable[Path]) -> set[str]:
    contents = (read_yaml(path).data for path in paths)
    return {key for data in contents if isinstance(data, dict) for key in data}


def _forms_lacking(domain: Domain, original: Domain) -> Iterator[str]:
    for slot, values in original.forms.items():
        if "default" not in (ours := domain.forms.get(slot, {})):
            yield from (f"{slot}.{value}" for value in values.keys() - ours.keys())


def _differences(domain: Domain, name: str, ours: Template, theirs: Template) -> Iterator[SdsError]:
    def facts(template: Template) -> set[str]:
        return set[str]().union(*map(facts_in, template.texts))

    keys = ("templates", name)
    for fact in sorted(facts(theirs) - facts(ours) - domain.forms.keys()):
        yield at(domain, keys, f"'{name}' leaves out {{{fact}}}", "Say what the original says.")
    if styles := [key for key in STYLES if getattr(theirs, key) and not getattr(ours, key)]:
        yield at(domain, keys, f"'{name}' lacks {', '.join(styles)}", "The original has that.")
    for mark in {m[0] for line in ours.texts for m in MARK.finditer(line)}:
        if FAMILIAR in domain.grammar.inflector.names:
            what = f"the language has no familiar form of {mark}, so it is said as it stands"
            yield at(domain, keys, what, "Give both forms, as in <polite|familiar>.")
