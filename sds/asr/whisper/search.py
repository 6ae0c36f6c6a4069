"""A beam search that asks the decoder as seldom as it can.

A pass of the decoder costs little more for twenty tokens than for one. So hypotheses form a tree,
and each pass weighs all the tips that the search is waiting for, with a guess at how each goes on.
A wrong guess costs a little time and does not change the result.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from sds.asr.lexicon import Bias, Words, words_of
from sds.asr.whisper.network import TASK_TOKENS, Candidates, Memory, Network, Tokens

WIDTH = 3
MARGIN = 3.0  # nats behind the best, beyond which a hypothesis is dropped
PLAUSIBLE = 6.0  # nats behind Whisper's own choice, beyond which no bonus can save a token
GUESSED = 4  # tokens after each tip
MOST_REPEATS = 3  # of a phrase


@dataclass(eq=False)
class Hypothesis:
    tokens: Tokens = ()
    parent: "Hypothesis | None" = None
    text: str = ""
    words: Words = ()
    settled: float = 0.0  # the biased log probability of all but the last word
    last: float = 0.0  # Whisper's own log probability of the last word
    score: float = 0.0
    finished: bool = False
    children: "list[Hypothesis]" = field(default_factory=list, repr=False)


class Search:
    def __init__(self, network: Network, audio: Memory, prompt: Tokens, bias: Bias) -> None:
        self._network, self._audio, self._bias = network, audio, bias
        self._prompt, self._past = prompt, network.blank
        self._following: dict[Tokens, Candidates] = {}
        self._sees: dict[Tokens, list[int]] = {}  # where in the memory a hypothesis's tokens are
        self.no_speech = 0.0  # the probability that Whisper gives to there being none

    def run(self, draft: Tokens, most_tokens: int) -> list[Hypothesis]:
        """The best readings, best first. `draft` is a guess, such as an earlier reading."""
        self._weigh(_prefixes(draft))
        root = Hypothesis()
        while True:
            beam = self._beam(root, most_tokens)
            tips = [one.tokens for one in beam if not one.finished]
            if not tips:
                return beam
            sources = (draft, beam[0].tokens[:-1], self._prompt[:-TASK_TOKENS])
            self._weigh([path for tip in tips for path in _prefixes(tip + _guess(tip, sources))])

    def _beam(self, root: Hypothesis, most_tokens: int) -> list[Hypothesis]:
        """Search as far as the decoder's answers reach. A hypothesis that lacks one waits."""
        beam, best = [root], dict[tuple[Words, bool, bool], Hypothesis]()
        while any(one.tokens in self._following for one in beam):
            grown = [child for one in beam for child in self._grow(one, most_tokens)]
            grown.sort(key=lambda one: -one.score)
            beam = []
            for one in grown:
                if len(beam) == WIDTH or one.score < grown[0].score - MARGIN:
                    break
                # Readings that differ only in capitals and punctuation are one.
                key = (one.words, one.text[-1:].isalnum(), one.finished)
                rival = best.setdefault(key, one)
                if one.score >= rival.score or one.tokens[: len(rival.tokens)] == rival.tokens:
                    best[key] = one
                    beam.append(one)
            beam = beam or grown[:1]
        return beam

    def _grow(self, one: Hypothesis, most_tokens: int) -> list[Hypothesis]:
        if one.tokens not in self._following:
            return [one]
        if not one.children:
            network, following = self._network, self._following[one.tokens]
            end = following.get(network.end, min(following.values()))
            allowed = {network.end: end} | {
                token: heard
                for token, heard in following.items()
                if token < network.end
                and token not in network.not_speech
                and len(one.tokens) < most_tokens
                and not _loops((*one.tokens, token))
            }
            floor = max(allowed.values()) - PLAUSIBLE
            one.children = [self._child(one, *pair) for pair in allowed.items() if pair[1] > floor]
        return one.children

    def _child(self, parent: Hypothesis, token: int, heard: float) -> Hypothesis:
        tokens, finished = (*parent.tokens, token), token == self._network.end
        text = self._network.tokenizer.decode(tokens)
        words, settled, last = words_of(text), parent.settled, parent.last
        if words == parent.words:  # punctuation, or the end
            settled += heard
        elif len(words) == len(parent.words) or not parent.words:
            last += heard
        else:
            settled, last = settled + self._bias.score(parent.words, last, whole=True), heard
        whole = finished or text[-1:] in " .,?!-"
        score = settled + (self._bias.score(words, last, whole) if words else 0.0)
        return Hypothesis(tokens, parent, text, words, settled, last, score, finished)

    def _weigh(self, paths: list[Tokens]) -> None:
        """Ask the decoder what follows each path. A path comes after its own prefixes."""
        paths = [path for path in dict.fromkeys(paths) if path not in self._following]
        start, old = len(self._prompt), self._past[0].shape[2]
        lead = () if old else self._prompt[:-1]  # the first pass reads the prompt too
        visible = np.tri(len(lead) + len(paths), old + len(lead) + len(paths), dtype=np.bool_)
        visible[len(lead) :] = np.arange(visible.shape[1]) < start - 1
        for row, path in enumerate(paths, len(lead)):
            self._sees[path] = [*self._sees.get(path[:-1], ()), old + row]
            visible[row, self._sees[path]] = True
        opening = [start - TASK_TOKENS] if lead else []
        self._past, answers = self._network.decode(
            self._audio,
            self._past,
            tokens=[*lead, *((self._prompt + path)[-1] for path in paths)],
            positions=[*range(len(lead)), *(start - 1 + len(path) for path in paths)],
            visible=visible,
            rows=[*opening, *range(len(lead), len(visible))],
        )
        if opening:
            self.no_speech = math.exp(answers.pop(0).get(self._network.no_speech, -math.inf))
        self._following.update(zip(paths, answers, strict=True))


def _prefixes(tokens: Tokens) -> list[Tokens]:
    return [tokens[:length] for length in range(len(tokens) + 1)]


def _guess(tip: Tokens, sources: Sequence[Tokens]) -> Tokens:
    """What followed the tip's last tokens in the first source that has them."""
    for length in (2, 1):
        for source in sources:
            for at in range(length, len(source)):
                if source[at - length : at] == tip[-length:]:
                    return source[at : at + GUESSED]
    return ()


def _loops(tokens: Tokens) -> bool:
    sizes = range(3, len(tokens) // (MOST_REPEATS + 1) + 1)
    return any(
        tokens[-size * (MOST_REPEATS + 1) :] == tokens[-size:] * (MOST_REPEATS + 1)
        for size in sizes
    )
