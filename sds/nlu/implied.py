"""What a turn says about slots without giving a listed value: "black", "where I start"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from sds.domain import Domain
from sds.language import get_language
from sds.nlu.keywords import SURELY_HEARD
from sds.nlu.words import Said, Tokens, Words, naming, tokenise
from sds.turn import Expectation, Mention

LONGEST_NAME = 3  # words, of one that is not listed
EVERYDAY = 5.3  # Zipf; a commoner word is no name. "London" is 5.2
FAR_FETCHED = 0.3  # a name that only sounds this like well-heard words is not what was said


class Implications:
    def __init__(self, domain: Domain, words: Words, ordinary: frozenset[str]) -> None:
        """`ordinary` are the words that the domain's examples use outside their values."""
        self._domain, self._words, self._ordinary = domain, words, ordinary
        self._lexicon = get_language(domain.language).lexicon
        self._introduced = {  # "to" introduces a destination, as in its confirmation
            lead[0]: slot
            for slot, spec in domain.slots.items()
            if spec.type == "choice" and len(lead := _lead_in(domain, slot)) == 1
        }

    def named(self, tokens: Tokens) -> tuple[str, ...]:
        """The slots that these words call by name."""
        kinds = self._words.kinds_in(tokens)
        return tuple(slot for slot in self._domain.slots if naming(slot) in kinds)

    def added_to(
        self, found: Sequence[Mention], said: Said, asked: Expectation
    ) -> tuple[Mention, ...]:
        mentions = [self._placed(one, found, said) for one in found if _is_likely(one, said)]
        mentions += self._implied(said, mentions, asked)
        mentions += self._unlisted(said, mentions)
        return tuple(sorted(mentions, key=lambda mention: (mention.start, mention.end)))

    def _placed(self, one: Mention, found: Sequence[Mention], said: Said) -> Mention:
        """ "Bonn is where I start"."""
        if len(one.slots) < 2 or one.negated:
            return one
        named = tuple(slot for slot in self.named(said.tokens) if slot in one.slots)
        rivals = [m for m in found if not m.negated and set(m.slots) & set(named)]
        return replace(one, slots=named) if len(named) == len(rivals) == 1 else one

    def _implied(self, said: Said, found: Sequence[Mention], asked: Expectation) -> list[Mention]:
        given = {slot for mention in found for slot in mention.slots}
        implied = []
        for kind, first, last in self._words.find(said.tokens, *self._words.implied):
            slot, value = self._words.implied[kind]
            related = self._domain.related(slot)
            # "I have to be there" says how a time is meant only while one is being spoken of.
            apt = (
                not related or related & {*given, *asked.slots} or (asked.task and not asked.slots)
            )
            if apt and slot not in given and set(range(first, last)) <= {*said.outside(found)}:
                denied = self._words.among(said.tokens[max(first - 1, 0) : first], "negations")
                if value or not denied:
                    mention = _mention(said, first, last, slot, (value,))
                    implied.append(replace(mention, negated=denied or not value))
        return implied

    def _unlisted(self, said: Said, found: Sequence[Mention]) -> Iterator[Mention]:
        """ "To Atlantis"."""
        tokens, given = said.tokens, {m.slots for m in found if not m.negated}
        free = set(said.outside(found)) if self._introduced else set()
        for cue in sorted(free):
            slot = self._introduced.get(tokens[cue])
            if not slot or (slot,) in given:
                continue
            if self._words.among(tokens[max(cue - 1, 0) : cue + 1], "infinitives"):
                continue
            last = cue + 1
            while last in free and self._may_be_a_name(said, last, first=last == cue + 1):
                last += 1
            ends = last not in free or self._words.at(tokens, last, ("glue", "hesitations"))
            if 0 < last - cue - 1 <= LONGEST_NAME and ends:
                yield replace(_mention(said, cue + 1, last, slot, ()), problem="not_listed")

    def _may_be_a_name(self, said: Said, index: int, *, first: bool) -> bool:
        word, start = said.tokens[index], said.spans[index][0]
        if word in self._lexicon.words.small_words or said.scores[index] < SURELY_HEARD:
            return False
        if said.heard.text[start].isupper():
            return True
        rare = self._lexicon.commonness.get(word, 0) < EVERYDAY
        return word.isalpha() and word not in self._ordinary and (rare or not first)


def _lead_in(domain: Domain, slot: str) -> Tokens:
    return tokenise(domain.words_for(slot).removeprefix(domain.slot_name(slot)))


def _is_likely(mention: Mention, said: Said) -> bool:
    return said.heard.fallible or mention.confidence >= FAR_FETCHED


def _mention(said: Said, first: int, last: int, slot: str, values: tuple[str, ...]) -> Mention:
    start, end = said.spans[first][0], said.spans[last - 1][1]
    text = said.heard.text[start:end]
    return Mention(text, start, end, (slot,), values, fmean(said.scores[first:last]))
