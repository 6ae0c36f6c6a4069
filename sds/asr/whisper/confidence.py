"""How far to trust a reading: whether it is speech at all, and each of its words."""

import math

from sds.asr.whisper.decoder import Candidates
from sds.asr.whisper.search import Hypothesis
from sds.asr.whisper.tokens import Vocabulary

SUSPECT = 0.05  # the probability of a caption from which a reading has to prove itself
SEQUENCE = 0.3  # nats of proof for each ordered pair of its words: noises make few different ones
BENEFIT = 0.15  # nats, of the doubt
SUREST = 0.99  # only typed words are certain


def caption_probability(first: Candidates, vocabulary: Vocabulary) -> float:
    """That Whisper, left alone, would write nothing or a caption such as "(coughs)"."""
    tokens = vocabulary.captions | {vocabulary.end}
    return sum(math.exp(heard) for token, heard in first.items() if token in tokens)


def is_speech(reading: Hypothesis, caption: float) -> bool:
    """A sneeze can be read as "thank you", but not fluently, and a caption is then a rival."""
    if not (different := len(set(reading.words))):
        return False
    proof = reading.score + SEQUENCE * different * (different - 1) + BENEFIT
    return caption < SUSPECT or proof > math.log(caption) / 2


def word_confidences(reading: Hypothesis) -> list[float]:
    """For each word, the share of the probability at its tokens that agreed with the reading."""
    spelt = " ".join(reading.words)

    def agrees(one: Hypothesis) -> bool:
        return one.words == reading.words if one.finished else spelt.startswith(" ".join(one.words))

    confidences, step = [SUREST] * len(reading.words), reading
    while parent := step.parent:
        shares = {one: math.exp(one.score - step.score) for one in parent.children}
        agreed = sum(share for one, share in shares.items() if one is step or agrees(one))
        at = min(max(len(step.words), 1), len(confidences)) - 1
        confidences[at] *= agreed / sum(shares.values())
        step = parent
    return confidences
