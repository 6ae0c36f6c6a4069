"""Picks one of several values by a word that tells it apart, or by its place in the list."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date

from sds.domain import Domain
from sds.language import Language
from sds.language.meaning import Meaning
from sds.language.times import daypart_of
from sds.language.words import joined, phrase_from, split
from sds.nlu.slots.candidates import Candidate
from sds.nlu.slots.cues import Scene
from sds.nlu.slots.names import Names

BY_WORD, BY_PLACE = 1.01, 1.0  # an answer to the question beats another reading of the same words
REACH = 4  # words after a shared name within which "on the Oder" may come


class Offers:
    def __init__(self, domain: Domain, language: Language, names: Names) -> None:
        self._types = {name: slot.type for name, slot in domain.slots.items()}
        self._language, self._names, self._words = language, names, language.lexicon.words
        self._places = {joined(split(name)): at for name, at in self._words.places.items()}

    def candidates(self, scene: Scene, today: date) -> Iterator[Candidate]:
        """The answers to "which one?"."""
        values = scene.expectation.values
        slots = tuple(slot for slot in scene.expectation.slots if slot in self._types)
        # Values for several slots are being confirmed together, not offered as alternatives.
        if len(set(values)) < 2 or not slots or (len(slots) > 1 and scene.expectation.yes_no):
            return
        yield from self._by_place(scene, slots, values)
        yield from self._by_word(scene, range(len(scene.words)), slots, values, today)

    def settle(self, scene: Scene, shared: Candidate, limit: int, today: date) -> Candidate:
        """A shared name, narrowed by the words up to `limit`: "Frankfurt on the Oder"."""
        reach = range(shared.first, min(shared.last + REACH, limit))
        for pick in self._by_word(scene, reach, shared.slots, shared.meaning.values, today):
            if pick.first <= shared.last < pick.last:
                return replace(pick, first=shared.first)
        return shared

    def _by_place(
        self, scene: Scene, slots: tuple[str, ...], values: Sequence[str]
    ) -> Iterator[Candidate]:
        words, places = scene.words, self._places
        for first in range(len(words)):
            if not (size := phrase_from(words, first, places)):
                continue
            place, last = places[joined(words[first : first + size])], first + size
            last += joined(words[last : last + 1]) in self._words.place_nouns
            ends = (
                last == len(words)
                or words[last].after_pause
                or words[last].text in self._words.small_words
            )
            before = joined(words[max(first - 1, 0) : first])
            listed = -len(values) <= place < len(values)
            if ends and listed and before not in self._words.not_before_places:
                start = first - (before in self._words.fillers)
                yield Candidate(start, last, slots, Meaning((values[place],)), BY_PLACE)

    def _by_word(
        self, scene: Scene, reach: range, slots: tuple[str, ...], values: Sequence[str], today: date
    ) -> Iterator[Candidate]:
        said = list(self._language.reader.symbols(scene.words[reach.start : reach.stop]))
        descriptions = {
            value: self._describe(value, self._types[slots[0]], today) for value in values
        }
        small = self._words.small_words
        runs: list[list[tuple[int, set[str]]]] = [[]]  # of words that describe some of the values
        for index, symbol in enumerate(said, reach.start):
            forms = {symbol, *self._language.lexicon.uninflected(symbol)}
            exactly = {value for value, words in descriptions.items() if forms & words}
            if fitting := exactly or self._by_sound(symbol, descriptions):
                runs[-1].append((index, fitting))
            elif runs[-1] and (symbol not in small or symbol in self._words.denials):
                runs.append([])
        for run in filter(None, runs):
            fitting = set.intersection(*(values for _, values in run))
            first, last = run[0][0], run[-1][0] + 1
            if len(fitting) == 1:
                first -= first > 0 and scene.words[first - 1].text in self._words.fillers
                yield Candidate(first, last, slots, Meaning(tuple(fitting)), BY_WORD)

    def _describe(self, value: str, kind: str, today: date) -> set[str]:
        """The words by which a person might call the value."""
        language = self._language
        texts = [value, self._names.spoken.get(value, "")]
        with suppress(ValueError):  # the offer may be for another slot in focus
            if kind == "date":
                day = date.fromisoformat(value)
                texts = [language.say_day(day, today), language.say_day(day, date.min)]
            elif kind == "time":
                texts = [
                    language.say_time(value),
                    *language.reader.data.dayparts.get(daypart_of(value), ()),
                ]
        symbols = {symbol for text in texts for symbol in language.reader.symbols(split(text))}
        return symbols if kind == "time" else symbols - self._words.small_words

    def _by_sound(self, word: str, descriptions: Mapping[str, set[str]]) -> set[str]:
        """The values with a word that sounds like this one: "odour" for "Oder"."""
        if len(word) < 4 or not word.isalpha() or word in self._names.entries:
            return set()
        sounds = self._language.lexicon.sounds
        (sound,) = sounds([word])
        return {value for value, words in descriptions.items() if sound in sounds(list(words))}
