"""Spots signs of an emergency, whatever the domain and the understanding engine.

What is denied, long past, supposed or only an idiom is set aside first. Patterns then find the
signs that have names, and a classifier finds those that are only hinted at.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from math import ceil

from sds.domain.model import Domain
from sds.language import get_language
from sds.nlu.accents import accents_of
from sds.nlu.emergency_classifier import ORDINARY, Classifier, Usual
from sds.nlu.emergency_signs import borrowed, read_signs, unaccented
from sds.nlu.encoder_settings import settings_of
from sds.nlu.lessons import lowered, plain

PAUSE, SET_ASIDE = ",", "|"  # the only marks left in a normalised turn
# A sign fades from a sentence vector as other words are added, so long turns are read in parts.
WINDOW_WORDS, STRIDE_WORDS = 10, 5
WHOLE_WORDS = 20
FEWEST_WORDS_IN_PARTS = 7
FEWEST_WORDS = 3  # below this a vector says little more than the topic
OUT_OF_CONTEXT = 0.05  # a long turn has many parts, and so many chances of a false alarm
_TOKEN = re.compile(r"(?P<word>\w+(?:'\w+)?)|[.,;:!?¿¡][.,;:!?]*(?: ?[¿¡]+)?")


class Emergencies:
    def __init__(self, domain: Domain) -> None:
        self._signs = signs = read_signs(domain)
        self._language, settings = domain.grammar, settings_of(domain.grammar)
        self._limits = settings.emergencies
        self._restored = accents_of(domain.grammar).restored if settings.accents else str
        taught = {domain.grammar: signs}
        taught |= {get_language(code): borrowed(domain, code) for code in self._limits.also_from}
        examples = {
            language: {**its.examples, ORDINARY: its.ordinary}
            for language, its in taught.items()
            if its.examples
        }
        texts = [example.text for group in domain.intents.values() for example in group]
        most = self._limits.intent_examples
        some = texts[:: ceil(len(texts) / most)] if most and texts else []
        usual = Usual(some, lambda text: self._named(self._normalise(text)))
        self._classifier = Classifier(examples, domain.grammar, usual) if examples else None

    def detect(
        self, text: str, question: str = "", *, routine: bool = False, in_parts: bool = True
    ) -> str | None:
        """The kind of emergency in a turn. `question` is the system's last sentence.

        A `routine` turn, such as a list of slot values, is classified only if it has a cue word.
        One with no other words for a sign to fade among need not be read `in_parts`.
        """
        said = self._normalise(text)
        for pattern in self._signs.set_aside:
            said = pattern.sub(SET_ASIDE, said)
        if kind := self._named(said) or self._answered(said, question):
            return kind
        return self._hinted(text, said, in_parts) if not routine or self._cued(said) else None

    def _named(self, said: str) -> str | None:
        return next((kind for kind, sign in self._signs.patterns if sign.search(said)), None)

    def _answered(self, said: str, question: str) -> str | None:
        """The emergency in words that are harmless alone: "Where does it hurt?" "My chest"."""
        if not question.rstrip().endswith("?"):
            return None
        asked = self._normalise(re.split(r"[.!?] ", question)[-1])
        for kind, to, answer in self._signs.answers:
            if to.search(asked) and answer.search(said):
                return kind
        return self._named(asked) if any(yes.match(said) for yes in self._signs.yes) else None

    def _hinted(self, text: str, said: str, in_parts: bool) -> str | None:
        if not self._classifier:
            return None
        accented = {unaccented(word, self._language): word for word in self._words(text)}

        def as_said(part: str) -> str:
            return " ".join(accented.get(word, word) for word in part.split())

        # The turn as understanding embeds it, where possible, so that the vectors are shared.
        stretches = map(as_said, said.split(SET_ASIDE)) if SET_ASIDE in said else [text]
        wholes = [*map(self._plain, stretches)]
        lengthy = SET_ASIDE in said or len(said.split()) > FEWEST_WORDS_IN_PARTS
        parts = map(as_said, filter(self._cued, self._parts(said))) if lengthy and in_parts else ()
        readable = {part for part in (*wholes, *parts) if len(part.split()) >= FEWEST_WORDS}
        for score, part, kinds in self._classifier.suspects(sorted(readable)):
            cued = self._cued(self._normalise(part))
            score -= 0 if part in wholes else OUT_OF_CONTEXT
            if score >= (self._limits.cued_threshold if cued else self._limits.threshold):
                return max(kinds, key=lambda kind: kinds[kind] * (1 + (kind in cued)))
        return None

    def _cued(self, part: str) -> list[str]:
        return [kind for kind, cue in self._signs.cues if cue.search(part)]

    def _plain(self, text: str) -> str:
        return plain(text, self._language)

    def _normalise(self, text: str) -> str:
        """Bare words with one space between, so that typing and recognisers look alike."""
        return unaccented(" ".join(self._words(text)), self._language).strip(f"{PAUSE} ")

    def _words(self, text: str) -> Iterator[str]:
        for token in _TOKEN.finditer(self._restored(lowered(text, self._language))):
            word = token["word"] or PAUSE
            yield from self._signs.spellings.get(unaccented(word, self._language), word).split()

    def _parts(self, said: str) -> Iterator[str]:
        """What the classifier reads: each stretch whole, its clauses in pairs, and in windows."""
        for stretch in said.split(SET_ASIDE):
            cut = stretch
            for joint in self._signs.joints:
                cut = joint.sub(rf"{PAUSE} \g<0>", cut)
            clauses = [words for clause in cut.split(PAUSE) if (words := clause.split())]
            pairs = (first + second for first, second in pairwise(clauses))
            for words in (stretch.replace(PAUSE, "").split(), *pairs):
                if len(words) <= WHOLE_WORDS:
                    yield self._trimmed(words)
            for words in clauses:
                last = max(0, len(words) - WINDOW_WORDS)
                for start in (*range(0, last, STRIDE_WORDS), last):
                    yield self._trimmed(words[start : start + WINDOW_WORDS])

    def _trimmed(self, words: list[str]) -> str:
        """The words without a joint at their start."""
        text = " ".join(words)
        starts = (found.end() for joint in self._signs.joints if (found := joint.match(text)))
        return text[max(starts, default=0) :].strip()
