"""Chooses a social move. A wrong one is worse than none, so every doubt means silence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import sds
from sds import Act, Memory, Remark, Situation, UserTurn
from sds_rapport.cues import HERE, words
from sds_rapport.estimate import rapport

if TYPE_CHECKING:
    from sds import Domain

GAP_WHEN_NEEDED, GAP_WHEN_CLOSE, GAP, GAP_WHEN_TERSE = 2, 2, 3, 8  # turns from move to move
STRAINED, CLOSE = 0.35, 0.7  # levels of rapport
TERSE_WORDS = 5  # in a turn, on average
TOPICS_RECALLED = 3
PLAUSIBLE = 0.25  # the recogniser's least score: with a pattern matched, it need only not object
LONGEST_TURN = 1000  # characters; one remark would not do justice to more
FEELING_ACTS = {"Console", "ShareJoy"}
# A reply with one of these is social already, or too grave to be held up.
COMPLETE_ACTS = {
    *FEELING_ACTS,
    *("Acknowledge", "AnswerThank", "CheerUp", "Obligate", "SimpleApologise", "SimpleMotivate"),
}
RETRACTION, GLOOM, ALREADY_SOCIAL = "<retraction>", "<gloom>", "<already_social>"
_CLAUSE_END = re.compile(r"[.,;:!?]")


@dataclass(frozen=True)
class SocialMove:
    name: str
    act: Act
    when: Sequence[str]
    say: Sequence[str]
    then: str = ""
    strategy: str = ""
    unless: Sequence[str] = ()
    replaces: Sequence[str] = ()
    only_instead: bool = False  # it never lengthens a reply that stands by itself
    needed: bool = False  # it would be rude to leave out, even for a terse user
    glad: bool = False  # it would jar beside bad news or ill feeling


class Reasoner:
    def __init__(self, language: str) -> None:
        listed = sds.read_yaml(HERE / language / "moves.yml").data
        self._parts: Mapping[str, str] = listed["parts"]
        self._and: str = listed["and"]
        self._moves = [SocialMove(**move) for move in listed["moves"]]
        listed_patterns = (p for move in self._moves for p in (*move.when, *move.unless))
        self._patterns = {
            pattern: re.compile(self._expanded(pattern))
            for pattern in (RETRACTION, GLOOM, ALREADY_SOCIAL, *listed_patterns)
        }

    def phrases(self) -> list[str]:
        lines = (line for move in self._moves for line in (*move.say, move.then))
        return [line for line in dict.fromkeys(lines) if line and "{" not in line]

    def made(self, reply: str) -> str | None:
        """The move that a reply starts with."""
        for move in self._moves:
            if reply.startswith(tuple(line.partition("{")[0] for line in move.say)):
                return move.name
        return None

    def choose(self, situation: Situation) -> Remark | None:
        user, domain = situation.user, situation.domain
        if not (user and domain) or len(situation.heard) > LONGEST_TURN:
            return None
        for move in self._invited(user, situation):
            planned = [planned.template for planned in situation.moves]
            needless = tuple(t for t in planned if _replaces(move, t, domain.act_of(t), user))
            if not (needless or self._has_room(move, situation, domain)):
                continue
            line = move.say[situation.memory.get("made", {}).get(move.name, 0) % len(move.say)]
            if (topics := self._topics(situation.memory, domain)) or "{topics}" not in line:
                then = move.then if len(needless) == len(planned) else ""
                return Remark(f"{line.format(topics=topics)} {then}".strip(), move.act, needless)
        return None

    def _invited(self, user: UserTurn, situation: Situation) -> Iterator[SocialMove]:
        """The moves that the user's words call for."""
        clauses = [" ".join(words(clause)) for clause in _CLAUSE_END.split(situation.heard)]
        whole = " ".join(clauses)
        if user.intent == "emergency" or self._finds([RETRACTION], whole):
            return
        gloomy = (
            rapport(situation.memory.get("balance", 0)) < STRAINED
            or "norm_violation" in user.strategies
            or self._finds([GLOOM], whole)
        )
        for move in self._moves:
            plausible = not move.strategy or user.features.get(move.strategy, 0) >= PLAUSIBLE
            if not plausible or (move.glad and gloomy):
                continue
            if any(self._finds(move.when, c) and not self._finds(move.unless, c) for c in clauses):
                yield move

    def _has_room(self, move: SocialMove, situation: Situation, domain: "Domain") -> bool:
        """Whether to lengthen a reply that stands well enough by itself."""
        if move.only_instead:
            return False
        if move.act == "Declare":  # it answers what the user asked
            return True
        memory, templates = situation.memory, domain.templates
        # A domain that consoles and shares joy by itself knows better when to.
        if move.act in FEELING_ACTS and any(t.act in FEELING_ACTS for t in templates.values()):
            return False
        texts = " ".join(text for m in situation.moves for text in templates[m.template].texts)
        if COMPLETE_ACTS & set(situation.acts) or self._finds([ALREADY_SOCIAL], texts.lower()):
            return False
        worn = memory.get("made", {}).get(move.name, 0) >= len(move.say)
        if worn or situation.wishes.get("elaborateness") == 1:
            return False
        since: int = memory.get("turns", 0) - memory.get("moved_at", -GAP_WHEN_TERSE)
        return since >= _gap(move, memory)

    def _topics(self, memory: Memory, domain: "Domain") -> str:
        """The latest tasks that were really carried on, by the names that the domain gives them."""
        names = domain.forms.get("topic", {})
        tasks = memory.get("profile", {}).get("topics", ())
        known = [names[task]["name"] for task in tasks if "name" in names.get(task, {})]
        *earlier, last = list(dict.fromkeys(known))[-TOPICS_RECALLED:] or [""]
        return f"{', '.join(earlier)} {self._and} {last}" if earlier else last

    def _finds(self, patterns: Sequence[str], text: str) -> bool:
        return any(self._patterns[pattern].search(text) for pattern in patterns)

    def _expanded(self, pattern: str) -> str:
        return re.sub(r"<(\w+)>", lambda part: f"({self._expanded(self._parts[part[1]])})", pattern)


def _replaces(move: SocialMove, template: str, act: Act, user: UserTurn) -> bool:
    only_listens = act == "Acknowledge" and not (user.intent or user.answer or user.slots)
    return only_listens or bool({template, act} & {"not_understood", *move.replaces})


def _gap(move: SocialMove, memory: Memory) -> int:
    if move.needed:
        return GAP_WHEN_NEEDED
    if memory.get("words", 0) < TERSE_WORDS * memory.get("turns", 0):
        return GAP_WHEN_TERSE
    return GAP_WHEN_CLOSE if rapport(memory.get("balance", 0)) > CLOSE else GAP
