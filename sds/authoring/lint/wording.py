"""Warnings about templates.yml."""

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise

from sds.domain import Domain
from sds.domain.mistakes import at, templates_of
from sds.domain.placeholders import placeholders
from sds.domain.schema import TEXT_LISTS, Template
from sds.errors import SdsError
from sds.nlu.words import Words


def lint(domain: Domain) -> Iterator[SdsError]:
    used = _used(domain)
    for name, template in domain.templates.items():
        if name not in used and not domain.code.mentions(name):
            near = get_close_matches(name, used, n=1, cutoff=0.8)
            fix = f"Did you mean '{near[0]}'?" if near else "Add a `say` step, or remove it."
            yield at(domain, ("templates", name), f"nothing says the template '{name}'", fix)
        yield from _dropped_facts(domain, name, template)
        yield from _split_at_commas(domain, name, template)


def _used(domain: Domain) -> set[str]:
    used = {f"{kind}_{slot}" for kind in ("heard", "invalid") for slot in domain.slots}
    used.update(Words(domain).declined.values())
    used |= domain.intents.keys() - domain.tasks.keys()
    used |= {name for kind, name in domain.built_in if kind == "templates"}
    for step in (step for task in domain.tasks.values() for step in task.steps):
        used.update(templates_of(step))
        if step.ask:  # asked together, whichever of them are still unknown
            joint = (name for name in domain.templates if name.startswith("ask_"))
            used |= {name for name in joint if _asks_for(name.removeprefix("ask"), step.ask)}
    return used


def _asks_for(rest: str, slots: tuple[str, ...]) -> bool:
    for slot in slots:
        if f"{rest}_".startswith(f"_{slot}_"):
            rest = rest.removeprefix(f"_{slot}")
    return not rest


def _dropped_facts(domain: Domain, name: str, template: Template) -> Iterator[SdsError]:
    """Style may change the wording, but never the facts."""
    facts = set.intersection(*map(facts_in, template.direct or ("",)))
    for level in ("softened", "indirect"):
        for index, line in enumerate(getattr(template, level)):
            for fact in sorted(facts - facts_in(line)):
                what = f"the {level} wording of '{name}' leaves out {{{fact}}}"
                fix = "Say the same facts in every style."
                yield at(domain, ("templates", name, level, index), what, fix)


def facts_in(line: str) -> set[str]:
    """The values that a line says. A form such as `{person.they}` is only grammar."""
    found = (one for one in placeholders(line) if not one.form)
    return {name for one in found for name in one.names}


def _split_at_commas(domain: Domain, name: str, template: Template) -> Iterator[SdsError]:
    """`[Hello, how are you?]` is two alternatives."""
    for level in TEXT_LISTS:
        for first, second in pairwise(getattr(template, level)):
            if first[:1].isupper() and first[-1:].isalnum() and second[:1].islower():
                what = f"'{first}' and '{second}' are separate wordings"
                fix = "If they are one sentence, put it in quotes."
                yield at(domain, ("templates", name, level), what, fix)
