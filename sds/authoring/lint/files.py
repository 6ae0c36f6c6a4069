"""Warnings about the files themselves: those that are never read, and text that YAML drops."""

import re
from collections.abc import Iterator
from pathlib import Path

import yaml

from sds.acts import ACTS
from sds.domain import Domain
from sds.domain.code import Code
from sds.domain.loader import BASE
from sds.errors import SdsError
from sds.language.files import FILES, is_built_in
from sds.textfiles import read_text

_COMMENT = re.compile(r" #(.*)")  # after one space; people set real comments further off


def lint(domain: Domain) -> Iterator[SdsError]:
    for folder in domain.folders[1:]:
        yield from (unread := list(unread_files(folder, domain.language, domain.code)))
        for path in [folder / "domain.yml", *sorted((folder / domain.language).glob("[!.]*.yml"))]:
            if all(warning.where != str(path) for warning in unread):
                yield from _cut_short(path)


def unread_files(folder: Path, language: str, code: Code) -> Iterator[SdsError]:
    """It needs no loaded domain, since a misplaced file is often why one does not load."""
    built_in = {path.name for path in BASE.glob("*/*.yml")} | set(FILES)
    for path in sorted([*folder.glob("*.y*ml"), *(folder / language).glob("*.y*ml")]):
        in_place = path.parent != folder
        ours = path.name.endswith(("nlu.yml", "templates.yml")) or path.name in built_in
        if in_place and path.name in FILES and is_built_in(language):
            fix = f"Remove it: '{language}' is built in, with its own {path.name}."
        elif (in_place and ours) or path == folder / "domain.yml" or code.mentions(path.stem):
            continue
        else:
            fix = f"Only {language}/*nlu.yml and {language}/*templates.yml are."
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
