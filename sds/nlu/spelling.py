"""Joins a word that was spelt out, as recognisers write it: "K-O-L-N", "k o l n", "K, O, L, N"."""

import re
from dataclasses import replace

from sds.turn import Transcript

_LETTER = r"[^\W\d_](?![\w'\u2019])"
_SPELT = re.compile(rf"(?<![\w'\u2019]){_LETTER}(?:[-,. ]{{1,2}}{_LETTER}){{3,}}")
# A recogniser is least sure of a string of letters, of which a name can spare a few.
SPELT = 0.8


def unspelt(heard: Transcript) -> Transcript:
    if not _SPELT.search(heard.text):
        return heard
    others = tuple(map(_joined, heard.alternatives))
    text = _joined(heard.text)
    sure = max(heard.confidence, SPELT) if len(text.split()) == 1 else heard.confidence
    return replace(heard, text=text, confidence=sure, alternatives=others, words=())


def _joined(text: str) -> str:
    return _SPELT.sub(lambda letters: re.sub(r"\W", "", letters[0]).title(), text)
