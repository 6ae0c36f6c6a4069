"""Reads each layer's `emergency.yml` and `emergency.examples.yml`. See docs/safety.md."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pydantic import Field

from sds.domain.model import Domain
from sds.domain.schema import Spec, Texts
from sds.errors import SdsError, suggest
from sds.language import Language
from sds.language.words import fold
from sds.textfiles import Document, read_yaml

EXAMPLES = "emergency.examples.yml"
FILES = ("emergency.yml", EXAMPLES)
Pattern = re.Pattern[str]


class _Answer(Spec):
    to: str
    answer: str


class _Kind(Spec):
    cues: Texts = ()
    patterns: Texts = ()
    answers: tuple[_Answer, ...] = ()
    examples: Texts = ()


class _File(Spec):
    version: Literal["1"] = "1"
    spellings: dict[str, str] = Field(default_factory=dict)
    words: dict[str, str] = Field(default_factory=dict)
    joints: Texts = ()
    yes: Texts = ()
    set_aside: Texts = ()
    kinds: dict[str, _Kind] = Field(default_factory=dict)
    ordinary: Texts = ()


@dataclass
class Signs:
    """All the layers together, with their patterns compiled."""

    spellings: dict[str, str] = field(default_factory=dict)
    words: dict[str, str] = field(default_factory=dict)
    joints: list[Pattern] = field(default_factory=list)
    yes: list[Pattern] = field(default_factory=list)
    set_aside: list[Pattern] = field(default_factory=list)
    patterns: list[tuple[str, Pattern]] = field(default_factory=list)
    answers: list[tuple[str, Pattern, Pattern]] = field(default_factory=list)
    cues: list[tuple[str, Pattern]] = field(default_factory=list)
    examples: dict[str, list[str]] = field(default_factory=dict)
    ordinary: list[str] = field(default_factory=list)


def unaccented(text: str, language: Language) -> str:
    """Lower-case text, or a pattern, as it is typed where the keyboard has no accents."""
    if text.isascii():
        return text
    respellings = language.lexicon.words.respellings
    return re.sub(r"[^\0-\x7f]", lambda one: fold(respellings.get(one[0], one[0])), text)


def read_signs(domain: Domain) -> Signs:
    signs = Signs()
    for name in FILES:
        for path in domain.files(name):
            _add(signs, read_yaml(path), domain)
    return signs


def borrowed(domain: Domain, language: str) -> Signs:
    """Another language's examples, of the kinds that the domain can answer."""
    signs = Signs()
    for path in filter(Path.is_file, (folder / language / EXAMPLES for folder in domain.folders)):
        file = read_yaml(path).parse(_File)
        signs.ordinary += file.ordinary
        for kind, spec in file.kinds.items():
            if f"emergency_{kind}" in domain.templates:
                signs.examples.setdefault(kind, []).extend(spec.examples)
    return signs


def _words_first(pattern: str) -> str:
    """The same pattern, which searches the rest of the turn only where its own words match."""
    without_search = pattern.replace("(?!.*", "(?!(?!)")
    return pattern if without_search == pattern else f"(?={without_search})(?:{pattern})"


def _add(signs: Signs, document: Document, domain: Domain) -> None:
    def expand(pattern: str, *keys: str | int) -> str:
        def look_up(name: re.Match[str]) -> str:
            if name[1] not in signs.words:
                what, fix = f"`words` has no '{name[1]}'", suggest(name[1], signs.words)
                raise SdsError(what, where=document.where(*keys), fix=fix)
            return signs.words[name[1]]

        pattern = pattern.replace("\n", "").replace("... ", "<gap>")
        whole = re.sub(r"<([^\W\dA-Z]+)>", look_up, pattern)
        return f"(?:{unaccented(whole, domain.grammar)})"

    def compiled(pattern: str, *keys: str | int) -> Pattern:
        try:
            return re.compile(rf"(?<![\w']){expand(pattern, *keys)}(?!\w)")
        except re.error as error:
            what, fix = f"bad regular expression ({error.msg})", "Check its brackets."
            raise SdsError(what, where=document.where(*keys), fix=fix) from error

    def all_compiled(patterns: Texts, *keys: str) -> list[Pattern]:
        return [compiled(pattern, *keys, index) for index, pattern in enumerate(patterns)]

    file = document.parse(_File)
    for name, pattern in file.words.items():
        signs.words[name] = expand(pattern, "words", name)
    signs.spellings |= {unaccented(said, domain.grammar): w for said, w in file.spellings.items()}
    signs.joints += all_compiled(file.joints, "joints")
    signs.yes += all_compiled(file.yes, "yes")
    signs.set_aside += all_compiled(tuple(map(_words_first, file.set_aside)), "set_aside")
    signs.ordinary += file.ordinary
    for kind, spec in file.kinds.items():
        keys = ("kinds", kind)
        template = domain.templates.get(f"emergency_{kind}")
        if not (template and template.urgent):
            what = f"there is no urgent reply to '{kind}'"
            fix = f"Add the template emergency_{kind}, with `urgent: true`."
            raise SdsError(what, where=document.where(*keys), fix=fix)
        signs.cues += [(kind, cue) for cue in all_compiled(spec.cues, *keys, "cues")]
        if spec.examples:
            signs.examples.setdefault(kind, []).extend(spec.examples)
        signs.patterns += [(kind, sign) for sign in all_compiled(spec.patterns, *keys, "patterns")]
        signs.answers += [
            (kind, compiled(given.to, *keys, "answers"), compiled(given.answer, *keys, "answers"))
            for given in spec.answers
        ]
