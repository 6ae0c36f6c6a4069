"""`sds domain check`: all of a domain's mistakes, and what merely looks wrong."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sds.authoring.lint import find_warnings
from sds.authoring.lint.files import unread_files
from sds.domain import Domain, load_domain
from sds.domain.code import Code
from sds.domain.loader import find_domain, languages_of
from sds.errors import Mistakes, SdsError
from sds.scripts.files import read_script, scripts_in
from sds.scripts.names import check_names


@dataclass
class Findings:
    domains: list[Domain] = field(default_factory=list)  # one for each language that loads
    errors: list[SdsError] = field(default_factory=list)
    warnings: list[SdsError] = field(default_factory=list)

    def add(self, error: SdsError) -> None:
        found = error.errors if isinstance(error, Mistakes) else [error]
        self.errors = Mistakes([*self.errors, *found]).errors

    def __str__(self) -> str:
        lines, counts = [], []
        for kind, found in (("error", self.errors), ("warning", self.warnings)):
            ordered = sorted({str(one): one for one in found}.values(), key=_position)
            lines += [f"{e.where or 'domain'}: {kind}: {e.what}. {e.fix}".strip() for e in ordered]
            counts.append(f"{len(ordered)} {kind}{'' if len(ordered) == 1 else 's'}")
        return "\n".join([*lines, ", ".join(counts)])


def check_domain(
    name: str | Path, language: str | None = None, settings: Mapping[str, str] | None = None
) -> Findings:
    """Check one language, or else all that the domain has, and its scripts."""
    folder, findings = find_domain(name), Findings()
    original = _original(folder, settings)
    for code in [language] if language else [None, *languages_of([folder])]:
        if any(domain.language == code for domain in findings.domains):
            continue
        try:
            findings.domains.append(domain := load_domain(folder, code, settings))
            findings.warnings += find_warnings(domain, original or domain)
        except SdsError as error:
            findings.add(error)
            findings.warnings += unread_files(folder, code or "en", Code([folder]))
    for path in scripts_in(folder):
        try:
            script = read_script(path)
            spoken = [d for d in findings.domains if script.spec.language in (None, d.language)]
            if spoken and script.domain.samefile(folder):
                check_names(script, spoken[0])
        except SdsError as error:
            findings.add(error)
    return findings


def _original(folder: Path, settings: Mapping[str, str] | None) -> Domain | None:
    """The domain in its default language, if that loads."""
    try:
        return load_domain(folder, None, settings)
    except SdsError:
        return None


def _position(error: SdsError) -> tuple[str, int]:
    file, _, line = error.where.rpartition(":")
    return (file, int(line)) if line.isdecimal() else (error.where, 0)
