"""What a turn asks for, from an engine's reading of its clauses and of the whole."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from sds.domain import Domain
from sds.nlu import Interpretation
from sds.nlu.answers import ANSWER_KINDS, PADDING, SHORT_TURN
from sds.nlu.clauses import Clause
from sds.nlu.shifts import digits
from sds.nlu.words import Said, Words, tokenise
from sds.turn import Expectation, Mention

LIKELY = 0.6  # for a clause to count as a request of its own
SECOND_REQUEST = 0.75  # for a clause to add a task to the one that the whole turn asks for
STAND_IN = 0.3  # for the runner-up to stand in for a follow-up that has nothing to follow
LEANING = 0.5  # for a follow-up to be taken although it fits poorly
EXPECTED = 2.5  # how much likelier a follow-up is where there is something to follow
SURE_VALUE = 0.8  # for a second value to be a second order, and not a stray word
MOST_ITEMS = 10  # a larger number before an item is more likely its size
_LEXICAL = {
    "farewells": "goodbye",
    "closings": "goodbye",
    "hello_or_goodbye": "greet",
    "no": "deny",
    "weak_no": "deny",
    "thanks": "thank",
    "yes": "affirm",
    "middle": "unsure",
    "weak_yes": "acknowledge",
}  # of several in a clause, the first here says what it is
_RETRACTIONS = ("corrections", "no")


@dataclass(frozen=True)
class Request:
    """An intent, and the stretch of the turn that expresses it."""

    intent: str
    confidence: float
    start: int
    end: int
    asking: bool  # shaped like a question or a request
    keyword: float = 0.0  # how surely a word that is typical of the intent was heard
    describes: bool = False  # shaped like a statement about something: "it won't stop"
    cues: frozenset[str] = frozenset()  # the lists of words.yml with a phrase in it
    count: int = 1  # "two lattes"

    def holds(self, mention: Mention) -> bool:
        return self.start <= mention.start < self.end


class Requests:
    def __init__(self, domain: Domain, words: Words) -> None:
        self._domain, self._words = domain, words

    def lexical(self, clause: Clause, expectation: Expectation) -> Request | None:
        """A clause of nothing but yes, no, okay, thanks or "that's all" needs no classifier."""
        kinds = ("hello_or_goodbye", *ANSWER_KINDS, "closings", "farewells", *PADDING)
        run = dict(self._words.run(clause.tokens, kinds))
        if max(run.values(), default=0) < len(clause.tokens):
            return None
        free = any(self._domain.slots[slot].type == "text" for slot in expectation.slots)
        answering = free or (expectation.yes_no and expectation.slots)
        if "closings" in run and answering:  # it ends an answer, not the conversation
            run["weak_yes"] = run.pop("closings")
        if "thanks" in run and expectation.act == "AskWellBeing":  # "fine, thanks" is an answer
            run["weak_yes"] = run.pop("thanks")
        if "hello_or_goodbye" in run and expectation.act not in ("AskWellBeing", "AskTask"):
            run["farewells"] = run["hello_or_goodbye"]
        intent = next((intent for kind, intent in _LEXICAL.items() if kind in run), None)
        return Request(intent, 1.0, clause.start, clause.end, asking=False) if intent else None

    def of_clauses(
        self,
        clauses: Sequence[Clause],
        found: Mapping[str, Interpretation],
        expectation: Expectation,
    ) -> list[Request | None]:
        """A clause may follow up the topic, or what an earlier clause asked for."""
        parts: list[Request | None] = []
        for clause in clauses:
            earlier = [part.intent for part in parts if part]
            part = self.lexical(clause, expectation)
            parts.append(part or self.likeliest(clause, found[clause.text], expectation, *earlier))
        return parts

    def likeliest(
        self, clause: Clause, found: Interpretation, asked: Expectation, *earlier: str
    ) -> Request | None:
        """The likeliest intent that makes sense at this point, and after `earlier` in the turn."""
        expected = self._expected(clause, asked)
        share = sum(probability for intent, probability in found.ranking if intent in expected)
        ranking = found.ranking
        if not found.fits:  # a question like no example is best taken to be about the topic
            leans = clause.asking and share >= LEANING
            ranking = tuple(pair for pair in ranking if leans and pair[0] in expected)
        odds: dict[str, float] = {}
        for intent, probability in ranking:
            weight = (EXPECTED if intent in expected else 1) / (1 + (EXPECTED - 1) * share)
            if meant := self._stand_in(intent, probability, {asked.task, *earlier}):
                odds[meant] = odds.get(meant, 0.0) + weight * probability
        best = max(odds, key=odds.__getitem__, default=None)
        if not best or (best != ranking[0][0] and odds[best] < STAND_IN):
            return None
        opening = self._words.rest(clause.tokens, "linkers", *PADDING)
        describes = not clause.asking and self._words.at(opening, 0, ("subjects",)) is not None
        request = Request(
            best, odds[best] if found.fits else share, clause.start, clause.end, clause.asking
        )
        return replace(request, describes=describes, cues=self._words.kinds_in(clause.tokens))

    def _expected(self, clause: Clause, asked: Expectation) -> set[str]:
        """The topic's follow-ups, unless it still lacks a value to work with."""
        types = {self._domain.slots[slot].type for slot in asked.slots}
        if not asked.task or not types <= ({"text", "yes_no"} if clause.asking else set()):
            return set()
        follow_ups = {name for name, task in self._domain.tasks.items() if asked.task in task.after}
        advises = all(
            self._domain.slots[s].type in ("text", "yes_no")
            for s in self._domain.task(asked.task).essentials
        )
        return follow_ups | ({asked.task} if follow_ups and advises and clause.asking else set())

    def _stand_in(self, intent: str, probability: float, topics: set[str | None]) -> str | None:
        """What a follow-up with nothing to follow asks for: "the train back" asks for a train."""
        task = self._domain.tasks.get(intent)
        if not task or not task.after or not topics.isdisjoint((*task.after, intent)):
            return intent
        if len(task.after) > 1:
            return None
        a_question = task.waits and not self._domain.slots_of(intent)
        return intent if a_question and probability >= SECOND_REQUEST else task.after[0]

    def combine(
        self,
        said: Said,
        parts: Sequence[Request | None],
        whole: Request | None,
        mentions: Sequence[Mention],
    ) -> list[Request]:
        """The whole turn names its main task best. Clauses add courtesies and second requests."""
        own = self._domain.own_intents
        likely = [part for part in parts if part and part.confidence >= LIKELY]
        asides = [p for p in likely if p.intent not in own and not any(map(p.holds, mentions))]
        if len(parts) == 1:
            requests = [*filter(None, parts)]
        elif len(asides) == len(parts):
            requests = asides
        elif main := self._tasks(likely, whole, mentions, len(said.heard.text)):
            requests = [*asides, *main]
        else:
            # "Hello, I'd like to know about trains" is more than a greeting.
            unsure = (part for part in parts if part and part.asking and part.intent in own)
            new = whole and whole.intent not in {aside.intent for aside in asides}
            requests = [*asides, *filter(None, [whole if new else next(unsure, None)])]
        if not (requests or mentions or said.heard.fallible):
            requests = [*self._courtesy(said)]
        requests = [one for request in requests for one in self._each(request, said, mentions)]
        return sorted(requests, key=lambda request: request.start)

    def _courtesy(self, said: Said) -> Iterator[Request]:
        """Thanks or a goodbye among a few words that mean nothing to us."""
        for kind in ("thanks", "farewells") if len(said.tokens) <= SHORT_TURN + 1 else ():
            if self._words.among(said.tokens, kind):
                yield Request(_LEXICAL[kind], LIKELY, 0, len(said.heard.text), asking=False)

    def _tasks(
        self, likely: Sequence[Request], whole: Request | None, values: Sequence[Mention], end: int
    ) -> list[Request]:
        own = self._domain.own_intents
        tasks = {part.intent: part for part in reversed(likely) if part.intent in own}
        for part in likely:  # "can I | also get a latte" is one request
            if (first := tasks.get(part.intent)) and 0 <= part.start - first.end <= 1:
                tasks[part.intent] = replace(first, end=part.end)
        asked = [part for part in tasks.values() if part.asking]
        clear = [
            part
            for part in tasks.values()
            if part.confidence >= SECOND_REQUEST and (part.asking or self._is_whole(part, values))
        ]
        if len(clear) > 1:
            return clear
        if whole and whole.intent in own and whole.confidence >= LIKELY:
            if self._domain.task(whole.intent).waits and whole.intent in tasks and len(clear) == 1:
                return [replace(clear[0], end=end)]  # in "Monday, back on Friday", not the Monday
            if not clear or not clear[0].asking:
                return [whole]
            both = whole.intent != clear[0].intent and whole.intent in tasks
            return [clear[0], tasks[whole.intent]] if both else clear
        best = max(asked or tasks.values(), key=lambda part: part.confidence, default=None)
        return [best if best.asking else replace(best, start=0, end=end)] if best else []

    def _is_whole(self, request: Request, mentions: Sequence[Mention]) -> bool:
        """Whether a statement is a request in itself: "Bonn to Rome", "and back on Sunday"."""
        task = self._domain.task(request.intent)
        given = {slot for mention in mentions if request.holds(mention) for slot in mention.slots}
        return task.waits or not given.isdisjoint(task.essentials)

    def _each(self, request: Request, said: Said, mentions: Sequence[Mention]) -> list[Request]:
        """ "A latte and a mocha" is two requests."""
        needed = self._domain.task(request.intent).essentials[:1]
        if not needed or self._domain.slots[needed[0]].type != "choice":
            return [request]
        items = [
            mention
            for mention in mentions
            if mention.slots == needed and not mention.negated and mention.confidence >= SURE_VALUE
        ]
        cuts = []
        for one, other in pairwise(items):
            places = [i for i, (at, _) in enumerate(said.spans) if one.end <= at < other.start]
            between = tokenise(said.heard.text[one.end : other.start])
            links = [first for _, first, _ in self._words.find(between, "additions")]
            if (
                links
                and one.values != other.values
                and not self._words.among(between, *_RETRACTIONS)
            ):
                cuts.append(said.spans[places[links[-1]]][0])
        edges = [0, *cuts, len(said.heard.text)] if cuts else [request.start, request.end]
        parts = [replace(request, start=start, end=end) for start, end in pairwise(edges)]
        if not self._domain.task(request.intent).reads_back:
            return parts
        return [
            replace(part, count=self._count(said, mentions, item))
            if (item := next(filter(part.holds, items), None))
            else part
            for part in parts
        ]

    def _count(self, said: Said, mentions: Sequence[Mention], item: Mention) -> int:
        """The number before an item and the values that lead up to it: "two large lattes"."""
        place = max(
            (i for i in said.outside(mentions) if said.spans[i][0] < item.start), default=-1
        )
        if place < 0 or said.scores[place] < SURE_VALUE:
            return 1
        before = said.tokens[: place + 1]
        if any(end == len(before) for *_, end in self._words.find(before, "couple")):
            return 2
        number = digits(before[-1:], self._domain.grammar, ordinal=False)
        return int(number) if number and 1 < int(number) <= MOST_ITEMS else 1


def takers(domain: Domain, mentions: Sequence[Mention]) -> list[str]:
    """The domain's own tasks that any of these values could start."""
    slots = {slot for mention in mentions for slot in mention.slots}
    return [
        name
        for name, task in domain.tasks.items()
        if name in domain.own_intents and not task.after and slots.intersection(task.slots)
    ]
