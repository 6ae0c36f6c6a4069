"""Spots signs of an emergency, whatever the domain and the understanding engine.

What is denied, long past, supposed or only an idiom is set aside first. Patterns then find the
signs that have names, and a classifier finds those that are only hinted at.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from sds.domain.model import Domain
from sds.nlu.emergency_classifier import Classifier
from sds.nlu.emergency_signs import read_signs
from sds.nlu.lessons import plain

PAUSE, SET_ASIDE = ",", "|"  # the only marks left in a normalised turn
# A sign fades from a sentence vector as other words are added, so long turns are read in parts.
WINDOW_WORDS, STRIDE_WORDS = 10, 5
WHOLE_WORDS = 20
FEWEST_WORDS_IN_PARTS = 7
FEWEST_WORDS = 3  # below this a vector says little more than the topic
SUSPECT, CLOSER_LOOKS = 0.05, 3  # which parts get more than a glance, and how many at most
OUT_OF_CONTEXT = 0.05  # a long turn has many parts, and so many chances of a false alarm
GLANCE_SHARE = 0.1
THRESHOLD, CUED_THRESHOLD = (
    0.65,
    0.5,
)  # an emergency's examples are fitted to 1, and ordinary ones to 0


class Emergencies:
    def __init__(self, domain: Domain) -> None:
        self._signs = signs = read_signs(domain)
        examples = {kind: list(map(plain, texts)) for kind, texts in signs.examples.items()}
        self._classifier = Classifier(examples, list(map(plain, signs.ordinary)))

    def detect(self, text: str, question: str = "", *, routine: bool = False) -> str | None:
        """The kind of emergency in a turn. `question` is the system's last sentence.

        A `routine` turn, such as a list of slot values, is classified only if it has a cue word.
        """
        said = self._normalise(text)
        for pattern in self._signs.set_aside:
            said = pattern.sub(SET_ASIDE, said)
        if kind := self._named(said) or self._answered(said, question):
            return kind
        return self._hinted(text, said) if not routine or self._cued(said) else None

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

    def _hinted(self, text: str, said: str) -> str | None:
        # The turn as understanding embeds it, where possible, so that the vectors are shared.
        wholes = [*map(plain, said.split(SET_ASIDE) if SET_ASIDE in said else [text])]
        lengthy = SET_ASIDE in said or len(said.split()) > FEWEST_WORDS_IN_PARTS
        parts = filter(self._cued, self._parts(said)) if lengthy else ()
        readable = {part for part in (*wholes, *parts) if len(part.split()) >= FEWEST_WORDS}
        glances = sorted(((self._classifier.glance(part), part) for part in readable), reverse=True)
        for glance, part in glances[:CLOSER_LOOKS]:
            if glance >= SUSPECT:
                close, kinds = self._classifier.judge(part)
                cued = self._cued(self._normalise(part))
                score = GLANCE_SHARE * glance + (1 - GLANCE_SHARE) * close
                score -= 0 if part in wholes else OUT_OF_CONTEXT
                if score >= (CUED_THRESHOLD if cued else THRESHOLD):
                    return max(kinds, key=lambda kind: kinds[kind] * (1 + (kind in cued)))
        return None

    def _cued(self, part: str) -> list[str]:
        return [kind for kind, cue in self._signs.cues if cue.search(part)]

    def _normalise(self, text: str) -> str:
        """Lower-case words with one space between, so that typing and recognisers look alike."""
        tokens = re.findall(r"\w+(?:'\w+)?|[.,;:!?]+", text.lower().replace("\u2019", "'"))
        words = (word if re.match(r"\w", word) else PAUSE for word in tokens)
        spelt = " ".join(self._signs.spellings.get(word, word) for word in words)
        return " ".join(spelt.split()).strip(f"{PAUSE} ")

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
