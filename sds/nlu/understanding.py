"""Reads a whole turn: what it asks for, what it answers, its values and its dialogue acts."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sds.acts import Act
from sds.domain import Domain
from sds.nlu import Interpretation, Interpreter
from sds.nlu.answers import ANSWER_KINDS, PADDING, Reply, read_reply, read_symptom, salvage_reply
from sds.nlu.clauses import Clause, split_clauses
from sds.nlu.slots import SlotFinder
from sds.nlu.words import Tokens, Words, tokenise
from sds.turn import Answer, Expectation, Mention, Segment, Transcript

LIKELY = 0.6  # for a clause to count as a request of its own
SECOND_REQUEST = 0.75  # for a clause to add a task to the one that the whole turn asks for
STAND_IN = 0.3  # for the runner-up to stand in for a follow-up that has nothing to follow
CHECKING: Act = "ExplicitlyConfirmRecognisedInput"
ANSWER_INTENTS: dict[str, Answer] = {"affirm": "yes", "deny": "no", "unsure": "middle"}
_LEXICAL = {
    "yes": "affirm",
    "no": "deny",
    "weak_no": "deny",
    "middle": "unsure",
    "weak_yes": "acknowledge",
    "thanks": "thank",
}
_FINER_ACTS: dict[Act, tuple[Act, ...]] = {
    "SimpleGreet": ("MorningGreet", "AfternoonGreet", "EveningGreet"),
    "SimpleBye": ("MeetAgainBye", "MorningBye", "AfternoonBye", "EveningBye"),
}
_PERSONAL_ACTS: dict[Act, Act] = {
    "SimpleGreet": "PersonalGreet",
    "SimpleBye": "PersonalBye",
    "SimpleThank": "PersonalThank",
    "SimpleApologise": "PersonalApologise",
}


@dataclass(frozen=True)
class Request:
    """An intent, and the stretch of the turn that expresses it."""

    intent: str
    confidence: float
    start: int
    end: int
    asking: bool  # shaped like a question or a request

    def holds(self, mention: Mention) -> bool:
        return self.start <= mention.start < self.end


@dataclass(frozen=True)
class Reading:
    """All that the words say. The dialogue manager decides what of it fits the history."""

    heard: Transcript
    requests: tuple[Request, ...] = ()
    top_intent: str | None = None
    segments: tuple[Segment, ...] = ()
    mentions: tuple[Mention, ...] = ()
    reply: Reply = Reply()
    corrects: bool = False  # "make that ...", "I said ..."
    swaps: bool = False  # "the other way round"
    fragment: bool = False  # values and nothing more
    asking: bool = False  # some clause is shaped like a question or a request
    inferred: bool = False  # a module supplied an answer, a request or a value from a hint


class Understanding:
    def __init__(self, domain: Domain, interpreter: Interpreter) -> None:
        self.words = Words(domain)
        self._domain = domain
        self._interpreter = interpreter
        self._slots = SlotFinder(domain)

    def read(self, heard: Transcript, expectation: Expectation, now: datetime) -> Reading:
        text = heard.text
        clauses = split_clauses(text, self.words)
        if not clauses:
            return Reading(heard)
        entire = Clause(text, 0, len(text), tokenise(text), any(c.asking for c in clauses))
        lexical = [self._lexical(clause) for clause in clauses]
        # One call: an engine reads several texts in little more than the time of one.
        unread = [clause.text for clause, part in zip(clauses, lexical, strict=True) if not part]
        texts = list(dict.fromkeys([text, *unread]))
        found = dict(zip(texts, self._interpreter.interpret(texts), strict=True))
        whole = found[text]
        mentions = self._slots.find(heard, expectation, now, whole.entities)
        parts = [
            part or self._request(clause, found[clause.text], expectation)
            for clause, part in zip(clauses, lexical, strict=True)
        ]
        requests = self._combine(parts, self._request(entire, whole, expectation), mentions)
        reply = self._reply(clauses, None if mentions else parts[0], expectation)
        if not reply.answer and heard.fallible and expectation.act == CHECKING:
            reply = salvage_reply(heard, self.words)
        own = (intent for intent, _ in whole.ranking if intent in self._domain.own_intents)
        beside = self._beside(text, mentions)
        small_words = (*ANSWER_KINDS, *PADDING, "glue", "corrections")
        fragment = bool(mentions) and not self.words.rest(beside, *small_words)
        if fragment and expectation.task:  # "morning" answers a question; it does not greet
            requests = tuple(r for r in requests if r in lexical or r.intent == expectation.task)
        return Reading(
            heard,
            requests,
            top_intent=next(own, None),
            segments=self._segments(clauses, parts, requests, expectation),
            mentions=mentions,
            reply=reply,
            corrects=self.words.among(beside, "corrections"),
            swaps=self.words.among(beside, "swaps"),
            fragment=fragment,
            asking=entire.asking,
        )

    def _lexical(self, clause: Clause) -> Request | None:
        """A clause of nothing but yes, no, okay or thanks needs no classifier."""
        run = list(self.words.run(clause.tokens, (*ANSWER_KINDS, *PADDING)))
        intents = [_LEXICAL[kind] for kind, _ in run if kind in _LEXICAL]
        if not intents or run[-1][1] < len(clause.tokens):
            return None
        intent = "thank" if "thank" in intents and "deny" not in intents else intents[0]
        return Request(intent, 1.0, clause.start, clause.end, asking=False)

    def _request(
        self, clause: Clause, found: Interpretation, expectation: Expectation
    ) -> Request | None:
        """The likeliest intent that makes sense at this point of the conversation."""
        odds: dict[str, float] = {}
        for intent, probability in found.ranking:
            after = task.after if (task := self._domain.tasks.get(intent)) else ()
            if after and expectation.task not in (*after, intent):
                if len(after) > 1:
                    continue
                intent = after[0]  # "the train back", with no journey yet, asks for a journey
            odds[intent] = odds.get(intent, 0.0) + probability
        if not found.fits or not odds:
            return None
        best = max(odds, key=odds.__getitem__)
        if best != found.ranking[0][0] and odds[best] < STAND_IN:
            return None
        return Request(best, odds[best], clause.start, clause.end, clause.asking)

    def _combine(
        self, parts: Sequence[Request | None], whole: Request | None, mentions: Sequence[Mention]
    ) -> tuple[Request, ...]:
        """The whole turn names its main task best. Clauses add courtesies and second requests."""
        if len(parts) == 1:
            return (parts[0],) if parts[0] else ()
        own, end = self._domain.own_intents, whole.end if whole else sys.maxsize
        likely = [part for part in parts if part and part.confidence >= LIKELY]
        asides = [p for p in likely if p.intent not in own and not any(map(p.holds, mentions))]
        if len(asides) == len(parts):
            return tuple(asides)
        tasks = {part.intent: part for part in reversed(likely) if part.intent in own}
        asked = [part for part in tasks.values() if part.asking]
        if sum(part.confidence >= SECOND_REQUEST for part in asked) > 1:
            main = [part for part in asked if part.confidence >= SECOND_REQUEST]
        elif whole and whole.intent in own and whole.confidence >= LIKELY:
            second = [p for p in asked if p.confidence >= SECOND_REQUEST]
            main = second or [whole]
            if second and second[0].intent != whole.intent and whole.intent in tasks:
                main.append(tasks[whole.intent])
        elif tasks:
            best = max(asked or tasks.values(), key=lambda part: part.confidence)
            main = [best if best.asking else replace(best, start=0, end=end)]
        else:
            main = [whole] if whole and whole.intent not in {p.intent for p in asides} else []
        return tuple(sorted([*asides, *main], key=lambda request: request.start))

    def _reply(
        self, clauses: Sequence[Clause], first: Request | None, expectation: Expectation
    ) -> Reply:
        tokens = [clause.tokens for clause in clauses]
        symptom = any(self._domain.slots[slot].symptom for slot in expectation.slots)
        if symptom:
            reply = read_symptom(tokens, self.words)
        else:
            reply = read_reply(tokens, self.words, expectation.yes_no)
        approves = symptom and self.words.among(tokens[0], "approval")
        if reply.answer or approves or not expectation.yes_no:
            return reply
        return self._reply_by_intent(first, clauses[0])

    def _reply_by_intent(self, first: Request | None, clause: Clause) -> Reply:
        """A wording that the lists lack. It never counts as outright."""
        answer = ANSWER_INTENTS.get(first.intent) if first and first.confidence >= LIKELY else None
        if answer in ("yes", "no") and (answer == "no") != self._negative(clause.tokens):
            return Reply()
        return Reply(answer)

    def _negative(self, tokens: Tokens) -> bool:
        return self.words.among(tokens, "negations")

    @staticmethod
    def _beside(text: str, mentions: Sequence[Mention]) -> Tokens:
        for mention in reversed(mentions):
            text = f"{text[: mention.start]} {text[mention.end :]}"
        return tokenise(text)

    def _segments(
        self,
        clauses: Sequence[Clause],
        parts: Sequence[Request | None],
        requests: Sequence[Request],
        expectation: Expectation,
    ) -> tuple[Segment, ...]:
        """Neighbouring clauses that do the same thing are one act."""
        taken = {request.intent for request in requests}
        spanning = next((r.intent for r in requests if r not in parts), None)
        segments: list[Segment] = []
        for clause, part in zip(clauses, parts, strict=True):
            intent = part.intent if part and part.intent in taken else spanning
            act = self._act(clause, intent, expectation)
            if segments and segments[-1].intent == intent and segments[-1].text.endswith(","):
                before = segments.pop()
                act = act if before.act == "Declare" else before.act
                segments.append(Segment(f"{before.text} {clause.text}", act, intent))
            else:
                segments.append(Segment(clause.text, act, intent))
        return tuple(segments)

    def _act(self, clause: Clause, intent: str | None, expectation: Expectation) -> Act:
        task = self._domain.tasks.get(intent or "")
        if not task or not task.act or (intent == expectation.task and expectation.slots):
            return "Request" if clause.asking else "Declare"
        if task.act == "Acknowledge" and expectation.yes_no:
            return "Accept"
        for finer in _FINER_ACTS.get(task.act, ()):
            if self.words.among(clause.tokens, finer):
                return finer
        named = any(word.istitle() and len(word) > 2 for word in clause.text.split()[1:])
        return _PERSONAL_ACTS.get(task.act, task.act) if named else task.act
