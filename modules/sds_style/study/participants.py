"""A study and what it keeps: a folder for each participant, beside the study file."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, TypeAdapter, ValidationError

import sds
from sds import SdsError, TurnRecord
from sds_style.study.design import Condition, Design
from sds_style.study.session import Session

Mode = Literal["keyboard", "voice"]
_RECORD = TypeAdapter(TurnRecord)


class Participant(BaseModel, frozen=True):
    version: Literal[1] = 1
    number: int
    condition: str
    treatment: Condition  # what the condition was at the time
    mode: Mode
    consent: str  # the words that they agreed to
    consented: datetime
    answers: dict[str, int] | None = None  # None until they have been through the questionnaire


class Study:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.design: Design = sds.read_yaml(path).parse(Design)
        self.folder = path.with_name(f"{path.stem}-data")

    @cached_property
    def domain(self) -> "sds.Domain":
        own = self.path.parent / self.design.domain
        source = own if (own / "domain.yml").is_file() else self.design.domain
        return sds.load_domain(source, self.design.language, self.design.settings)

    def enrol(self, mode: Mode) -> Participant:
        """The next participant, who has agreed to `design.consent`. Nothing is kept before this."""
        self.participants()  # refuses a design that has changed
        with self._writing():
            self.folder.mkdir(mode=0o700, exist_ok=True)
            # Making the folder claims the number, however many enrol at once.
            for number in count(1):
                with suppress(FileExistsError):
                    self._home(number).mkdir()
                    break
        condition = self.design.condition_of(number)
        participant = Participant(
            number=number,
            condition=condition,
            treatment=self.design.conditions[condition],
            mode=mode,
            consent=self.design.consent,
            consented=datetime.now(UTC).replace(microsecond=0),
        )
        self._save(participant)
        return participant

    def participants(self) -> list[Participant]:
        """All who have consented and not withdrawn."""
        homes = (path.parent.name for path in self.folder.glob("*/participant.json"))
        return [
            self.participant(n) for n in sorted(int(name) for name in homes if name.isdecimal())
        ]

    def participant(self, number: int) -> Participant:
        path = self._home(number) / "participant.json"
        if not path.is_file():
            fix = "`sds study status` lists them."
            raise SdsError(f"there is no participant {number}", where=self.path, fix=fix)
        try:
            found = Participant.model_validate_json(sds.read_text(path))
        except ValidationError as error:
            fix = "Restore it from a backup, or upgrade sds if a later release wrote it."
            raise SdsError("this is not a participant's file", where=path, fix=fix) from error
        assigned = self.design.condition_of(number)
        if (assigned, self.design.conditions[assigned]) != (found.condition, found.treatment):
            what = f"the seed or conditions have changed since participant {number} took part"
            raise SdsError(what, where=self.path, fix="Change them back, or start a new file.")
        return found

    def session(self, number: int) -> Session:
        return Session(self, number)

    def log(self, number: int, record: TurnRecord) -> None:
        self.participant(number)  # whoever has withdrawn is logged no further
        line = json.dumps({"version": 1, **json.loads(record.to_json())})
        sds.append_text(self._log_of(number), f"{line}\n")

    def turns(self, number: int) -> list[TurnRecord]:
        path, records = self._log_of(number), []
        lines: Mapping[int, Any] = sds.read_json_lines(path) if path.exists() else {}
        for line, fields in lines.items():
            try:
                records.append(_RECORD.validate_python(fields))
            except ValidationError as error:
                where, fix = f"{path}:{line}", "Remove the line, or restore the file."
                raise SdsError("this is not a turn record", where=where, fix=fix) from error
        return records

    def answer(self, number: int, answers: Mapping[str, int]) -> None:
        """Finish someone's part with their questionnaire. They may skip any question."""
        questions = self.design.questionnaire
        for name, rating in answers.items():
            if name not in questions:
                raise SdsError(f"unknown question '{name}'", fix=sds.suggest(name, questions))
            if rating not in range(1, questions[name].points + 1):
                fix = f"Give a whole number from 1 to {questions[name].points}."
                raise SdsError(f"'{name}' cannot be {rating}", fix=fix)
        self._save(self.participant(number).model_copy(update={"answers": dict(answers)}))

    def withdraw(self, number: int) -> None:
        """Delete all that is kept of someone. Their empty folder keeps the number from reuse."""
        if not self._home(number).is_dir():
            self.participant(number)
        with self._writing():
            for path in self._home(number).iterdir():
                path.unlink()

    def release(self, number: int) -> None:
        """Undo an enrolment whose conversation never began, so that the groups stay balanced."""
        if not self.turns(number):
            self.withdraw(number)
            self._home(number).rmdir()

    def _home(self, number: int) -> Path:
        return self.folder / f"{number:03}"

    def _log_of(self, number: int) -> Path:
        return self._home(number) / "turns.jsonl"

    def _save(self, participant: Participant) -> None:
        path = self._home(participant.number) / "participant.json"
        sds.write_text(path, participant.model_dump_json(indent=2))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            what, fix = f"cannot keep the data ({error.strerror})", "Check space and permissions."
            raise SdsError(what, where=self.folder, fix=fix) from error
