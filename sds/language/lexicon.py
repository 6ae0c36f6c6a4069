"""Compares words: by spelling, by sound, and by how common they are."""

import json
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path

from rapidfuzz.distance import Indel, Levenshtein

from sds.language.data import Vocabulary
from sds.language.numerals import Numerals
from sds.language.words import fold, plain_words
from sds.storage import cached

WORDS_REMEMBERED = 5000
SOUND_SHARE = 0.55  # of a likeness; the rest is spelling


class Lexicon:
    def __init__(self, code: str, words: Vocabulary, numerals: Numerals) -> None:
        self.words = words
        self._code, self._numerals = code, numerals
        self._spelt = dict(words.abbreviations)
        self.suffixes = {form: name for name, forms in words.suffixes.items() for form in forms}
        self.stem = lru_cache(WORDS_REMEMBERED)(self._stem)
        self.uninflected = lru_cache(WORDS_REMEMBERED)(self._uninflected)

    def spell(self, word: str) -> str:
        """A folded word written out in full, so that "16 oz" equals "sixteen ounce"."""
        if len(word) <= 3 and word.isdecimal() and word not in self._spelt:
            self._spelt[word] = "".join(plain_words(self._numerals.say(int(word))))
        return self._spelt.get(word, word)

    def spellings(self, name: str) -> Iterator[tuple[str, ...]]:
        """The name's words, in each way of typing it."""
        for words in self.typings(name):
            yield tuple(map(self.spell, words))

    def typings(self, text: str) -> Iterator[list[str]]:
        """Its folded words, and the same as typed on a keyboard that lacks some of the letters."""
        yield plain_words(text)
        if not text.isascii():
            yield plain_words(self.respelt(text))

    def respelt(self, text: str) -> str:
        return "".join(self.words.respellings.get(char, char) for char in text.lower())

    def partings(self, word: str) -> Iterator[tuple[str, str]]:
        """Each stem and suffix that a folded word may consist of, the longest stem first."""
        for cut in range(len(word) - 1, 1, -1):
            if suffix := self.suffixes.get(word[cut:]):
                yield self.words.softened.get(word[:cut], word[:cut]), suffix

    def _uninflected(self, word: str) -> list[str]:
        """What the word may be a plural, possessive or case of."""
        return [
            word.removesuffix(ending) + replaced
            for ending, replaced in self.words.endings
            if word.endswith(ending) and len(word) - len(ending) > 2
        ]

    def _stem(self, word: str) -> str:
        for ending in self.words.stem_endings:
            if word.endswith(ending) and len(word) - len(ending) > 2:
                return word.removesuffix(ending)
        return word

    def sounds(self, keys: Sequence[str]) -> list[str]:
        """Roughly how each sounds. One pass over all of them is what makes long lists quick."""
        text = "\n".join(keys)
        for spelling, sound in self.words.sounds:
            text = spelling.sub(sound, text)
        return text.split("\n") if keys else []

    @staticmethod
    def likeness(one: str, other: str, one_sound: str, other_sound: str) -> float:
        """From 0 to 1, which is for the same spelling."""
        by_sound = Levenshtein.normalized_similarity(one_sound, other_sound)
        return SOUND_SHARE * by_sound + (1 - SOUND_SHARE) * Indel.normalized_similarity(one, other)

    @cached_property
    def numbers(self) -> frozenset[str]:
        """Those up to a hundred, as `spell` has them."""
        return frozenset(self.spell(str(number)) for number in range(101))

    @cached_property
    def commonness(self) -> dict[str, float]:
        """Common words on the Zipf scale: 3 is once in a million words, 6 once in a thousand."""
        folder = cached(f"common-words-1/{self._code}", self._list_common_words)
        bands = list(enumerate(json.loads((folder / "bands.json").read_bytes())))
        return {word: 9 - band / 100 for band, words in reversed(bands) for word in words}

    def _list_common_words(self, folder: Path) -> None:
        import wordfreq  # takes ten times as long to import as its list takes to read

        known = self._code in wordfreq.available_languages("small")
        bands = wordfreq.get_frequency_list(self._code, "small") if known else []
        (folder / "bands.json").write_text(json.dumps([[*map(fold, band)] for band in bands]))
