"""Chooses a social move. A wrong one is worse than none, so every doubt means silence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import sds
from sds import Act, Remark, Situation
from sds_rapport.cues import HERE, words
from sds_rapport.estimate import rapport

# Turns from one move to the next. A `needed` move does not wait.
GAP_WHEN_CLOSE, GAP, GAP_WHEN_TERSE = 2, 3, 8
STRAINED, CLOSE = 0.35, 0.7  # levels of rapport
TERSE_WORDS = 5  # in a turn, on average
TOPICS_RECALLED = 3
PLAUSIBLE = 0.25  # the recogniser's least score: with a pattern matched, it need only not object
NOT_UNDERSTOOD, OUT_OF_SCOPE = "not_understood", "out_of_scope"  # templates of every domain
FEELING_ACTS = {"Console", "ShareJoy"}
SOCIAL_ACTS = FEELING_ACTS | {"CheerUp", "SimpleMotivate", "AnswerThank", "SimpleApologise"}
_CLAUSE_END = re.compile(r"[.,;:!?]| but | because ")


@dataclass(frozen=True)
class SocialMove:
    name: str
    strategy: str
    act: Act
    when: Sequence[str]
    unless: Sequence[str] = ()
    say: Sequence[str] = ()
    alone: Sequence[str] = ()
    needed: bool = False  # it would be rude to leave out, even for a terse user
    glad: bool = False  # it would jar beside bad news or ill feeling


class Reasoner:
    def __init__(self, language: str) -> None:
        listed = sds.read_yaml(HERE / language / "moves.yml").data
        self._parts: Mapping[str, str] = listed["parts"]
        self._and: str = listed["and"]
        self.moves = [SocialMove(**move) for move in listed["moves"]]

    @cached_property
    def phrases(self) -> list[str]:
        lines = (line for move in self.moves for line in (*move.say, *move.alone))
        return [line for line in dict.fromkeys(lines) if "{" not in line]

    def made(self, reply: str) -> str | None:
        """The move that a reply starts with."""
        for move in self.moves:
            if reply.startswith(tuple(line.partition("{")[0] for line in (*move.say, *move.alone))):
                return move.name
        return None

    def choose(self, situation: Situation) -> Remark | None:
        if not situation.user or situation.user.intent == "emergency":
            return None
        remarks = (self._remark(move, situation) for move in self._invited(situation))
        return next(filter(None, remarks), None)

    def _invited(self, situation: Situation) -> Iterator[SocialMove]:
        """The moves that the user's words call for."""
        chances = situation.user.features if situation.user else {}
        clauses = [" ".join(words(clause)) for clause in _CLAUSE_END.split(situation.heard)]
        whole = " ".join(clauses)
        for move in self.moves:
            if chances.get(move.strategy, 0) < PLAUSIBLE or self._finds(["<retraction>"], whole):
                continue
            if move.glad and (
                rapport(situation.memory.get("balance", 0)) < STRAINED
                or chances.get("norm_violation", 0) >= 0.5
                or self._finds(["<gloom>"], whole)
            ):
                continue
            if any(self._finds(move.when, c) and not self._finds(move.unless, c) for c in clauses):
                yield move

    def _remark(self, move: SocialMove, situation: Situation) -> Remark | None:
        planned = [planned.template for planned in situation.moves]
        # "I can't help with that" answers a request, unless this move is itself the answer.
        answers = move.needed and move.strategy != "self_disclosure"
        failures = (NOT_UNDERSTOOD, OUT_OF_SCOPE) if answers else (NOT_UNDERSTOOD,)
        if any(template in failures for template in planned):
            asks_again = any(self._asks(template, situation) for template in planned)
            lines = move.say if asks_again and move.say else move.alone
        elif self._has_room(move, situation):
            lines = move.say
        else:
            return None
        if not lines:
            return None
        line = lines[situation.memory.get("made", {}).get(move.name, 0) % len(lines)]
        topics = self._topics(situation)
        if "{topics}" in line and not topics:
            return None
        return Remark(line.format(topics=topics), move.act, failures)

    def _has_room(self, move: SocialMove, situation: Situation) -> bool:
        """Whether to lengthen a reply that stands well enough by itself."""
        memory, templates = situation.memory, _templates(situation)
        if move.act == "Declare":  # an answer to what the user asked
            return True
        # A domain that consoles and shares joy by itself knows better when to.
        if move.act in FEELING_ACTS and any(t.act in FEELING_ACTS for t in templates.values()):
            return False
        texts = " ".join(text for m in situation.moves for text in templates[m.template].texts)
        if SOCIAL_ACTS & set(situation.acts) or self._finds(["<already_social>"], texts.lower()):
            return False
        if "Obligate" in situation.acts or situation.wishes.get("elaborateness") == 1:
            return False
        if move.name in memory.get("made", {}) and len(move.say) == 1:
            return False
        since = memory.get("turns", 0) - memory.get("moved_at", -GAP_WHEN_TERSE)
        if move.needed:
            return bool(since > 1)
        if memory.get("words", 0) < TERSE_WORDS * memory.get("turns", 0):
            return bool(since >= GAP_WHEN_TERSE)
        return bool(since >= (GAP_WHEN_CLOSE if rapport(memory["balance"]) > CLOSE else GAP))

    def _asks(self, template: str, situation: Situation) -> bool:
        return bool(situation.domain and situation.domain.asks(template))

    def _topics(self, situation: Situation) -> str:
        """The latest tasks that were really carried on, by the names that the domain gives them."""
        names = situation.domain.forms.get("topic", {}) if situation.domain else {}
        tasks = situation.memory.get("profile", {}).get("topics", ())
        known = [names[task]["name"] for task in tasks if "name" in names.get(task, {})]
        *earlier, last = list(dict.fromkeys(known))[-TOPICS_RECALLED:] or [""]
        return f"{', '.join(earlier)} {self._and} {last}" if earlier else last

    def _finds(self, patterns: Sequence[str], text: str) -> bool:
        return any(re.search(self._expanded(pattern), text) for pattern in patterns)

    def _expanded(self, pattern: str) -> str:
        return re.sub(
            r"<(\w+)>", lambda part: f"(?:{self._expanded(self._parts[part[1]])})", pattern
        )


def _templates(situation: Situation) -> Mapping[str, Any]:
    return situation.domain.templates if situation.domain else {}
