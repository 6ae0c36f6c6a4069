"""Simulated users, each with a manner of talking and a hidden liking that need not match it."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from itertools import cycle, pairwise, product
from pathlib import Path
from statistics import fmean
from typing import Any

from rich.console import Console
from rich.progress import track

import sds
from sds import Style, SystemTurn
from sds_style.baselines import Fixed, Mimic
from sds_style.model import Models
from sds_style.module import StyleModule
from sds_style.preference import LONG_REPLY
from sds_style.research.report import Cell, Table
from sds_style.words import language_file, length

STYLES = [Style(*levels) for levels in product((1, 2, 3), repeat=2)]
NOW = datetime(2024, 3, 7, 10)
DEADLINE, TURNS = 8, 14
INTERRUPTS = 0.6  # of reactions to a reply that is long and too long; the rest say so
STRAY = 0.05  # of long replies are interrupted whatever the user thinks of them


@dataclass(frozen=True)
class User:
    manner: str
    liking: Style
    seed: str
    reacts: float  # the chance of reacting, on each dimension, to a reply that they dislike
    language: str

    def hears(self, agent: "sds.Agent") -> Iterator[Style]:
        """The style of the reply to each of their turns."""
        dice, lines = random.Random(self.seed), _lines(self.language)["manners"][self.manner]
        requests = cycle(dice.sample(lines["requests"], len(lines["requests"])))
        state = agent.respond(agent.open().state, next(requests)).state
        yield state.last.style
        for _ in range(TURNS - 1):
            complaint, interrupts = self._react(state.last, dice)
            if state.expectation.slots:
                line = dice.choice(lines["denials" if state.expectation.yes_no else "answers"])
            else:
                line = next(requests)
            if interrupts:
                state = agent.interrupted(state, state.last.text[: len(state.last.text) // 2])
            exchange = agent.respond(state, complaint or line)
            state = exchange.state
            yield exchange.record.system.style

    def _react(self, reply: SystemTurn, dice: random.Random) -> tuple[str | None, bool]:
        """One complaint at most, and whether they interrupt."""
        long = length(reply.text, self.language) >= LONG_REPLY
        interrupts = long and dice.random() < STRAY
        wordy = reply.style.elaborateness - self.liking.elaborateness
        vague = reply.style.indirectness - self.liking.indirectness
        gaps = {"too_long": wordy, "too_short": -wordy, "too_vague": vague, "too_blunt": -vague}
        faults = [fault for fault, gap in gaps.items() if gap > 0 and dice.random() < self.reacts]
        if "too_long" in faults and long and dice.random() < INTERRUPTS:
            faults.remove("too_long")
            interrupts = True
        if not faults:
            return None, interrupts
        fault = dice.choice(faults)
        wordings = _lines(self.language)["complaints"][fault]["near" if gaps[fault] == 1 else "far"]
        return dice.choice(wordings), interrupts


def users(rounds: int, reacts: float, seed: int, language: str = "en") -> list[User]:
    """Each round has every manner with every liking."""
    kinds = product(range(rounds), _lines(language)["manners"], STYLES)
    return [
        User(m, liking, f"{seed} {n}", reacts, language) for n, (_, m, liking) in enumerate(kinds)
    ]


def policies(path: Path | None = None) -> dict[str, object]:
    models = Models(path)
    fixed = {f"Fixed {s.elaborateness}, {s.indirectness}": Fixed(models, s) for s in STYLES}
    return {"Adaptive": StyleModule(path), "Mimic": Mimic(models), **fixed}


def compare(choosers: Mapping[str, object], people: Sequence[User]) -> Table:
    domain = sds.load_domain("care", people[0].language)
    rows: list[list[Cell]] = []
    for name, chooser in track(choosers.items(), "Talking", console=Console(stderr=True)):
        agent = sds.Agent(domain, modules=[chooser], now=NOW)
        scores = [_scores(list(user.hears(agent)), user.liking) for user in people]
        rows.append([name, *map(fmean, zip(*scores, strict=True))])
    return Table(
        "adaptation",
        f"{len(people)} simulated users, {TURNS} turns each",
        ["Policy", f"Found (by turn {DEADLINE})", "Liked (replies)", "Changes", "Flips"],
        rows,
        f"Found: replies {DEADLINE} and {DEADLINE + 1} are in the liked style. A flip is a change"
        " that the next reply undoes. Every policy obeys outright wishes.",
    )


def _scores(heard: Sequence[Style], liking: Style) -> tuple[float, ...]:
    return (
        heard[DEADLINE - 1] == heard[DEADLINE] == liking,
        heard.count(liking) / len(heard),
        sum(before != after for before, after in pairwise(heard)),
        sum(a == c != b for a, b, c in zip(heard, heard[1:], heard[2:], strict=False)),
    )


@cache
def _lines(language: str) -> Any:
    return sds.read_yaml(language_file(language, "users.yml")).data
