"""What a turn says about slots without giving a listed value: "black", "where I start"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from sds.domain import Domain
from sds.domain.placeholders import placeholders
from sds.nlu.keywords import SURELY_HEARD
from sds.nlu.words import Said, Tokens, Words, naming, tokenise
from sds.turn import Expectation, Mention

LONGEST_NAME = 3  # words, of one that is not listed
EVERYDAY = 5.3  # Zipf; a commoner word is no name. "London" is 5.2
FAR_FETCHED = 0.3  # a name that only sounds this like well-heard words is not what was said
A_GUESS = 0.7
FAR_APART = 6  # words between two names, from which the second does not just correct the first


class Implications:
    def __init__(self, domain: Domain, words: Words, ordinary: frozenset[str]) -> None:
        """`ordinary` are the words that the domain's examples use outside their values."""
        self._domain, self._words, self._ordinary = domain, words, ordinary
        self._lexicon = domain.grammar.lexicon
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
        mentions = [
            self._placed(one, found, said) for one in found if self._is_likely(one, said, asked)
        ]
        mentions = [one for one in mentions if not self._is_a_reason(one, mentions, said)]
        mentions = self._paired(mentions, said)
        mentions = mentions if said.heard.fallible else self._apart(mentions, said.heard.text)
        mentions += self._implied(said, mentions, asked)
        mentions += self._unlisted(said, mentions)
        mentions += self._unlisted_by_suffix(said, mentions)
        return tuple(sorted(mentions, key=lambda mention: (mention.start, mention.end)))

    def _is_likely(self, mention: Mention, said: Said, asked: Expectation) -> bool:
        """Typed words that make sense are no mishearing, and a spoken "now" may be a "no"."""
        words = tokenise(mention.text)
        with_lead = (*said.between(0, mention.start)[-1:], *words)
        if words and not self._words.rest(with_lead, "insists"):  # "I mean" is not "Main"
            return False
        if said.heard.fallible:
            return not asked.yes_no or bool(self._words.rest(words, "scraps_of_no"))
        plain = self._ordinary.issuperset(words) and "".join(mention.values).islower()  # no name
        return mention.confidence >= (A_GUESS if plain else FAR_FETCHED)

    def _is_a_reason(self, one: Mention, found: Sequence[Mention], said: Said) -> bool:
        """ "Saturday, because I'm busy on Friday"."""
        if len(one.slots) != 1 or not self._words.among(said.tokens, "reasons"):
            return False
        earlier = (m for m in found if m.slots == one.slots and m.end < one.start and not m.negated)
        first = next(earlier, None)
        return bool(first and self._words.among(said.between(first.end, one.start), "reasons"))

    def _placed(self, one: Mention, found: Sequence[Mention], said: Said) -> Mention:
        """ "Bonn is where I start"."""
        if len(one.slots) < 2 or one.negated:
            return one
        named = tuple(slot for slot in self.named(said.tokens) if slot in one.slots)
        rivals = [m for m in found if not m.negated and set(m.slots) & set(named)]
        return replace(one, slots=named) if len(named) == len(rivals) == 1 else one

    def _paired(self, found: Sequence[Mention], said: Said) -> list[Mention]:
        """Two values of a kind that belong together: "change Bonn to Rome", "Friday or Monday"."""
        mentions: list[Mention] = []
        for other in found:
            one = mentions[-1] if mentions else None
            if not one or not (one.values and other.values) or one.negated or other.negated:
                mentions.append(other)
                continue
            opposite = self._domain.opposite(one.slots[0])
            slots = tuple(dict.fromkeys((*one.slots, *other.slots)))
            alike = set(slots) <= {one.slots[0], opposite}
            between = tokenise(said.heard.text[one.end : other.start])
            if alike and self._words.among(said.between(0, one.start)[-1:], "replacing"):
                mentions[-1:] = replace(one, slots=slots, negated=True), replace(other, slots=slots)
            elif alike and between and not self._words.rest(between, "either"):
                open_choice = self._domain.slots[slots[0]].type != "time"  # or the first will do
                values = (one.values[0], other.values[0]) if open_choice else one.values
                mentions[-1] = replace(one, end=other.end, values=values, ambiguous=open_choice)
            else:
                mentions.append(other)
        return mentions

    def _apart(self, found: list[Mention], text: str) -> list[Mention]:
        """ "My meeting in Bonn ends at five, and I must get home to Rome" has one destination."""
        places = [m for m in found if self._domain.opposite(m.slots[0]) and not m.negated]
        if len(places) != 2 or len(slots := {*places[0].slots, *places[1].slots}) > 1:
            return found
        between = tokenise(text[places[0].end : places[1].start])
        if len(between) < FAR_APART or self._words.among(between, "corrections", "negations"):
            return found
        both = (slot := slots.pop(), str(self._domain.opposite(slot)))
        return [replace(one, slots=both) if one is places[0] else one for one in found]

    def _implied(self, said: Said, found: Sequence[Mention], asked: Expectation) -> list[Mention]:
        given = {slot for mention in found for slot in mention.slots}
        implied = []
        for kind, first, last in self._words.find(said.tokens, *self._words.implied):
            slot, value = self._words.implied[kind]
            values = tuple(  # one phrase may stand for several
                other
                for rival, (its_slot, other) in self._words.implied.items()
                if its_slot == slot
                and self._words.at(said.tokens, first, (rival,)) == (rival, last)
            )
            mention = replace(_mention(said, first, last, slot, values), ambiguous=len(values) > 1)
            denied = self._words.among(said.tokens[max(first - 1, 0) : first], "negations")
            free = slot not in given and set(range(first, last)) <= set(said.outside(found))
            free &= not self._domain.slots[slot].symptom  # see `read_symptom`
            if free and (value or not denied) and self._is_apt(mention, found, asked):
                implied.append(replace(mention, negated=denied or not value))
        return implied

    def _is_apt(self, implied: Mention, found: Sequence[Mention], asked: Expectation) -> bool:
        """ "Arriving" says how a later time is meant; a whole phrase may be about any time."""
        related = self._domain.related(implied.slots[0])
        partners = [mention for mention in found if related.intersection(mention.slots)]
        if len(tokenise(implied.text)) == 1:
            either_side = self._lexicon.words.cues_follow  # a Turkish verb comes last
            return not related or any(either_side or p.start > implied.start for p in partners)
        summed_up = asked.task and not asked.slots
        return not related or bool(partners or summed_up or related.intersection(asked.slots))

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

    def _unlisted_by_suffix(self, said: Said, found: Sequence[Mention]) -> Iterator[Mention]:
        """ "Atlantis'e", where a confirmation shows a value's slot by its ending."""
        given = {m.slots for m in found if not m.negated}
        for place in said.outside(found) if self._lexicon.words.suffixes else ():
            word = said.heard.text[slice(*said.spans[place])].replace("\u2019", "'")
            name = word.partition("'")[0]
            if name == word or said.scores[place] < SURELY_HEARD:
                continue
            for slot, spec in self._domain.slots.items():
                open_slot = spec.type == "choice" and (slot,) not in given
                if open_slot and tokenise(_as_confirmed(self._domain, slot, name)) == tokenise(
                    word
                ):
                    mention = _mention(said, place, place + 1, slot, ())
                    yield replace(mention, text=name, problem="not_listed")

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


def _as_confirmed(domain: Domain, slot: str, name: str) -> str:
    heard = domain.templates.get(f"heard_{slot}")
    fields = placeholders(heard.direct[0]) if heard else []
    return domain.grammar.inflector.inflect(name, fields[0].inflections) if fields else name


def _mention(said: Said, first: int, last: int, slot: str, values: tuple[str, ...]) -> Mention:
    start, end = said.spans[first][0], said.spans[last - 1][1]
    text = said.heard.text[start:end]
    return Mention(text, start, end, (slot,), values, fmean(said.scores[first:last]))
