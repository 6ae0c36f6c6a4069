"""The dialogue act of each part of a turn."""

from collections.abc import Sequence

from sds.acts import Act
from sds.domain import Domain
from sds.nlu.clauses import Clause
from sds.nlu.requests import Request
from sds.nlu.words import Words
from sds.turn import Expectation, Segment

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


class Segments:
    def __init__(self, domain: Domain, words: Words) -> None:
        self._domain, self._words = domain, words

    def of(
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
            if self._words.among(clause.tokens, finer):
                return finer
        named = any(word.istitle() and len(word) > 2 for word in clause.text.split()[1:])
        return _PERSONAL_ACTS.get(task.act, task.act) if named else task.act
