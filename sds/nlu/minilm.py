"""The default engine: classifiers of sentence vectors, fitted when a domain loads.

A MiniLM reads each text first. A slower model, where the language has one, is asked only when that
leaves a doubt.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from sds.domain.model import Domain
from sds.errors import SdsError, suggest
from sds.nlu import Interpretation
from sds.nlu.encoder import Encoder
from sds.nlu.encoder_settings import settings_of
from sds.nlu.intent_classifier import IntentClassifier, Verdict
from sds.nlu.lessons import lessons, plain

SIZES = ("base", "small")
SURE_PROBABILITY, SURE_FIT = 0.96, 0.55  # from here on, a closer look hardly ever changes anything
QUICK_SHARE = 1 / 6  # of the similarity of two sentences, in that closer look
RAMBLE_WORDS, STRETCH_WORDS, STRETCHES_AN_END, STRETCHES_READ_FINELY = 20, 12, 6, 2
WORDS_READ_FINELY = 28  # of a turn and its clauses together; each takes half a millisecond
LONGEST_READ_FINELY = 40  # words; a longer text is better searched in stretches
MANY_EXAMPLES = 12_000  # more would take the slower model minutes, and leave it little to add
TURNS_REMEMBERED = 500  # they are rehearsed, and simulated callers repeat themselves


class MiniLM:
    """The size `small` leaves out the slower model: lighter, and a few points less accurate."""

    def __init__(self, domain: Domain, size: str = "base") -> None:
        if size not in SIZES:
            raise SdsError(f"minilm has no size '{size}'", where="--nlu", fix=suggest(size, SIZES))
        self._own_intents, self._language = domain.own_intents, domain.grammar
        texts = {
            intent: sorted({plain(example.text, domain.grammar) for example in examples} - {""})
            for intent, examples in lessons(domain).items()
        }
        settings = settings_of(domain.grammar)
        quick = Encoder(settings.quick, domain.grammar)
        self._quick, self._fine = IntentClassifier(texts, settings.quick, {quick: 1}), None
        if settings.fine and size == "base" and sum(map(len, texts.values())) <= MANY_EXAMPLES:
            shares = {Encoder(settings.fine, domain.grammar): 1 - QUICK_SHARE, quick: QUICK_SHARE}
            self._fine = IntentClassifier(texts, settings.fine, shares)
        self._remembered = lru_cache(TURNS_REMEMBERED)(self._read)

    def interpret(self, texts: Sequence[str]) -> list[Interpretation]:
        texts = [plain(text, self._language) for text in texts]
        readings = self._remembered(tuple(dict.fromkeys(texts)))
        return [readings[text] for text in texts]

    def _read(self, texts: tuple[str, ...]) -> dict[str, Interpretation]:
        readings = {}
        for text, whole in self._settled(self._quick.judge(texts)).items():
            rambles = not whole.reading.fits
            verdicts = [whole, *self._requests_within(text)] if rambles else [whole]
            readings[text] = max(verdicts, key=lambda verdict: verdict.fit).reading
        return readings

    def _settled(self, quick: dict[str, Verdict]) -> dict[str, Verdict]:
        """With a closer look at the first text in doubt, and at others while there is time."""
        if not self._fine:
            return quick
        readable = (text for text in quick if len(text.split()) <= LONGEST_READ_FINELY)
        doubtful = [text for text in readable if not _is_sure(quick[text])]
        doubtful[1:] = sorted(doubtful[1:], key=len)
        totals = accumulate(len(text.split()) for text in doubtful)
        count = max(1, sum(total <= WORDS_READ_FINELY for total in totals))
        return quick | self._fine.judge(doubtful[:count])

    def _requests_within(self, text: str) -> list[Verdict]:
        """In a ramble, the request is drowned by the rest."""
        parts = self._quick.judge(_stretches(text)).items()
        own = [part for part in parts if part[1].intent in self._own_intents]
        likeliest = sorted(own, key=lambda part: -part[1].fit)[:STRETCHES_READ_FINELY]
        verdicts = self._settled(dict(likeliest)).values()
        return [one for one in verdicts if one.reading.fits and one.intent in self._own_intents]


def _is_sure(verdict: Verdict) -> bool:
    return verdict.fit >= SURE_FIT and verdict.reading.ranking[0][1] >= SURE_PROBABILITY


def _stretches(text: str) -> list[str]:
    """Overlapping parts of a long text: those of its start and its end, if it is very long."""
    words = text.split()
    if len(words) < RAMBLE_WORDS:
        return []
    last = len(words) - STRETCH_WORDS
    starts = [*range(0, last, STRETCH_WORDS // 2), last]
    del starts[STRETCHES_AN_END:-STRETCHES_AN_END]
    return [" ".join(words[start : start + STRETCH_WORDS]) for start in starts]
