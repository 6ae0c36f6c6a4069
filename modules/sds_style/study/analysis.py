"""What a study found. Each participant who finished counts once."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from matplotlib.figure import Figure

from sds import SdsError, TurnRecord, suggest
from sds_style.preference import WISHES
from sds_style.research.report import Cell, Table
from sds_style.study.effects import effect, holm, mean
from sds_style.study.participants import Study
from sds_style.words import words

PLOTS_IN_A_ROW = 4


class Results:
    def __init__(self, study: Study, reference: str | None = None) -> None:
        self._conditions = list(study.design.conditions)
        self._reference = reference or self._conditions[0]
        if self._reference not in self._conditions:
            fix = suggest(self._reference, self._conditions)
            raise SdsError(f"unknown condition '{reference}'", where="--against", fix=fix)
        language = study.design.language or "en"  # only for telling words from fillers
        self._people = study.participants()
        self._scores: dict[int, Mapping[str, float]] = {
            person.number: {
                **(person.answers or {}),
                **_behaviour(study.turns(person.number), language),
            }
            for person in self._people
        }
        self._finished = [person for person in self._people if person.answers is not None]
        if not self._finished:
            fix = f"Run `sds study run {study.path}` for each participant."
            raise SdsError("nobody has finished this study yet", where=study.path, fix=fix)
        measured = (name for scores in self._scores.values() for name in scores)
        self._outcomes = list(dict.fromkeys([*study.design.questionnaire, *measured]))

    def participants(self) -> Table:
        rows: list[list[Cell]] = [
            [
                p.number,
                p.condition,
                p.mode,
                "no" if p.answers is None else "yes",
                *(self._scores[p.number].get(outcome, "") for outcome in self._outcomes),
            ]
            for p in self._people
        ]
        header = ["participant", "condition", "mode", "finished", *self._outcomes]
        return Table("participants", "Participants", header, rows)

    def means(self) -> Table:
        rows: list[list[Cell]] = [
            [outcome, condition, len(values), *mean(values)]
            for outcome in self._outcomes
            for condition, values in self._groups(outcome).items()
        ]
        left = [person.condition for person in self._people if person.answers is None]
        counts = ", ".join(f"{left.count(name)} in {name}" for name in dict.fromkeys(left))
        note = f"Left out, as they did not finish: {counts}." if left else ""
        header = ["Outcome", "Condition", "n", "Mean", "Low", "High"]
        return Table("means", "Means, with 95% confidence intervals", header, rows, note)

    def effects(self) -> Table:
        header = ["Outcome", "Condition", "Difference", "Low", "High", "g", "g low", "g high"]
        return Table(
            "effects",
            f"Each condition minus {self._reference}, with 95% confidence intervals",
            [*header, "p", "p (Holm)"],
            [row for outcome in self._outcomes for row in self._contrasts(outcome)],
            "Welch's t-test and Hedges' g. Holm's correction is within each outcome.",
        )

    def plot(self, path: Path) -> None:
        """For each outcome, every participant, and each condition's mean with its interval."""
        rows = -(-len(self._outcomes) // PLOTS_IN_A_ROW)
        height = 1.2 + 0.45 * len(self._conditions)
        figure = Figure(figsize=(3.4 * PLOTS_IN_A_ROW, height * rows), layout="constrained")
        figure.suptitle("Participants, and means with 95% confidence intervals")
        for place, outcome in enumerate(self._outcomes, 1):
            axes = figure.add_subplot(rows, PLOTS_IN_A_ROW, place)
            for line, values in enumerate(self._groups(outcome).values()):
                middle, low, high = mean(values)
                axes.scatter(values, [line + 0.2] * len(values), s=14, color="grey", alpha=0.4)
                axes.errorbar(middle, line, xerr=[[middle - low], [high - middle]], fmt="oC0")
            axes.set_yticks(range(len(self._conditions)), self._conditions, parse_math=False)
            axes.set_ylim(len(self._conditions) - 0.4, -0.5)
            axes.set_title(outcome, parse_math=False)
        figure.savefig(path, dpi=150)

    def _groups(self, outcome: str) -> dict[str, list[float]]:
        groups: dict[str, list[float]] = {condition: [] for condition in self._conditions}
        for person in self._finished:
            if outcome in (scores := self._scores[person.number]):
                groups[person.condition].append(float(scores[outcome]))
        return groups

    def _contrasts(self, outcome: str) -> Iterator[list[Cell]]:
        groups = self._groups(outcome)
        reference = groups.pop(self._reference)
        found = [effect(values, reference) for values in groups.values()]
        for name, one, corrected in zip(groups, found, holm([e.p for e in found]), strict=True):
            yield [outcome, name, *one.difference, *one.hedges_g, one.p, corrected]


def _behaviour(records: Sequence[TurnRecord], language: str) -> dict[str, float]:
    said = [(record, record.user) for record in records if record.user]
    if not said:
        return {}
    intents = [{user.intent, *(part.intent for part in user.segments)} for _, user in said]
    return {
        "turns taken": len(said),
        "words per turn": fmean(len(words(record.heard, language)) for record, _ in said),
        "words per reply": fmean(len(words(record.system.text, language)) for record, _ in said),
        "style wishes": sum(not found.isdisjoint(WISHES) for found in intents),
        "asked what was meant": sum("rephrase" in found for found in intents),
    }
