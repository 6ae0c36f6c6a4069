"""Figures over many calls, each with its 95% confidence interval, and failures as scripts."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import get_args

from rapidfuzz.distance import Levenshtein

from sds.domain import Domain
from sds.domain.loader import BUNDLED
from sds.language import Language
from sds.language.words import written_words
from sds.scripts import ScriptFile, Turn, write_script
from sds.simulation.calls import Call, Outcome

Z = statistics.NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def share(count: int, total: int) -> Estimate:
    """With Wilson's interval, which stays sound near 0 and 1."""
    middle = (count + Z**2 / 2) / (total + Z**2)
    half = Z * math.sqrt(count * (total - count) / total + Z**2 / 4) / (total + Z**2)
    return Estimate(count / total, max(0, middle - half), min(1, middle + half))


def mean(values: Sequence[int]) -> Estimate:
    middle = statistics.fmean(values)
    half = Z * statistics.stdev(values) / math.sqrt(len(values))
    return Estimate(middle, max(0, middle - half), middle + half)


@dataclass(frozen=True)
class Report:
    dialogues: int
    outcomes: dict[str, Estimate]
    turns: Estimate
    repairs: Estimate  # a dialogue
    strategies: dict[str, Estimate]  # uses a dialogue
    word_error_rate: float
    errors_missed: float  # of the wrong values spoken to users
    dialogues_a_second: float

    def __str__(self) -> str:
        rows = [
            ("dialogues", f"{self.dialogues}"),
            ("word errors", f"{self.word_error_rate:.1%}"),
            *((name.replace("_", " "), f"{rate:.1%}") for name, rate in self.outcomes.items()),
            ("turns", f"{self.turns:.1f}"),
            ("repairs", f"{self.repairs:.1f}"),
            *((f"  {name}", f"{uses:.2f}") for name, uses in self.strategies.items()),
            ("errors that users missed", f"{self.errors_missed:.0%}"),
            ("dialogues a second", f"{self.dialogues_a_second:.3g}"),
        ]
        return "\n".join(f"{name:<26}{figure}" for name, figure in rows)


def summarise(calls: Sequence[Call], language: Language) -> Report:
    def words(text: str) -> list[str]:  # so that "8" for "eight" is no error
        return written_words(language.pronounce(text.lower()))

    turns = [turn for call in calls for turn in call.turns]
    pairs = [(words(turn.said), words(turn.heard.text if turn.heard else "")) for turn in turns]
    outcomes = Counter(call.outcome for call in calls)
    seconds = max(call.ended for call in calls) - min(call.began for call in calls)
    used = sorted({name for call in calls for name in call.repairs})
    spoken = sum(call.errors_spoken for call in calls)
    return Report(
        dialogues=len(calls),
        outcomes={name: share(outcomes[name], len(calls)) for name in get_args(Outcome)},
        turns=mean([len(call.turns) for call in calls]),
        repairs=mean([call.repairs.total() for call in calls]),
        strategies={name: mean([call.repairs[name] for call in calls]) for name in used},
        word_error_rate=sum(Levenshtein.distance(*pair) for pair in pairs)
        / sum(len(said) for said, _ in pairs),
        errors_missed=sum(call.errors_missed for call in calls) / max(1, spoken),
        dialogues_a_second=len(calls) / seconds,
    )


def save_failure(
    path: Path, call: Call, domain: Domain, settings: dict[str, str], now: datetime, note: str = ""
) -> None:
    """A script of what the system heard. It fails until the call ends on the user's goal."""
    # A last turn that would change the world is left out, so that a replay is as harmless.
    *before, last = [turn.heard for turn in call.turns if turn.reply is not None] or [None]
    reads_back = domain.task(call.goal.kind.task).reads_back
    act = "ExplicitlyConfirmRecognisedInput" if reads_back else "Declare"
    ending = Turn.hearing(last, slots=call.goal.slots, asks=(), acts=(act,))
    bundled = domain.folder.parent == BUNDLED
    script = ScriptFile(
        domain=domain.name if bundled else str(domain.folder.resolve()),
        now=now,
        language=domain.language,
        settings=settings,
        turns=(*map(Turn.hearing, before), ending),
    )
    lines = [f"A simulated call: {call.outcome.replace('_', ' ')}. {note}".strip()]
    for turn in call.turns:
        heard = turn.heard.text if turn.heard else "(silence)"
        lines += [f"  said: {turn.said}", f" heard: {heard}", f"system: {turn.reply or '(acts)'}"]
    write_script(path, script, "\n".join(lines))
