"""The module's hooks: recognise the user's strategies, follow the rapport, and make a move."""

from collections import Counter
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path

from sds import Memory, Remark, Situation, UserTurn
from sds_rapport.cues import HERE, SIGNALS, Turn, words
from sds_rapport.estimate import balance_after, rapport
from sds_rapport.reasoner import Reasoner
from sds_rapport.recogniser import SHIPPED, Recogniser
from sds_rapport.voice import vocal_cues

TOPICS_KEPT = 8


@cache
def _reasoner(language: str) -> Reasoner | None:
    return Reasoner(language) if (HERE / language / "moves.yml").is_file() else None


class RapportModule:
    languages = tuple(sorted(path.parent.name for path in HERE.glob("*/moves.yml")))

    def __init__(self, model: str | Path | None = None) -> None:
        if model:
            self._recogniser = Recogniser.load(Path(model).expanduser())

    @cached_property
    def _recogniser(self) -> Recogniser:
        return Recogniser.load(SHIPPED)

    def observe(self, user: UserTurn, situation: Situation) -> tuple[UserTurn, Memory]:
        memory, said = dict(situation.memory), words(situation.heard)
        if not said or not (reasoner := _reasoner(situation.language)):
            return user, memory
        replied = situation.previous.text if situation.previous else ""
        signals = {cue: value for cue, value in situation.cues.items() if cue in SIGNALS}
        if self._recogniser.listens and situation.audio is not None:
            signals |= vocal_cues(situation.audio)
        chances = self._recogniser.chances(Turn(situation.heard, replied, signals))

        # A move is only chosen after `observe`, so it is found again in the reply that it began.
        if made := reasoner.made(replied):
            memory["made"] = dict(Counter(memory.get("made", {})) + Counter([made]))
            memory["moved_at"] = memory.get("turns", 0)
        topics = memory.get("profile", {}).get("topics", [])
        if task := situation.expectation.task:
            topics = [*(topic for topic in topics if topic != task), task][-TOPICS_KEPT:]
        memory |= {
            "turns": memory.get("turns", 0) + 1,
            "words": memory.get("words", 0) + len(said),
            "balance": balance_after(memory.get("balance", 0), situation.heard, chances),
            "profile": {"topics": topics},
        }
        measured = {**chances, "rapport": rapport(memory["balance"])}
        return replace(
            user,
            strategies=tuple(name for name, chance in chances.items() if chance >= 0.5),
            features={**user.features, **{name: round(x, 3) for name, x in measured.items()}},
        ), memory

    def add(self, situation: Situation) -> Remark | None:
        reasoner = _reasoner(situation.language)
        return reasoner.choose(situation) if reasoner else None

    def phrases(self, language: str) -> list[str]:
        return reasoner.phrases() if (reasoner := _reasoner(language)) else []
