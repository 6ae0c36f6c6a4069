"""Warnings about the files themselves: those that are never read, and text that YAML drops."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from sds.acts import ACTS
from sds.domain import Domain
from sds.domain.loader import BASE
from sds.errors import SdsError
from sds.language.files import FILES, is_built_in
from sds.textfiles import read_text

_COMMENT = re.compile(r" #(.*)")  # after one space; people set real comments further off


def lint(domain: Domain) -> Iterator[SdsError]:
    built_in = {path.name for path in BASE.glob("*/*.yml")} | set(FILES)
    for folder in domain.folders[1:]:
        yield from _cut_short(folder / "domain.yml")
        for path in sorted([*folder.glob("*.y*ml"), *(folder / domain.language).glob("*.y*ml")]):
            ours = path.name.endswith(("nlu.yml", "templates.yml")) or path.name in built_in
            if path.name in FILES and path.parent != folder and is_built_in(domain.language):
                fix = f"Remove it: '{domain.language}' is built in, with its own {path.name}."
                yield SdsError("this file is never read", where=path, fix=fix)
            elif ours and path.parent != folder:
                yield from _cut_short(path)
            elif path != folder / "domain.yml" and not domain.code.mentions(path.stem):
                fix = f"Only {domain.language}/*nlu.yml and {domain.language}/*templates.yml are."
                yield SdsError("this file is never read", where=path, fix=fix)


def _cut_short(path: Path) -> Iterator[SdsError]:
    """YAML ends unquoted text at ` #`, so `You are #1` is `You are`."""
    text = read_text(path)
    for token in yaml.scan(text, Loader=yaml.CBaseLoader):
        if isinstance(token, yaml.ScalarToken) and token.plain and token.end_mark:
            comment = _COMMENT.match(text, token.end_mark.index)
            unfinished = path.name.endswith("templates.yml") and token.value[-1] not in ".?!"
            prose = token.value not in (*ACTS, "true", "false")
            if comment and (comment[1][:1].strip() or (unfinished and prose)):
                what = f"YAML takes '#{comment[1][:30]}' for a comment, and drops it"
                fix = "Put the text in quotes, or two spaces before a real comment."
                yield SdsError(what, where=f"{path}:{token.end_mark.line + 1}", fix=fix)
