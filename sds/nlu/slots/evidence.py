"""Weighs mentions against what the recogniser and the understanding engine have to add."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from sds.turn import Expectation, Mention, Transcript

LONGEST_ALIGNED = 500  # characters; aligning two hypotheses takes quadratic time
NEAR = 4  # characters: the next word may be a lost part of the value
DISPUTED = 0.8  # what is left of a confidence when the next best hypothesis has another value
RESCUED = 0.5  # the confidence in a value that only a later hypothesis has
CONFIRMED = 0.85  # and in a misheard value that a later hypothesis has exactly
# Errors come in bursts, so a clear word among doubtful ones is not quite certain.
AMID_DOUBT = 0.9


def weigh_by_words(mentions: Sequence[Mention], transcript: Transcript) -> list[Mention]:
    """Each mention's confidence, times the recogniser's in those words."""
    by_character: dict[int, float] = {}
    position = 0
    for word, confidence in transcript.words:
        word = word.strip()
        start = transcript.text.find(word, position, position + len(word) + 20)
        if start >= 0:
            position = start + len(word)
            by_character.update(dict.fromkeys(range(start, position), confidence))
    weighed = []
    for mention in mentions:
        span = range(mention.start, mention.start + len(mention.text))
        heard = [by_character[at] for at in span if at in by_character] or [transcript.confidence]
        sure = min(fmean(heard), max(transcript.confidence, AMID_DOUBT))
        weighed.append(replace(mention, confidence=mention.confidence * sure))
    return weighed


def may_add(mentions: Sequence[Mention], text: str, other: str, expectation: Expectation) -> bool:
    """Whether a hypothesis is worth reading: it differs in a value, or an answer is missing."""
    if max(len(text), len(other)) > LONGEST_ALIGNED:
        return False
    start = Prefix.similarity(text, other)
    end = max(start, len(text) - Postfix.similarity(text, other))
    differs = any(
        mention.start - NEAR <= end and start <= mention.end + NEAR for mention in mentions
    )
    return differs or bool(_unanswered(mentions, expectation))


def _unanswered(mentions: Sequence[Mention], expectation: Expectation) -> set[str]:
    asked = set() if expectation.yes_no else set(expectation.slots)
    for mention in sorted(mentions, key=lambda mention: len(mention.slots)):
        if answered := [slot for slot in mention.slots if slot in asked]:
            asked.remove(answered[0])  # one value fills one slot
    return asked


def add_alternative(
    mentions: Sequence[Mention],
    text: str,
    others: Sequence[Mention],
    other_text: str,
    expectation: Expectation,
    rank: int,
) -> list[Mention]:
    """Adds the readings that `others` found in the hypothesis at this place in the n-best list."""
    merged = list(mentions)
    for other in others:
        if other.negated or not other.values or other.start == other.end:
            continue
        start, end = _aligned(other, other_text, text)
        rivals = [index for index, one in enumerate(merged) if one.start < end and start < one.end]
        if rivals and _is_fuller(other, text[start:end], [merged[index] for index in rivals]):
            fuller = replace(other, text=text[start:end], start=start, end=end)
            merged[rivals[0] : rivals[-1] + 1] = [fuller]
        elif rivals:
            merged[rivals[0]] = _with_readings(merged[rivals[0]], other, rank)
        elif start < end and _unanswered(merged, expectation).intersection(other.slots):
            confidence = RESCUED * other.confidence
            merged.append(
                replace(other, text=text[start:end], start=start, end=end, confidence=confidence)
            )
    return sorted(merged, key=lambda mention: (mention.start, mention.end))


def _is_fuller(other: Mention, replaced: str, rivals: Sequence[Mention]) -> bool:
    """A hypothesis in which one value explains more of the words is seldom so by chance.

    It has to explain more of the words that it `replaced`, and not just add some of its own.
    """
    explained = max(len(rival.text.split()) for rival in rivals)
    alike = any(set(rival.slots) & set(other.slots) and not rival.negated for rival in rivals)
    sound = other.confidence >= max(rival.confidence for rival in rivals)
    longer = min(len(other.text.split()), len(replaced.split())) > explained
    return alike and sound and longer and not other.ambiguous


def _with_readings(mention: Mention, other: Mention, rank: int) -> Mention:
    if mention.ambiguous or mention.problem or set(mention.slots).isdisjoint(other.slots):
        return mention
    if other.values[0] == mention.values[0]:
        slots = min(mention.slots, other.slots, key=len)  # it may have the "from" that was lost
        return replace(
            mention, slots=slots, confidence=max(mention.confidence, CONFIRMED * other.confidence)
        )
    if mention.confidence < RESCUED * other.confidence and not other.ambiguous:
        values, confidence = (other.values[0], *mention.values), RESCUED * other.confidence
    else:
        values = (*mention.values[:rank], other.values[0], *mention.values[rank:])
        confidence = mention.confidence * (DISPUTED if rank == 1 else 1)
    return replace(mention, values=tuple(dict.fromkeys(values)), confidence=confidence)


def _aligned(mention: Mention, source: str, target: str) -> tuple[int, int]:
    """The whole words of `target` that stand where the mention stands in `source`."""
    places = [
        at
        for block in Levenshtein.opcodes(source, target)
        for offset, at in enumerate(range(block.dest_start, block.dest_end))
        if mention.start <= min(block.src_start + offset, block.src_end) < mention.end
        and not target[at].isspace()
    ]
    if not places:
        return 0, 0
    end = target.find(" ", places[-1])
    return target.rfind(" ", 0, places[0]) + 1, len(target) if end < 0 else end
