"""Every name of every listed value, indexed by spelling, by word and by sound."""

from bisect import bisect_left
from collections.abc import Collection, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from sds.actions import Value
from sds.language.lexicon import Lexicon

LEAST_BY_SOUND = 0.55  # what a name must score on sound alone to be considered
SHORTLIST = 12
LONG_LIST = 5000  # names; a longer list is shelved more finely
Shelf = tuple[str, str]


class Entry(NamedTuple):
    """A value, under one of its names."""

    value: Value
    slots: tuple[str, ...]
    words: tuple[str, ...]


class Names:
    """A name's key is its words run together, so that "soymilk" is "soy milk"."""

    def __init__(
        self,
        vocabularies: Mapping[str, Sequence[Value]],
        lexicon: Lexicon,
        by_sound: Collection[str],
    ) -> None:
        self._lexicon = lexicon
        self.entries: dict[str, list[Entry]] = {}
        self.keys_with: dict[str, list[str]] = {}  # by one word of a longer name
        self.spoken: dict[str, str] = {}  # by canonical form
        slots_of: dict[Value, tuple[str, ...]] = {}
        for slot, values in vocabularies.items():
            for value in values:
                slots_of[value] = (*slots_of.get(value, ()), slot)
        audible: dict[str, None] = {}
        for value, slots in slots_of.items():
            self.spoken[value.canonical] = value.spoken
            heard = any(slot in by_sound for slot in slots)
            for name in dict.fromkeys((value.canonical, *value.names, value.spoken)):
                for words in lexicon.spellings(name) if name else ():
                    if key := "".join(words):
                        self.entries.setdefault(key, []).append(Entry(value, slots, words))
                    if key and heard and key not in audible:
                        audible[key] = None
                        for word in words if len(words) > 1 else ():
                            self.keys_with.setdefault(word, []).append(key)
        self._sorted = sorted(self.entries)
        self._edge = 2 if len(audible) < LONG_LIST else 4
        self._shelves: dict[Shelf, dict[str, str]] = {}  # of keys with their sounds
        for key, sound in zip(audible, lexicon.sounds(list(audible)), strict=True):
            for shelf in self._shelves_of(sound):
                self._shelves.setdefault(shelf, {})[key] = sound
        self.similar = lru_cache(maxsize=10_000)(self._similar)

    def starts_a_key(self, text: str) -> bool:
        place = bisect_left(self._sorted, text)
        return place < len(self._sorted) and self._sorted[place].startswith(text)

    def _shelves_of(self, sound: str) -> tuple[Shelf, Shelf]:
        """A mishearing seldom changes both ends of a name, so the search keeps to either."""
        return ("start", sound[: self._edge - 1]), ("end", sound[-self._edge :])

    def _similar(self, key: str) -> list[tuple[str, float]]:
        """The keys that are most like this one, each with its likeness."""
        (sound,) = self._lexicon.sounds([key])
        found = {
            other: self._lexicon.likeness(key, other, sound, other_sound)
            for shelf in self._shelves_of(sound)
            for other_sound, _, other in process.extract(
                sound,
                self._shelves.get(shelf, {}),
                scorer=Levenshtein.normalized_similarity,
                score_cutoff=LEAST_BY_SOUND,
                limit=SHORTLIST,
            )
        }
        return sorted(found.items(), key=lambda item: -item[1])[:SHORTLIST]
