"""One participant's conversation, whatever carries it: keyboard, voice or a server."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import sds
from sds import Situation, Style, TurnRecord
from sds_style.baselines import Fixed, Mimic, Random
from sds_style.model import Models
from sds_style.module import StyleModule
from sds_style.study.design import Condition

if TYPE_CHECKING:
    from sds_style.study.participants import Study


class Session:
    """Its agent speaks in the participant's condition, and logs every turn that is final."""

    def __init__(self, study: "Study", number: int) -> None:
        self._log = _Log(study, number, study.turns(number))
        condition = study.participant(number).treatment
        self.agent = build_agent(study, condition, f"{study.design.seed} {number}", self._log)

    def over(self) -> bool:
        """Whether the participant has said goodbye, or has had all their turns."""
        said = [record.user for record in self._log.records if record.user]
        parted = any(user.intent == "goodbye" for user in said)
        return parted or len(said) >= self._log.study.design.turns


def build_agent(study: "Study", condition: Condition, seed: str = "", *more: object) -> "sds.Agent":
    design, here = study.design, study.path.parent
    weights = here / design.model if design.model else None
    chooser: object
    match condition:
        case Condition(style="adaptive"):
            chooser = StyleModule(weights)
        case Condition(style="mimic"):
            chooser = Mimic(Models(weights))
        case Condition(elaborateness=int(elaborateness), indirectness=int(indirectness)):
            chooser = Fixed(Models(weights), Style(elaborateness, indirectness))
        case _:
            chooser = Random(Models(weights), seed)
    return sds.Agent(study.domain, modules=[chooser, *condition.modules, *more])


@dataclass(frozen=True)
class _Log:
    study: "Study"
    number: int
    records: list[TurnRecord]

    def log(self, record: TurnRecord, situation: Situation) -> None:
        self.records.append(record)
        self.study.log(self.number, record)
