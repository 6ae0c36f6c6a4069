"""A text channel that mishears as a recogniser does, at a set word error rate."""

import math
import random
import statistics
import string
import unicodedata
from collections import defaultdict
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from sds.domain import Domain
from sds.language.words import written_words
from sds.simulation.wording import Wording
from sds.turn import Expectation, Transcript

SUBSTITUTED, DELETED = 0.65, 0.20  # of all errors; the rest are insertions
EVENNESS = 3.0  # of the errors over turns (a beta's concentration): some are clean, some ruined
RIVALS = 6  # how many sound-alikes a word can turn into
STRAY = 0.1  # of insertions: any word at all, such as a value that nobody said
# How far apart right and wrong words score, in standard deviations. A right word then outscores
# a wrong one four times in five.
SEPARATION = 1.19
ALTERNATIVES = 3  # each differs from the best guess in one word, likelier a doubtful one
RESTORED = 0.5  # that such a word, if it was wrong, is then the right one


class SoundAlikes:
    """For any word, the nearest in sound of all that the domain and the user know."""

    def __init__(self, domain: Domain, wording: Wording) -> None:
        self._sounds = wording.sounds.items()
        # "Hanover" for "Hannover" would count as an error and do no harm.
        self._harmless: dict[str, set[str]] = defaultdict(set)
        texts = [example.text for intent in domain.intents.values() for example in intent]
        for value in {value for values in domain.vocabularies.values() for value in values}:
            names = (value.canonical, *value.names)
            texts += names
            single = {words[0] for words in map(written_words, names) if len(words) == 1}
            for word in single:
                self._harmless[word] |= single
        known = written_words(" ".join([*texts, *wording.other_words]))
        self.words = sorted({word for word in known if len(word) > 1 and not word[0].isdigit()})
        self._words_of_a_letter = set(written_words(" ".join(wording.insertions)))
        self._keys = {word: self._key(word) for word in self.words}
        self._rivals: dict[str, list[str]] = {}

    def draw(self, word: str, rng: random.Random) -> str:
        if len(word) == 1 and word not in self._words_of_a_letter:  # it is being spelt
            return rng.choice(string.ascii_lowercase.replace(word, ""))
        if word not in self._rivals:
            harmless = {word, *self._harmless[word]}
            scorer, limit = Levenshtein.normalized_similarity, RIVALS + len(harmless)
            near = process.extract(self._key(word), self._keys, scorer=scorer, limit=limit)
            self._rivals[word] = [rival for *_, rival in near if rival not in harmless][:RIVALS]
        rivals = self._rivals[word]
        return rng.choices(rivals, [1 / rank for rank in range(1, len(rivals) + 1)])[0]

    def _key(self, word: str) -> str:
        key = "".join(c for c in unicodedata.normalize("NFD", word) if c.isalnum())
        for pattern, sound in self._sounds:
            key = pattern.sub(sound, key)
        return key


@dataclass(frozen=True)
class _Word:
    said: str  # empty for an insertion
    heard: str
    confidence: float


class TextChannel:
    def __init__(self, domain: Domain, wording: Wording, rate: float, scores: bool = True) -> None:
        """Without `scores`, there is no n-best list, and every turn has the same confidence."""
        self._alikes = SoundAlikes(domain, wording)
        self._insertions = written_words(" ".join(wording.insertions))
        self._rate, self._scores = rate, scores

    def hear(self, text: str, expectation: Expectation, rng: random.Random) -> Transcript | None:
        said = written_words(text)
        if not self._rate:
            return Transcript(" ".join(said))
        rate = rng.betavariate(self._rate * EVENNESS, (1 - self._rate) * EVENNESS)
        pairs = self._garble(said, rate, rng)
        words = [_Word(*pair, self._confidence(pair[0] == pair[1], rng)) for pair in pairs]
        heard = [word.heard for word in words]
        if not words:
            return None
        if not self._scores:
            return Transcript(" ".join(heard), 1 - self._rate)
        others = dict.fromkeys(self._alternative(words, rng) for _ in range(ALTERNATIVES))
        return Transcript(
            " ".join(heard),
            round(statistics.fmean(word.confidence for word in words), 3),
            tuple(filter(None, others)),
            tuple((word.heard, word.confidence) for word in words),
        )

    def _garble(self, said: list[str], rate: float, rng: random.Random) -> list[tuple[str, str]]:
        """What was said and heard, word by word, with as many errors as a scorer would count."""
        fates = [self._mishear(word, rate, rng) for word in said]
        errors = sum(fate != [(word, word)] for word, fate in zip(said, fates, strict=True))
        # A deletion beside an insertion counts only once, so it becomes a substitution.
        for place in [place for place, fate in enumerate(fates) if not fate]:
            heard = [word for fate in fates for _, word in fate]
            if Levenshtein.distance(said, heard) < errors:
                fates[place] = [(said[place], self._alikes.draw(said[place], rng))]
        return [pair for fate in fates for pair in fate]

    def _mishear(self, word: str, rate: float, rng: random.Random) -> list[tuple[str, str]]:
        if rng.random() >= rate:
            return [(word, word)]
        if (kind := rng.random()) < SUBSTITUTED:
            return [(word, self._alikes.draw(word, rng))]
        if kind < SUBSTITUTED + DELETED:
            return []
        extra = rng.choice(self._alikes.words if rng.random() < STRAY else self._insertions)
        return rng.sample([(word, word), ("", extra)], 2)

    def _confidence(self, right: bool, rng: random.Random) -> float:
        """The chance that a word is right, given only a noisy score and the overall rate."""
        score = rng.gauss(SEPARATION / 2 if right else -SEPARATION / 2, 1)
        odds = (1 - self._rate * (SUBSTITUTED + DELETED)) / (self._rate * (1 - DELETED))
        return round(1 / (1 + math.exp(-SEPARATION * score) / odds), 3)

    def _alternative(self, words: list[_Word], rng: random.Random) -> str:
        (place,) = rng.choices(range(len(words)), [1.01 - word.confidence for word in words])
        word, heard = words[place], [word.heard for word in words]
        restored = word.said != word.heard and rng.random() < RESTORED
        heard[place] = word.said if restored else self._alikes.draw(word.heard, rng)
        return " ".join(filter(None, heard))
