"""How far to trust a reading: whether it is speech at all, and each of its words."""

import math

import numpy as np
from rapidfuzz.distance import Levenshtein

from sds.asr.lexicon import Bias, Words
from sds.asr.transcripts import SUREST
from sds.asr.whisper.decoder import Next
from sds.asr.whisper.search import Hypothesis
from sds.asr.whisper.tokens import Vocabulary
from sds.audio import Samples
from sds.audio.vad import Silero

SUSPECT = 0.02  # the probability of a caption from which a reading has to prove itself
CLEAREST_FRAMES = 5  # of the voice detector: about a vowel
# A logistic fit, on single spoken words against the coughs, sneezes and barks that pass for them.
CAPTION_WEIGHT, VOICE_WEIGHT, OFFSET = -3.0, 0.6, -5.7
PROOF = 1.5  # log odds
PROOF_IF_ASKED = 3.2  # the bias then lends a noise the words of an answer
# An expected answer with such a score is suspect only from this probability of a caption. The fewer
# the answers, the less often a noise is like one of them.
FLUENT, FLUENT_YES_OR_NO, SUSPECT_IF_FLUENT = -0.7, -1.5, 0.3
# The multilingual models suspect any lone word. None of the recorded noises is this clear a voice.
CLEAREST, SUSPECT_IF_CLEAREST = 0.995, 0.4
SENTENCE_WORDS, SENTENCE_FRAMES = 3, 20  # so much is speech, even if a cough came first
RESPELT, TOO_SHORT_TO_RESPELL = 0.5, 2  # the share of letters; letters
BOLDNESS = 2.0  # on the odds; the shares themselves proved too modest on recorded speech


def caption_probability(first: Next, vocabulary: Vocabulary) -> float:
    """That Whisper, left alone, would write nothing or a caption such as "(coughs)"."""
    tokens = vocabulary.captions | {vocabulary.end}
    return sum(math.exp(heard) for token, heard in first.candidates.items() if token in tokens)


def is_speech(
    samples: Samples, reading: Hypothesis, caption: float, bias: Bias, *, multilingual: bool
) -> bool:
    """Whisper can read a sneeze as "thank you", and the voice detector can hear a voice in it.

    But they are seldom both sure.
    """
    if not (words := reading.words) or bias.is_stock_phrase(words):
        return False
    least = FLUENT_YES_OR_NO if bias.is_yes_or_no(words) else FLUENT
    fluent = bias.answers(words) and reading.score > least
    if caption < (SUSPECT_IF_FLUENT if fluent else SUSPECT):
        return True
    detector = Silero()
    padded = np.pad(samples, (0, -len(samples) % detector.frame + CLEAREST_FRAMES * detector.frame))
    voice = np.sort([detector.probability(frame) for frame in padded.reshape(-1, detector.frame)])
    if len(set(words)) >= SENTENCE_WORDS and (voice > 0.9).sum() >= SENTENCE_FRAMES:
        return True
    clear = float(voice[-CLEAREST_FRAMES:].mean().clip(0.001, 0.999))
    if multilingual and clear > CLEAREST and caption < SUSPECT_IF_CLEAREST:
        return True
    odds = CAPTION_WEIGHT * math.log(caption) + VOICE_WEIGHT * math.log(clear / (1 - clear))
    return odds + OFFSET > (PROOF_IF_ASKED if bias.asked else PROOF)


def without_forced_words(readings: list[Hypothesis], bias: Bias) -> list[Hypothesis]:
    """Those that only respell what Whisper heard with no bias, as a whole and in each yes or no.

    The multilingual models are so unsure of a lone word that the bias would make "ja" of "stopp",
    and "Colonia" of "socorro".
    """
    own = next(one.words for one in readings if one.own)

    def respells(words: Words, heard: Words) -> bool:
        letters = "".join(words)
        slips = RESPELT * len(letters) if len(letters) > TOO_SHORT_TO_RESPELL else 0
        near = Levenshtein.distance(letters, "".join(heard)) <= slips
        return near or bias.mean_the_same(words, heard)

    def was_heard(words: Words) -> bool:
        answers = filter(bias.is_yes_or_no, zip(words))
        each = all(any(respells(answer, other) for other in zip(own)) for answer in answers)
        return each and respells(words, own)

    return [one for one in readings if was_heard(one.words)]


def word_confidences(reading: Hypothesis, bias: Bias) -> list[float]:
    """For each word, the share of the probability at its tokens that agreed with the reading."""
    spelt = " ".join(reading.words)

    def agrees(one: Hypothesis) -> bool:
        on_the_way = not one.finished and spelt.startswith(" ".join(one.words))
        return on_the_way or bias.mean_the_same(one.words, reading.words)

    confidences, step = [1.0] * len(reading.words), reading
    while parent := step.parent:
        shares = {one: math.exp(one.score - step.score) for one in parent.children}
        agreed = sum(share for one, share in shares.items() if one is step or agrees(one))
        at = min(max(len(step.words), 1), len(confidences)) - 1
        confidences[at] *= agreed / sum(shares.values())
        step = parent
    return [min(BOLDNESS * c / (BOLDNESS * c + 1 - c), SUREST) for c in confidences]
