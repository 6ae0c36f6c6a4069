"""Finds listed values: said exactly, in part, or misheard."""

from collections.abc import Iterator, Sequence

from sds.domain import Domain
from sds.language.lexicon import Lexicon
from sds.language.meaning import Meaning
from sds.nlu.slots.candidates import Candidate, room
from sds.nlu.slots.cues import Cues, Scene
from sds.nlu.slots.mishearing import Mishearing, Prompt
from sds.nlu.slots.names import Entry, Names
from sds.nlu.slots.phrases import Phrase, Phrases

RUNNER_UP = 0.75  # the likeness at which another name may be what was really said
SURE_OF_A_PART, FIT_OF_A_PART = 0.75, 0.8
WRONG_LETTER_COST, BY_SOUND_COST = 1.5, 0.05  # or a misheard name would swallow its neighbours
FIT_OF_A_TEXT = 0.6  # a listed "Smith" must lose to "Jo Smith"
MOST_VALUES = 5
MOST_NAMES_WITH_A_PART = 100
MOST_WORDS_AROUND_AN_ANSWER = 4


class Choices:
    def __init__(
        self, domain: Domain, lexicon: Lexicon, cues: Cues, exact_only: frozenset[str]
    ) -> None:
        """The slots in `exact_only` are matched wherever their names stand, and never by sound."""
        self._lexicon, self._cues, self._exact_only = lexicon, cues, exact_only
        choices = (name for name, slot in domain.slots.items() if slot.type == "choice")
        self._slots = tuple(name for name in choices if name not in exact_only)
        self._texts = {name for name, slot in domain.slots.items() if slot.type == "text"}
        self._small = lexicon.words.small_words
        self.names = Names(domain.vocabularies, lexicon, by_sound=self._slots)
        self._phrases = Phrases(self.names, lexicon, cues, self._slots)
        self._mishearing = Mishearing(domain, lexicon, self.names)

    def exact(self, scene: Scene) -> Iterator[Candidate]:
        entries = self.names.entries
        listed = list(self._phrases.listed(scene))
        paired = self._paired(listed)
        for phrase, key in listed:
            sure = phrase.first in paired
            if meant := [e for e in entries[key] if sure or self._is_meant(scene, phrase, e)]:
                close = [other for other, like in self.names.similar(key) if like >= RUNNER_UP]
                fit = FIT_OF_A_TEXT if self._texts.issuperset(meant[0].slots) else 1.0
                yield self._candidate(scene, phrase, meant, close, fit=fit)

    def inexact(self, scene: Scene, settled: Sequence[Candidate]) -> Iterator[Candidate]:
        """`settled` are the values that have been read exactly, and do not overlap."""
        for phrase in self._phrases.unexplained(scene, settled) if self._slots else ():
            if self._mishearing.is_ordinary(phrase.words):
                continue
            prompt, slots = self._prompt(scene, phrase)
            if meant := self._with_part(phrase.words, prompt, slots):
                yield self._candidate(scene, phrase, meant, (), SURE_OF_A_PART, FIT_OF_A_PART)
            elif guess := self._mishearing.guess(phrase.words, prompt, slots):
                meant = self.names.entries[guess.keys[0]]
                fit = self._fit(phrase.words, meant[0], guess.likeness)
                yield self._candidate(scene, phrase, meant, guess.keys, guess.confidence, fit)

    def _fit(self, words: Sequence[str], entry: Entry, likeness: float) -> float:
        """Small words explain themselves: "from Hamburg" gains nothing by being Fehmarn-Burg."""
        loose = {words[0], words[-1]}.difference(entry.words) & self._small
        share = 1 - sum(map(room, loose)) / sum(map(room, words))
        return share * (1 - WRONG_LETTER_COST * (1 - likeness) - BY_SOUND_COST)

    def _prompt(self, scene: Scene, phrase: Phrase) -> tuple[Prompt, tuple[str, ...]]:
        """What points at a slot here, and at which."""
        focus = scene.in_focus(phrase.first, self._slots)
        if focus and (phrase.first in scene.echoes or self._stands_alone(scene, phrase)):
            return Prompt.QUESTION, focus
        cued = self._cues.before(scene, phrase.first, self._slots)[0]
        if self._lexicon.words.cues_follow:
            word = scene.words[phrase.last - 1]
            # Too many plain words end like a suffix for it to count without the apostrophe.
            marked = self._cues.by_suffix(scene, phrase.last, self._slots)
            followed = self._cues.after(scene, phrase.last, self._slots)[0]
            cued = (marked if word.stem != word.text else ()) or followed or cued
        if not cued and self._opens_a_clause(scene, phrase.first):  # "X to Bonn"
            cued = self._cues.paired(scene, phrase.last, self._slots)
        return Prompt.CUE if cued else Prompt.NOTHING, cued

    def _opens_a_clause(self, scene: Scene, first: int) -> bool:
        before = scene.words[first - 1].text if first else ""
        return not before or scene.words[first].after_pause or before in self._lexicon.words.openers

    def _stands_alone(self, scene: Scene, phrase: Phrase) -> bool:
        if len(scene.words) - len(phrase.words) > MOST_WORDS_AROUND_AN_ANSWER:
            return False
        around = (*scene.words[: phrase.first], *scene.words[phrase.last :])
        return self._small.issuperset(word.text for word in around)

    def _paired(self, listed: Sequence[tuple[Phrase, str]]) -> set[int]:
        """Where two names of a kind stand side by side. In German, "Berlin" is an everyday word."""
        names = [
            (phrase, entry.slots)
            for phrase, key in listed
            if not (entry := self.names.entries[key][0]).value.canonical.islower()
            and not self._small.issuperset(phrase.words)
        ]
        ends = {(phrase.last, slots): phrase.first for phrase, slots in names}
        seconds = [(phrase.first, slots) for phrase, slots in names]
        return {start for one in seconds if one in ends for start in (ends[one], one[0])}

    def _is_meant(self, scene: Scene, phrase: Phrase, entry: Entry) -> bool:
        """Whether words that spell a value are that value, and not just ordinary words."""
        first, last, words = phrase
        as_listed, is_a_name = words == entry.words, not entry.value.canonical.islower()
        if (as_listed and len(words) > 1) or self._exact_only.issuperset(entry.slots):
            return True
        is_small = self._small.issuperset(words)
        if not is_small and not (is_a_name and self._mishearing.is_everyday(words)):
            return True
        prompt, slots = self._prompt(scene, phrase)
        prompted = not set(slots).isdisjoint(entry.slots)
        word = scene.words[first]
        capital = is_a_name and word.written.istitle() and first > 0 and not word.after_pause
        if not is_small:  # "Reading", "Nice"
            return prompted or capital or len(words) == len(scene.words)
        # "me", "May"
        ends = last == len(scene.words) or scene.words[last].after_pause
        clear = prompt is Prompt.QUESTION or ends or capital or not is_a_name
        return as_listed and prompted and clear

    def _with_part(self, words: Sequence[str], prompt: Prompt, slots: Sequence[str]) -> list[Entry]:
        """The expected names with these words in them: "Stansted" for Stansted Airport."""
        if not slots or words[0] in self._small or words[-1] in self._small:
            return []
        keys = min((self.names.keys_with.get(word, []) for word in words), key=len)
        too_common = (
            prompt is Prompt.CUE and len(words) == 1 and self._mishearing.is_everyday(words)
        )
        if too_common or len(keys) > MOST_NAMES_WITH_A_PART:
            return []
        longest = len(words) * (2 if self._lexicon.numbers.issuperset(words) else 3)
        meant = [
            entry
            for key in keys
            for entry in self.names.entries[key]
            if set(words) <= set(entry.words) and not set(slots).isdisjoint(entry.slots)
            if len(entry.words) <= longest
        ]
        # "Soy" is soy milk rather than lots of soy milk, but "London" is any of its stations.
        cores = [entry for entry in meant if all(set(entry.words) <= set(e.words) for e in meant)]
        meant = cores or meant
        return meant if len({entry.value.canonical for entry in meant}) <= MOST_VALUES else []

    def _candidate(
        self,
        scene: Scene,
        phrase: Phrase,
        meant: Sequence[Entry],
        other_keys: Sequence[str],
        confidence: float = 1.0,
        fit: float = 1.0,
    ) -> Candidate:
        first, last, _ = phrase
        meant = sorted(meant, key=lambda entry: -entry.value.weight)
        slots = tuple(dict.fromkeys(slot for entry in meant for slot in entry.slots))
        if (
            len({entry.value.canonical for entry in meant}) > 1
            and len({e.slots for e in meant}) > 1
        ):
            # The same word is one value in one slot and another in the next.
            slots = self._cues.narrow(scene, first, last, slots)
            slots = scene.in_focus(first, slots) or slots

        def values_of(entries: Sequence[Entry]) -> list[str]:
            return [e.value.canonical for e in entries if not set(slots).isdisjoint(e.slots)]

        values = dict.fromkeys(values_of(meant))
        offered = [value for value in values if value in scene.expectation.values]
        if len(equals := tuple(offered or values)) > 1:
            return Candidate(first, last, slots, Meaning(equals, confidence, ambiguous=True), fit)
        others = values_of([entry for key in other_keys for entry in self.names.entries[key]])
        ranked = tuple(dict.fromkeys([*offered, *values, *others]))[:MOST_VALUES]
        return Candidate(first, last, slots, Meaning(ranked, confidence), fit)
