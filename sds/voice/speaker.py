"""Speaking a reply clause by clause, so that the first can be heard while the rest is made."""

import hashlib
import logging
import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from pathlib import Path

import numpy as np
import soundfile

from sds import plugins
from sds.audio import MS, RATE, Samples, resample, silence
from sds.audio.files import read_audio
from sds.domain import Domain
from sds.errors import EngineFailure, SdsError
from sds.storage import cached
from sds.tts import Synthesiser

log = logging.getLogger(__name__)

# Not after an initial, "a.m." or a title: those are short and have no vowel.
_SENTENCE_END = re.compile(
    r"(?<=[.!?])(?<!\b[^\W\d]\.)(?<!\b[A-Z][^\Waeiou]\.)(?<!\b[A-Z][^\Waeiou]{2}\.)\s+"
)
_CLAUSE_END = re.compile(r"(?<=[,;:])\s+")
LONG = 60  # characters: a longer piece may not be ready when the one before it ends
AUDIBLE = 0.01  # the amplitude at which speech begins and ends
EDGES = 5 * MS, 40 * MS  # kept before and after that
GAP_AFTER_CLAUSE, GAP_AFTER_SENTENCE = 20 * MS, 160 * MS
REMEMBERED_CLAUSES = 32  # some 200 kB each; fixed phrases are on disk as well


def clauses(text: str, pronounce: Callable[[str], str] = str) -> list[str]:
    """Sentences, cut at the reply's first comma and where long. More cuts would cost intonation."""
    first, *rest = _sentences(text.strip(), pronounce)
    parts = (*_CLAUSE_END.split(first, maxsplit=1), *rest)
    return [piece for part in parts if part for piece in _shortened(part)]


def _sentences(text: str, pronounce: Callable[[str], str]) -> list[str]:
    """A full stop may belong to an abbreviation ("ca. zehn") or to a number ("am 8. März")."""
    first, *rest = _SENTENCE_END.split(text)
    sentences = [first]
    for after in rest:
        before, both = sentences[-1], f"{sentences[-1]} {after}"
        ordinal = before[-2:-1].isdigit() and not pronounce(both).startswith(pronounce(before))
        if before.endswith(".") and (ordinal or after[0].islower()):
            sentences[-1] = both
        else:
            sentences.append(after)
    return sentences


def _shortened(sentence: str) -> list[str]:
    cuts = list(_CLAUSE_END.finditer(sentence))
    if len(sentence) <= LONG or not cuts:
        return [sentence]
    cut = min(cuts, key=lambda cut: abs(2 * cut.start() - len(sentence)))
    return _shortened(sentence[: cut.start()]) + _shortened(sentence[cut.end() :])


class Speaker:
    def __init__(self, domain: Domain, tts: str) -> None:
        self._engine: Synthesiser = plugins.create("tts", tts, domain)
        self._pronounce = domain.grammar.pronounce
        voice = domain.settings.get("voice"), domain.settings.get("speech_rate")
        self._identity = repr((tts, domain.language, voice, getattr(self._engine, "model", None)))
        self._fixed: set[str] = set()
        self._recall = lru_cache(REMEMBERED_CLAUSES)(self._fetch)

    def keep(self, phrases: Iterable[str]) -> None:
        """Let these be kept on disk. Nothing else is, for it may hold what a user has said."""
        self._fixed.update(one for phrase in phrases for one in clauses(phrase, self._pronounce))

    def practise(self, text: str, pace: float = 1.0) -> None:
        """Have the first clause ready."""
        for clause in clauses(text, self._pronounce)[:1]:
            self.say(clause, pace)

    def say(self, clause: str, pace: float = 1.0) -> Samples:
        """16 kHz speech that starts at once and ends in a natural gap; none if the engine fails."""
        try:
            return self._recall(clause, pace)
        except EngineFailure as failure:
            log.warning("%s", failure)
            return silence(0)

    def _fetch(self, clause: str, pace: float) -> Samples:
        spoken = self._pronounce(clause)

        def store(folder: Path) -> None:
            soundfile.write(folder / "speech.wav", self._synthesise(spoken, pace), RATE)

        gap = silence(GAP_AFTER_CLAUSE if clause[-1] in ",;:" else GAP_AFTER_SENTENCE)
        if clause in self._fixed:
            digest = hashlib.sha256(f"{self._identity} {pace} {spoken}".encode()).hexdigest()
            try:
                file = cached(f"phrases-v1/{digest[:20]}", store) / "speech.wav"
                return np.concatenate([read_audio(file), gap])
            except EngineFailure:
                raise
            except SdsError as error:  # a full disk must not leave it mute
                log.warning("%s", error)
        return np.concatenate([self._synthesise(spoken, pace), gap])

    def _synthesise(self, text: str, pace: float) -> Samples:
        audio = resample(self._engine.synthesise(text, pace), self._engine.rate).clip(-1, 1)
        loud = np.flatnonzero(np.abs(audio) > AUDIBLE)
        return audio[max(0, loud[0] - EDGES[0]) : loud[-1] + EDGES[1]] if len(loud) else audio[:0]
