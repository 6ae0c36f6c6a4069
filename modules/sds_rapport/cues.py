"""What can be observed of a turn, in the three feature sets of Zhao et al."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import pairwise
from math import log1p
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import sds

STRATEGIES = ("self_disclosure", "shared_experience", "praise", "norm_violation")
VISUAL = ("smile", "nod", "gaze")
VOCAL = ("pitch", "pitch_range", "loudness", "jitter", "shimmer", "harmonicity")
SIGNALS = tuple(f"{who}{cue}" for who in ("", "listener_", "previous_") for cue in VOCAL + VISUAL)
# The speaker's three modalities, then the other two feature sets.
GROUPS = ("verbal", "vocal", "visual", "listener", "previous")
HERE = Path(__file__).parent
_WORD = re.compile(r"\w+(?:'\w+)*")


@dataclass(frozen=True)
class Turn:
    text: str
    previous: str = ""  # what the other party said before it
    signals: Mapping[str, float] = field(default_factory=dict)  # any of SIGNALS


def words(text: str) -> list[str]:
    """Without capitals and punctuation, on which recognisers disagree."""
    return _WORD.findall(text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def terms(turn: Turn) -> set[str]:
    """The words and pairs of words in the turn, its pairs of categories, and the previous words."""
    said = words(turn.text)
    classes = [next(iter(categories(word)), word) for word in said]
    pairs = (*pairwise(["^", *said, "$"]), *pairwise(classes))
    before = (f"previous_'{word}'" for word in words(turn.previous))
    return {*(f"'{word}'" for word in said), *(f"'{a} {b}'" for a, b in pairs), *before}


def measures(turn: Turn) -> dict[str, float]:
    """The cues that are numbers. One that was not observed is absent, which is not zero."""
    before = {f"previous_{name}": value for name, value in _verbal(turn.previous).items()}
    return {**_verbal(turn.text), **(before if turn.previous else {}), **turn.signals}


def meaning(turn: Turn) -> NDArray[np.float32]:
    """The sentence vector. Understanding has usually just made the same one, which is kept."""
    vector: NDArray[np.float32] = sds.embed([" ".join(words(turn.text))])[0]
    return vector


def group_of(cue: str) -> str:
    """Which of GROUPS a measure or a term belongs to."""
    if cue.startswith(("listener_", "previous_")):
        return cue.partition("_")[0]
    return "vocal" if cue in VOCAL else "visual" if cue in VISUAL else "verbal"


@lru_cache(maxsize=4096)
def categories(word: str) -> tuple[str, ...]:
    return tuple(name for name, members in _lexicon().items() if members.fullmatch(word))


def _verbal(text: str) -> dict[str, float]:
    said = words(text)
    counts = Counter(name for word in said for name in categories(word))
    # "I feel useless" and "he calls me stupid" have the words of an insult, but insult nobody here.
    harsh = counts["INSULTING"] + counts["SWEARING"]
    aside = harsh if counts["I"] and not (counts["YOU"] or counts["REQUEST"]) else 0
    return {"LENGTH": log1p(len(said)), "ASIDE": log1p(aside)} | {
        name: log1p(counts[name]) for name in _lexicon()
    }


@cache
def _lexicon() -> dict[str, re.Pattern[str]]:
    """Names are in capitals, so that none can be taken for a word."""
    listed = sds.read_yaml(HERE / "en" / "words.yml").data
    return {
        name.upper(): re.compile("|".join(members.split()).replace("*", ".*"))
        for name, members in listed.items()
    }
