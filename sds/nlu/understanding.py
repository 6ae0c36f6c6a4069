"""Reads a whole turn: what it asks for, what it answers, its values and its dialogue acts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from sds.acts import Act
from sds.domain import Domain
from sds.nlu import Interpretation, Interpreter
from sds.nlu.answers import ANSWER_KINDS, PADDING, Reply, read_reply, read_symptom, salvage_reply
from sds.nlu.clauses import Clause, split_clauses
from sds.nlu.declined import Declined, decline
from sds.nlu.implied import Implications
from sds.nlu.keywords import SURELY_HEARD, Keywords
from sds.nlu.lessons import is_out_of_scope
from sds.nlu.requests import LIKELY, Request, Requests, takers
from sds.nlu.segments import Segments
from sds.nlu.shifts import Shift, read_shift
from sds.nlu.slots import SlotFinder
from sds.nlu.spelling import unspelt
from sds.nlu.words import Said, Tokens, Words
from sds.turn import Answer, Expectation, Mention, Segment, Transcript

__all__ = ["BACKCHANNELS", "WELL_HEARD", "Reading", "Request", "Understanding"]

WELL_HEARD = 0.85  # a turn's confidence, from which its words are taken to be what was said
SCRAP = 2  # words; a recogniser makes that many out of any sound
CHECKING: Act = "ExplicitlyConfirmRecognisedInput"
ANSWER_INTENTS: dict[str, Answer] = {"affirm": "yes", "deny": "no", "unsure": "middle"}
BACKCHANNELS = ("acknowledge", *ANSWER_INTENTS)
_SMALL_WORDS = (*ANSWER_KINDS, *PADDING, "glue", "corrections", "swaps")
_IN_PASSING = (*BACKCHANNELS, "greet", "thank", "apologise")


@dataclass(frozen=True)
class Reading:
    """All that the words say. The dialogue manager decides what of it fits the history."""

    heard: Transcript
    requests: tuple[Request, ...] = ()
    top_intent: str | None = None
    segments: tuple[Segment, ...] = ()
    mentions: tuple[Mention, ...] = ()
    reply: Reply = Reply()
    shift: Shift | None = None  # "the day after"
    named: tuple[str, ...] = ()  # the slots that it calls by name
    off_topic: tuple[Clause, ...] = ()  # questions that the domain has no answer to
    declined: tuple[Declined, ...] = ()  # wishes that the domain cannot honour
    cues: frozenset[str] = frozenset()  # the lists of words.yml with a phrase beside its values
    fragment: bool = False  # values and nothing more
    asking: bool = False  # some clause is shaped like a question or a request
    inferred: bool = False  # a module supplied an answer, a request or a value from a hint

    @property
    def corrects(self) -> bool:
        """ "Make that ...", "I said ..."."""
        return "corrections" in self.cues

    @property
    def swaps(self) -> bool:
        """ "The other way round"."""
        return "swaps" in self.cues


class Understanding:
    def __init__(self, domain: Domain, interpreter: Interpreter) -> None:
        self.words = Words(domain)
        self._domain, self._interpreter = domain, interpreter
        self._slots = SlotFinder(domain)
        self._keywords = Keywords(domain)
        self._implications = Implications(domain, self.words, self._keywords.ordinary)
        self._requests = Requests(domain, self.words)
        self._segments = Segments(domain, self.words)

    def read(
        self, heard: Transcript, expectation: Expectation, now: datetime, after: str = ""
    ) -> Reading:
        """`after` is what the system has just said."""
        said = Said(heard := unspelt(heard))
        if not said.tokens:
            return Reading(heard)
        values = self._slots.find(heard, expectation, now)
        pointed = () if values else self._slots.pointed_at(heard, after, now)
        values = values or pointed
        clauses = split_clauses(heard.text, self.words, values)
        reading = self._plainly(said, clauses, values, expectation)
        keywords = self._keywords.heard_in(said, said.outside(reading.mentions))
        unread = [c.text for c in clauses if not self._requests.lexical(c, expectation)]
        texts = list(dict.fromkeys([heard.text, *unread]))
        task = self._evident_task(reading, keywords, expectation, bare=not unread)
        if not task and pointed and reading.fragment:  # "the third one" is no order for three
            task = next(iter(takers(self._domain, pointed)), None)
        if task:
            found = dict.fromkeys(texts, Interpretation(((task, 1.0),), bool(reading.mentions)))
        else:  # in one call: an engine reads several texts in little more than the time of one
            found = dict(zip(texts, self._interpreter.interpret(texts), strict=True))
        whole = found[heard.text]
        if whole.entities:
            values = self._slots.find(heard, expectation, now, whole.entities)
            reading = self._plainly(said, clauses, values, expectation)
        entire = Clause(heard.text, 0, len(heard.text), said.tokens, reading.asking)
        parts = self._requests.of_clauses(clauses, found, expectation)
        main = self._requests.likeliest(entire, whole, expectation) if parts[1:] else None
        requests = self._requests.combine(said, parts, main, reading.mentions)
        unanswered = not (reading.reply.answer or reading.mentions or reading.declined)
        if unanswered and expectation.yes_no:
            reading = replace(
                reading, reply=self._by_intent(parts[0], clauses[0], expectation, heard)
            )
        own = (intent for intent, _ in whole.ranking if intent in self._domain.own_intents)
        return replace(
            reading,
            requests=tuple(replace(r, keyword=keywords.get(r.intent, 0.0)) for r in requests),
            top_intent=next(own, None),
            segments=self._segments.of(clauses, parts, requests, expectation),
            off_topic=tuple(c for c in clauses if self._is_off_topic(c, found, reading)),
        )

    def _plainly(
        self, said: Said, clauses: Sequence[Clause], values: Sequence[Mention], asked: Expectation
    ) -> Reading:
        """All that can be read without knowing the intent."""
        found = self._implications.added_to(values, said, asked)
        declined, mentions = decline(said, found, self.words, self._domain)
        beside = tuple(said.tokens[place] for place in said.outside(mentions))
        reply = self._reply(said.heard, [clause.tokens for clause in clauses], mentions, asked)
        return Reading(
            said.heard,
            mentions=tuple(mentions),
            declined=declined,
            reply=Reply() if declined else reply,  # "yes, with oat milk" agrees to something else
            shift=read_shift(said, mentions, self.words, self._domain.grammar),
            named=self._implications.named(beside),
            cues=self.words.kinds_in(beside),
            fragment=bool(mentions) and not self.words.rest(beside, *_SMALL_WORDS),
            asking=any(clause.asking for clause in clauses),
        )

    def _evident_task(
        self, reading: Reading, keywords: Mapping[str, float], asked: Expectation, *, bare: bool
    ) -> str | None:
        """The task that a turn belongs to, where no classifier is needed to tell.

        A classifier would take "morning" for a greeting, and find intents in misheard words. It is
        also by far the slowest part of a turn. A `bare` turn is only yes, no and the like.
        """
        task = asked.task if asked.task in self._domain.own_intents else None
        if task and (bare or (reading.fragment and self._fitting(task, reading.mentions))):
            return task
        if reading.heard.confidence >= WELL_HEARD:
            return None
        if not task and len(reading.mentions) > 1:
            names = takers(self._domain, reading.mentions)
            task = names[0] if len(names) == 1 else None
        if not task or not (reading.reply.answer or self._fitting(task, reading.mentions)):
            return None
        if self._domain.task(task).reads_back and not reading.mentions:
            return None  # "actually, cancel that" is more than a no
        others = (sure for name, sure in keywords.items() if name not in (task, *_IN_PASSING))
        return task if max(others, default=0) < SURELY_HEARD else None

    def _fitting(self, task: str, mentions: Sequence[Mention]) -> list[Mention]:
        slots = set(self._domain.slots_of(task))
        return [mention for mention in mentions if slots.intersection(mention.slots)]

    def _is_off_topic(
        self, clause: Clause, found: Mapping[str, Interpretation], reading: Reading
    ) -> bool:
        """ "What's the weather in Berlin?" names no destination."""
        own, whole = found.get(clause.text), found[reading.heard.text]
        if not own or own.fits or not clause.asking or reading.heard.confidence < WELL_HEARD:
            return False
        intent, probability = own.ranking[0]
        if is_out_of_scope(intent) and probability >= LIKELY:
            return True
        opening = self.words.rest(clause.tokens, "linkers", *PADDING)
        opener = self.words.at(opening, 0, ("question_words", "suggestions"))
        enquires = opener is not None and opener[0] == "question_words"
        enquires |= self.words.among(clause.tokens, "question_marks")
        informs = whole.fits or reading.corrects or reading.fragment
        return enquires and not informs and any(map(clause.holds, reading.mentions))

    def _reply(
        self,
        heard: Transcript,
        clauses: Sequence[Tokens],
        values: Sequence[Mention],
        asked: Expectation,
    ) -> Reply:
        if self._is_about_a_symptom(asked):
            return read_symptom(clauses, self.words, asked.slots[0])
        reply = read_reply(clauses, self.words, asked.yes_no)
        garbled = not reply.answer and heard.confidence < WELL_HEARD and asked.act == CHECKING
        if not garbled:
            return reply
        reply = salvage_reply(heard, self.words)
        rivals = (m for m in values if set(m.slots) & set(asked.slots) and m.values)
        contradicts = any(rival.values[0] not in asked.values for rival in rivals)
        return Reply() if reply.answer == "yes" and contradicts else reply

    def _is_about_a_symptom(self, asked: Expectation) -> bool:
        return any(self._domain.slots[slot].symptom for slot in asked.slots)

    def _by_intent(
        self, first: Request | None, clause: Clause, asked: Expectation, heard: Transcript
    ) -> Reply:
        """A wording that the lists lack. It never counts as outright."""
        approves = self._is_about_a_symptom(asked) and (
            self.words.among(clause.tokens, "approval")
            or not self.words.rest(clause.tokens, "murmurs")
        )
        if not first or first.confidence < LIKELY or approves:
            return Reply()
        murmured = first.intent == "acknowledge" and asked.act == CHECKING  # "mm-hmm"
        answer = "yes" if murmured else ANSWER_INTENTS.get(first.intent)
        doubtful = self._is_about_a_symptom(asked) or heard.confidence < WELL_HEARD
        if answer == "yes" and doubtful and len(clause.tokens) <= SCRAP and asked.act != CHECKING:
            return Reply()
        negative = self.words.among(clause.tokens, "negations")
        return Reply(None if answer == ("yes" if negative else "no") else answer)
