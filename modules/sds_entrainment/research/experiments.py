"""The four experiments of Hu et al. A corpus's score is the mean of its dialogues' scores."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean
from typing import Any

from sds_entrainment.features import Features
from sds_entrainment.score import adaptation

WINDOWS = range(1, 6)
SEGMENTS = 5
MOST_ROLES = 4  # with more names than this, speakers are persons rather than roles
Scores = dict[str, float]


@dataclass(frozen=True)
class Turn:
    speaker: str
    features: Features


@dataclass(frozen=True)
class Pair:
    """A prime, and one of the next turns by someone else."""

    speaker: str  # the target's
    segment: int
    distance: int  # 1 for the next such turn
    shares: Scores


def pairs(dialogue: Sequence[Turn], window: int = 1) -> Iterator[Pair]:
    for index, prime in enumerate(dialogue):
        later = (dialogue[after] for after in range(index + 1, len(dialogue)))
        targets = islice((turn for turn in later if turn.speaker != prime.speaker), window)
        for distance, target in enumerate(targets, 1):
            segment = SEGMENTS * index // (len(dialogue) - 1)
            shares = adaptation(prime.features, target.features)
            yield Pair(target.speaker, segment, distance, shares)


def mean(scores: Iterable[Scores]) -> Scores:
    """For each feature set, over those that have it."""
    values = defaultdict(list)
    for scored in scores:
        for name, score in scored.items():
            values[name].append(score)
    return {name: fmean(each) for name, each in values.items()}


def corpus_score(dialogues: Iterable[Sequence[Turn]], speaker: str | None = None) -> Scores:
    """How much this speaker adapts, or all of them."""
    return mean(_score(pairs(dialogue), speaker=speaker) for dialogue in dialogues)


def shuffled(dialogue: Sequence[Turn], chance: random.Random) -> list[Turn]:
    """Each speaker's turns in a random order, in that speaker's places."""
    own = defaultdict(list)
    for turn in dialogue:
        own[turn.speaker].append(turn)
    for turns in own.values():
        chance.shuffle(turns)
    return [own[turn.speaker].pop() for turn in dialogue]


def analyse(dialogues: Sequence[Sequence[Turn]], seed: int = 0) -> dict[str, Any]:
    """Each feature set's results under its name. A score that cannot be had is None."""
    chance = random.Random(seed)
    if len({turn.speaker for dialogue in dialogues for turn in dialogue}) > MOST_ROLES:
        dialogues = [_by_role(dialogue) for dialogue in dialogues]
    speakers = sorted({turn.speaker for dialogue in dialogues for turn in dialogue})
    columns: defaultdict[tuple[object, ...], list[Scores]] = defaultdict(list)  # by dialogue
    for dialogue in dialogues:
        for order, turns in (("original", dialogue), ("shuffled", shuffled(dialogue, chance))):
            found = list(pairs(turns, max(WINDOWS)))
            for window in WINDOWS:
                columns[order, window].append(_score(found, window))
        adjacent = list(pairs(dialogue))
        for speaker in (None, *speakers):
            columns["speaker", speaker].append(_score(adjacent, speaker=speaker))
            for segment in range(SEGMENTS):
                within = (pair for pair in adjacent if pair.segment == segment)
                columns["segment", speaker, segment].append(_score(within, speaker=speaker))
    means = {key: mean(scores) for key, scores in columns.items()}

    def results(name: str) -> dict[str, Any]:
        def segments(speaker: str | None) -> list[float | None]:
            return [means["segment", speaker, part].get(name) for part in range(SEGMENTS)]

        orders = ("original", "shuffled")
        return {
            **{order: means[order, 1].get(name) for order in orders},
            **_paired_test(name, columns["original", 1], columns["shuffled", 1]),
            "by_speaker": {speaker: means["speaker", speaker].get(name) for speaker in speakers},
            "by_segment": segments(None),
            "by_speaker_and_segment": {speaker: segments(speaker) for speaker in speakers},
            "by_window": {order: [means[order, w].get(name) for w in WINDOWS] for order in orders},
        }

    return {name: results(name) for name in dialogues[0][0].features}


def _score(found: Iterable[Pair], window: int = 1, speaker: str | None = None) -> Scores:
    return mean(p.shares for p in found if p.distance <= window and speaker in (None, p.speaker))


def _by_role(dialogue: Sequence[Turn]) -> list[Turn]:
    first = dialogue[0].speaker
    return [Turn("first" if t.speaker == first else "other", t.features) for t in dialogue]


def _paired_test(
    name: str, original: Sequence[Scores], mixed: Sequence[Scores]
) -> Mapping[str, float | None]:
    from scipy.stats import ttest_1samp

    both = zip(original, mixed, strict=True)
    gains = [one[name] - other[name] for one, other in both if name in one and name in other]
    if len({round(gain, 12) for gain in gains}) < 2:  # there is no variance to test against
        return {"t": None, "p": None}
    test = ttest_1samp(gains, 0)
    return {"t": float(test.statistic), "p": float(test.pvalue)}
