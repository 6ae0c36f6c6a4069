"""The runs of words that are worth comparing with the listed names."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sds.language.lexicon import Lexicon
from sds.nlu.slots.candidates import Candidate
from sds.nlu.slots.cues import Cues, Scene
from sds.nlu.slots.names import Names

MOST_WORDS_MISHEARD = 7
MOST_WORDS_ALL_MISHEARD = 3


class Phrase(NamedTuple):
    first: int
    last: int
    words: tuple[str, ...]  # as `Lexicon.spell` has them


class Phrases:
    def __init__(self, names: Names, lexicon: Lexicon, cues: Cues, slots: Sequence[str]) -> None:
        self._names, self._lexicon, self._cues, self._slots = names, lexicon, cues, set(slots)
        words = lexicon.words
        self._small = words.small_words
        self._denials = words.denials | words.bare_denials | words.no_and_not

    def listed(self, scene: Scene) -> Iterator[tuple[Phrase, str]]:
        """Those that spell a name, with or without endings, and the name's key."""
        spelt = self._spelt(scene)
        forms = [(word, *self._lexicon.uninflected(word)) for word in spelt]
        for first in range(len(spelt)):
            starts = [""]
            for index in range(first, len(spelt)):
                grown = [start + form for start in starts for form in forms[index]]
                if not (starts := [*filter(self._names.starts_a_key, grown)]):
                    break
                if key := next(filter(self._names.entries.get, starts), ""):
                    yield Phrase(first, index + 1, spelt[first : index + 1]), key

    def unexplained(self, scene: Scene, settled: Sequence[Candidate]) -> Iterator[Phrase]:
        """A settled name may be part of a longer, misheard one, but not across a cue, a denial
        or a date."""
        spelt, small, known = self._spelt(scene), self._small, self._names.keys_with
        owners = {index: found for found in settled for index in range(found.first, found.last)}
        for first in range(len(spelt)):
            has_value = has_cue = has_content = has_known = False
            for index in range(first, min(first + MOST_WORDS_MISHEARD, len(spelt))):
                word, owner = spelt[index], owners.get(index)
                has_value |= owner is not None
                has_content |= word not in small
                has_known |= word in known and word not in small
                has_cue |= word in small and word not in known and self._cues.introduces(word)
                has_cue |= word in self._denials and word not in known
                if (has_value and has_cue) or (owner and self._slots.isdisjoint(owner.slots)):
                    break
                if has_value and index > first and word in small and scene.words[index].after_pause:
                    break  # "Frankfurt, you fool" is not Frankfurt an der Oder
                within_one_value = owner and owner is owners.get(first)
                short = index - first < MOST_WORDS_ALL_MISHEARD
                if has_content and not within_one_value and (short or has_known):
                    yield Phrase(first, index + 1, spelt[first : index + 1])
                if self._lexicon.suffixes and scene.words[index].stem != scene.words[index].text:
                    break  # a suffix ends a name

    def _spelt(self, scene: Scene) -> tuple[str, ...]:
        words, lexicon = scene.words if self._names.entries else (), self._lexicon
        return tuple([lexicon.spell(w.stem if lexicon.suffixes else w.text) for w in words])
