"""Finds the values of a domain's slots in what was said.

Listed names, quantities, free text and answers to "which one?" each put forward candidates. Those
that together explain the words best become mentions; the dialogue manager decides what to accept.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from sds.domain import Domain
from sds.domain.examples import Annotation
from sds.domain.model import slots_marked
from sds.language.meaning import Meaning
from sds.language.reader import Quantity
from sds.language.words import Word, phrase_from, split
from sds.nlu import Entity
from sds.nlu.slots.candidates import Candidate, best
from sds.nlu.slots.choices import Choices
from sds.nlu.slots.cues import Cues, Scene, covering
from sds.nlu.slots.evidence import add_alternative, may_add, weigh_by_words
from sds.nlu.slots.negation import Negation
from sds.nlu.slots.offers import Offers
from sds.nlu.slots.qualifiers import Qualifiers
from sds.nlu.slots.quantities import SURE, Quantities
from sds.nlu.slots.texts import Texts
from sds.turn import Expectation, Mention, Transcript

__all__ = ["SlotFinder"]

MOST_ALTERNATIVES = 4
TURNS_REMEMBERED = 2000  # short answers recur, in n-best lists above all
LONGEST_CORRECTION = 8  # words between a value and the one that replaces it
BARE_PLACE = 3  # words: "the second, please"
A_GUESS = 0.7  # the confidence up to which a value is one
ENTITY_FIT = 0.5  # an engine's entity fills gaps, and loses to a reading of the words themselves


class SlotFinder:
    def __init__(self, domain: Domain) -> None:
        language = domain.grammar
        self._slots, self._words = domain.slots, language.lexicon.words
        self._cues = Cues(domain, language.lexicon)
        self._qualifiers = Qualifiers(domain, self._words)
        self._choices = Choices(domain, language.lexicon, self._cues, self._qualifiers.slots)
        self._quantities = Quantities(domain, language, self._cues)
        self._texts = Texts(domain, language.lexicon)
        self._offers = Offers(domain, language, self._choices.names)
        self._negation = Negation(domain, self._words)
        self._reader = language.reader
        self._on_offer = {  # two places in a reply are a route, not a choice
            (name,)
            for name, slot in domain.slots.items()
            if slot.type == "choice" and not domain.opposite(name)
        }
        self._mentions = lru_cache(TURNS_REMEMBERED)(self._mentions_in)

    def find(
        self,
        transcript: Transcript,
        expectation: Expectation,
        now: datetime,
        entities: Sequence[Entity] = (),
    ) -> tuple[Mention, ...]:
        """Every value mentioned, in order of position and not overlapping.

        Where the same words fill two slots ("tonight" is a date and a daypart), one of the
        mentions has an empty span, at the start of the other.
        """
        text = transcript.text
        mentions: Sequence[Mention] = self._mentions(text, expectation, now, tuple(entities))
        for rank, other in enumerate(transcript.alternatives[:MOST_ALTERNATIVES], 1):
            if may_add(mentions, text, other, expectation):
                others = self._mentions(other, expectation, now, ())
                mentions = add_alternative(mentions, text, others, other, expectation, rank)
        return tuple(weigh_by_words(mentions, transcript))

    def pointed_at(self, transcript: Transcript, reply: str, now: datetime) -> tuple[Mention, ...]:
        """ "The second one", of the first list of values in a reply that only told of them."""
        said = {word.text for word in split(transcript.text)}
        points = len(said) <= BARE_PLACE or not said.isdisjoint(self._words.place_nouns)
        if not points or said.isdisjoint(self._words.places):
            return ()
        for sentence in reply.split(". "):
            told = self._mentions(sentence, Expectation(), now, ())
            for slots, run in groupby((m for m in told if m.values), attrgetter("slots")):
                values = tuple(dict.fromkeys(mention.values[0] for mention in run))
                if len(values) > 1 and slots in self._on_offer:
                    return self.find(transcript, Expectation(slots=slots, values=values), now)
        return ()

    def _mentions_in(
        self, text: str, expectation: Expectation, now: datetime, entities: Sequence[Entity]
    ) -> tuple[Mention, ...]:
        words = split(text)
        quantities = self._reader.read(words, now) if self._quantities.wanted else []
        marked = list(self._marked(words, entities, now))
        scene = Scene(text, words, expectation, self._cues.stems(words))
        scene, found = self._read(scene, quantities, marked, now)
        if echoes := dict(self._echoes(words, found)):
            scene, found = self._read(replace(scene, echoes=echoes), quantities, marked, now)
        else:
            found = _without_strays(found)
        denials = self._negation.denied(words, found)
        said = {slot for value in found for slot in value.slots}
        mentions = []
        for value, negated in zip(found, denials, strict=True):
            mention = _mention(scene, value, negated)
            mentions += [
                replace(_mention(scene, implied, negated), end=mention.start)
                for implied in value.implied
                if said.isdisjoint(implied.slots)
            ]
            mentions.append(mention)
        return tuple(mentions)

    def _read(
        self,
        scene: Scene,
        quantities: Sequence[Quantity],
        marked: Sequence[Candidate],
        now: datetime,
    ) -> tuple[Scene, list[Candidate]]:
        exact = list(self._qualifiers.in_place(self._choices.exact(scene), scene.words, quantities))
        scene = self._knowing(scene, exact)
        counted = list(self._quantities.candidates(scene, quantities))
        settled = best([*exact, *(one for one in counted if one.fit >= SURE)], scene.words)
        rivals = [
            *exact,
            *counted,
            *self._choices.inexact(scene, settled),
            *self._texts.candidates(scene, exact),
            *self._offers.candidates(scene, now.date()),
            *marked,
        ]
        found = [value for value in best(rivals, scene.words) if value.slots]
        scene = self._knowing(scene, found)
        roles = {index: one.slots for one in marked for index in range(one.first, one.last)}
        for index, value in enumerate(found):
            if value.meaning.ambiguous and self._type(value) == "choice":
                limit = found[index + 1].first if index + 1 < len(found) else len(scene.words)
                value = self._offers.settle(scene, value, limit, now.date())
            slots = tuple(s for s in value.slots if s in roles.get(value.first, ())) or value.slots
            if len(slots) > 1:
                slots = self._cues.narrow(scene, value.first, value.last, slots)
            found[index] = replace(value, slots=slots)
        return scene, found

    def _knowing(self, scene: Scene, found: Sequence[Candidate]) -> Scene:
        """The scene with these listed values as placeholders, for cues such as "X to Y"."""
        spans = [(value.first, value.last) for value in found if self._type(value) == "choice"]
        return replace(scene, stems=self._cues.stems(scene.words, spans))

    def _type(self, value: Candidate) -> str:
        return self._slots[value.slots[0]].type

    def _echoes(
        self, words: Sequence[Word], found: Sequence[Candidate]
    ) -> Iterator[tuple[int, tuple[str, ...]]]:
        """Where a value is given again for the same slot: "at seven, no, eight"."""
        corrections = self._words.corrections
        for value, denied in zip(found, self._negation.denied(words, found), strict=True):
            start = value.last
            if self._type(value) == "number" and not phrase_from(words, start, corrections):
                after_the_noun = phrase_from(words, start + 1, corrections)
                start += 1 if after_the_noun else 0  # "four people, no, five"
            end = start
            while end - start < LONGEST_CORRECTION:
                if not (size := phrase_from(words, end, corrections)):
                    break
                end += size
            if denied or end > start:
                yield end, value.slots

    def _marked(
        self, words: Sequence[Word], entities: Sequence[Entity], now: datetime
    ) -> Iterator[Candidate]:
        """An engine's entities, with their values made canonical."""
        for entity in entities:
            mark = Annotation(entity.start, entity.end, entity.name, entity.value, entity.role)
            slots = tuple(slots_marked(self._slots, mark))
            if not slots or not (span := covering(words, entity.start, entity.end)):
                continue
            if self._slots[slots[0]].type == "text":
                yield Candidate(*span, slots, Meaning((entity.value,), entity.confidence))
                continue
            for read in self._mentions(entity.value, Expectation(slots=slots), now, ()):
                if not set(slots).isdisjoint(read.slots):
                    confidence = read.confidence * entity.confidence
                    meaning = Meaning(read.values, confidence, read.ambiguous, read.problem)
                    yield Candidate(*span, slots, meaning, ENTITY_FIT)


def _without_strays(found: Sequence[Candidate]) -> list[Candidate]:
    """With a slot filled beyond doubt and no correction, a guess at it is a coincidence."""
    filled = {one.slots for one in found if one.meaning.confidence == 1 and len(one.slots) == 1}
    return [one for one in found if one.meaning.confidence > A_GUESS or one.slots not in filled]


def _mention(scene: Scene, value: Candidate, negated: bool) -> Mention:
    start, end = scene.words[value.first].start, scene.words[value.last - 1].end
    meaning = value.meaning
    return Mention(
        scene.text[start:end],
        start,
        end,
        value.slots,
        meaning.values,
        meaning.confidence,
        meaning.ambiguous,
        negated,
        meaning.problem,
    )
