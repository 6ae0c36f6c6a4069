"""Rapport, as a running balance of the turns that build it and those that harm it."""

from collections.abc import Mapping
from math import tanh

from sds_rapport.cues import categories, words

# What a strategy adds, and a turn with any word of a category.
WORTH = {"self_disclosure": 0.1, "shared_experience": 0.2, "praise": 0.4, "norm_violation": -0.8}
TONE = {"POSITIVE": 0.1, "THANKS": 0.1, "NEGATION": -0.1, "CONTRAST": -0.05}
KEPT = 0.9  # of the balance, from one turn to the next
NEUTRAL = 0.5
ANSWER_WORDS = 4  # "no, not really" is an answer, and has no tone


def balance_after(balance: float, text: str, chances: Mapping[str, float]) -> float:
    said = words(text)
    present = {name for word in said if len(said) > ANSWER_WORDS for name in categories(word)}
    tone = sum(worth for name, worth in TONE.items() if name in present)
    used = sum(WORTH[name] * chance for name, chance in chances.items() if chance >= 0.5)
    return KEPT * balance + tone + used


def rapport(balance: float) -> float:
    """From 0 to 1."""
    return NEUTRAL + tanh(balance) / 2
