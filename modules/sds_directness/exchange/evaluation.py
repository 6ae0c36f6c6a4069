"""Cross-validation by wording: no model, and no pool, has met the wording to be exchanged."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import mean

from sds import Domain
from sds_directness.exchange.facts import facts
from sds_directness.exchange.flows import (
    Action,
    Dialogue,
    Utterance,
    general_sentences,
    generate,
    labelled,
)
from sds_directness.exchange.method import Alternatives, exchanges, nearest_opposite
from sds_directness.exchange.training import train, without_words
from sds_directness.language import words_of

Pool = dict[Action, tuple[list[Utterance], list[str]]]  # its wordings, and what came before them
CONTEXTS = 3  # previous utterances that each wording is tried after


@dataclass(frozen=True)
class Outcome:
    measure: str
    utterance: Utterance
    holds: bool


def fold(domains: Sequence[Domain], number: int, folds: int, seed: int) -> Iterator[Outcome]:
    language = domains[0].language
    everything = generate(domains, seed)
    wordings = sorted({said.wording for talk in everything for said in talk if said.level})
    Random(seed).shuffle(wordings)
    held_out = set(wordings[number::folds])
    seen = generate(domains, seed + 1, held_out) + general_sentences(language, held_out)
    model = train(seen, seed)
    wordless = without_words(model, seen)
    pools, words = _pools(seen), words_of(language)
    for previous, said in _cases(everything, held_out):
        pool = {
            action: Alternatives(
                {u.text: u.after(previous, language).level or 1 for u in known}, after
            )
            for action, (known, after) in pools[said.domain, said.action.speaker].items()
        }
        lines = list(dict.fromkeys(text for action in pool.values() for text in action.levels))
        yield Outcome("Level: always direct", said, said.level == 1)
        for name, estimator in (("dialogue vectors", wordless), ("and word vectors", model)):
            level = estimator.levels([said.text, *lines], previous)[0].argmax() + 1
            yield Outcome(f"Level: {name}", said, level == said.level)
        own = pool[said.action].levels if said.action in pool else {}
        # As in the paper, an utterance counts only if the pool holds a right exchange for it.
        if right := {text for text, level in own.items() if (level == 1) != (said.level == 1)}:
            papers = nearest_opposite(model, said.text, previous, lines)
            ours = next(
                iter(exchanges(model, said.text, previous, [*pool.values()], language)), None
            )
            for name, chosen in (("the paper's", papers), ("ours", ours)):
                yield Outcome(f"Right exchange: {name}", said, chosen in right)
                yield Outcome(f"Another action: {name}", said, bool(chosen) and chosen not in own)
                changed = facts(chosen or said.text, words) != facts(said.text, words)
                yield Outcome(f"Facts changed: {name}", said, changed)


def summarise(outcomes: Sequence[Outcome]) -> dict[str, dict[str, list[float]]]:
    """By measure and speaker, the share of each wording's trials in which it held."""
    trials: dict[tuple[str, str, str], list[bool]] = defaultdict(list)
    for outcome in outcomes:
        said = outcome.utterance
        trials[outcome.measure, said.action.speaker, said.wording].append(bool(outcome.holds))
    shares: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for (measure, speaker, _), results in trials.items():
        shares[measure][speaker].append(mean(results))
    return shares


def _cases(dialogues: Sequence[Dialogue], held_out: set[str]) -> list[tuple[str, Utterance]]:
    found: dict[str, dict[tuple[str, Utterance], None]] = defaultdict(dict)
    for talk in Random(0).sample(dialogues, len(dialogues)):
        for previous, said in labelled(talk):
            if said.wording in held_out and len(found[said.wording]) < CONTEXTS:
                found[said.wording][previous, said] = None
    return [case for cases in found.values() for case in cases]


def _pools(dialogues: Sequence[Dialogue]) -> dict[tuple[str, str], Pool]:
    pools: dict[tuple[str, str], Pool] = defaultdict(dict)
    for previous, said in (case for talk in dialogues for case in labelled(talk)):
        known, after = pools[said.domain, said.action.speaker].setdefault(said.action, ([], []))
        known += [said] * (said not in known)
        after += [previous] * (previous not in after)
    return pools
