"""Overgenerate and rank: speak the wording that keeps the dialogue's score nearest a human one."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from zlib import crc32

from sds import Memory, Situation, UserTurn
from sds_entrainment.features import HERE, Extractor, Features, knows
from sds_entrainment.score import adaptation, load_model
from sds_entrainment.wording import Wording, names_used, sentences

LONGEST_PRIME = 1000  # characters, from the end of a turn
SENTENCES_REMEMBERED = 24
# Distances are below 1, so the user's own words come first, then variety, then the score.
OWN_WORDS, VARIETY = 100, 1


@dataclass(frozen=True)
class _Language:
    extractor: Extractor
    wording: Wording
    model: dict[str, float]


@cache
def _language(code: str) -> _Language | None:
    if not knows(code):
        return None
    return _Language(Extractor(code), Wording.of(code), load_model(HERE / code / "model.json"))


@lru_cache(maxsize=16)  # each hook looks at the same few texts
def _features(extractor: Extractor, text: str) -> Features:
    return extractor(text)


class EntrainmentModule:
    languages = tuple(sorted(folder.name for folder in HERE.iterdir() if knows(folder.name)))

    def __init__(self, model: str | Path | None = None) -> None:
        self._model = load_model(Path(model).expanduser()) if model else None

    def observe(self, user: UserTurn, situation: Situation) -> tuple[UserTurn, Memory]:
        memory, heard = situation.memory, situation.heard[-LONGEST_PRIME:]
        if not (language := _language(situation.language)):
            return user, memory
        replied = situation.previous.text if situation.previous else ""
        totals = _totals(memory, language.extractor, memory.get("prime", ""), replied)
        names = names_used(heard, user.slots, situation.domain) if situation.domain else {}
        chosen = memory.get("profile", {}).get("words", {}) | language.wording.words_used(heard)
        if "unigram" in totals:
            total, count = totals["unigram"]
            user = replace(user, features={**user.features, "entrainment": round(total / count, 3)})
        return user, {
            "prime": heard,
            "totals": totals,
            "said": [*memory.get("said", ()), *_digests(replied)][-SENTENCES_REMEMBERED:],
            "names": memory.get("names", {}) | names,
            "profile": {"words": {ours: word for ours, word in chosen.items() if ours != word}},
        }

    def reword(self, wording: str, situation: Situation) -> list[str]:
        if not (language := _language(situation.language)):
            return []
        own = language.wording.in_own_words(wording, situation)
        # After an insult or a confidence, "Okay." would be the wrong thing to say.
        if not situation.user or situation.user.strategies or situation.wishes:
            return [own]
        hedges = _features(language.extractor, situation.heard[-LONGEST_PRIME:])["hedges"]
        return [own, *language.wording.hedged(own, hedges, situation.acts)]

    def rank(self, wordings: Sequence[str], situation: Situation) -> list[float]:
        language = _language(situation.language)
        if not language or len(wordings) == 1:
            return [0.0] * len(wordings)
        memory, model = situation.memory, self._model or language.model

        def score(wording: str) -> float:
            totals = _totals(memory, language.extractor, situation.heard[-LONGEST_PRIME:], wording)
            gaps = [total / n - model[name] for name, (total, n) in totals.items() if name in model]
            distance = sum(gap**2 for gap in gaps) / (len(gaps) + 1)
            foreign = language.wording.in_own_words(wording, situation) != wording
            stale = len(set(_digests(wording)).intersection(memory.get("said", ())))
            return -(OWN_WORDS * foreign + VARIETY * stale + distance)

        return [score(wording) for wording in wordings]

    def phrases(self, language: str) -> list[str]:
        return known.wording.phrases() if (known := _language(language)) else []


def _totals(memory: Memory, extractor: Extractor, prime: str, reply: str) -> dict[str, list[float]]:
    """For each feature set, the sum of the dialogue's shares and their count, with this pair."""
    totals = dict(memory.get("totals", {}))
    for name, share in adaptation(_features(extractor, prime), _features(extractor, reply)).items():
        total, count = totals.get(name, (0, 0))
        totals[name] = [total + share, count + 1]
    return totals


def _digests(text: str) -> list[int]:
    """Of each sentence's end, which an opening hedge leaves as it was."""
    return [crc32(" ".join(s.lower().split()[-3:]).encode()) for s in sentences(text) if s]
