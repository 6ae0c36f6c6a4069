"""A beam search that asks the decoder as seldom as it can.

Each pass weighs all the tips that the search is waiting for, with a guess at how each goes on. A
wrong guess costs only a little time.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from sds.asr.lexicon import Bias, Words
from sds.asr.whisper.decoder import Panel, Tree
from sds.asr.whisper.tokens import Tokens, Vocabulary

WIDTH = 3
MARGIN = 3.0  # nats behind the best, beyond which a hypothesis is dropped
PLAUSIBLE = 8.0  # nats behind Whisper's own choice, beyond which no bonus can save a token
GUESSED = 4  # tokens after each tip
MOST_REPEATS = 3  # of a phrase
LISTENING = 0.4  # of the first token's attention on the audio; with less, the audio is used up
SHORTER, LONGER = 3, 6  # letters by which a reading of the same sounds may differ
MISFIT = 0.5  # nats for each letter beyond that


@dataclass(eq=False)
class Hypothesis:
    tokens: Tokens = ()
    parent: "Hypothesis | None" = None
    words: Words = ()
    unfinished: str = ""  # the text since the last space
    settled: float = 0.0  # the biased log probability of all but the last word
    last: float = 0.0  # Whisper's own log probability of the last word
    pieces: int = 0  # the tokens of the last word
    score: float = 0.0
    finished: bool = False
    own: bool = True  # whether Whisper would have chosen every token with no bias
    children: "list[Hypothesis]" = field(default_factory=list, repr=False)


class Search:
    def __init__(
        self, tree: Tree | Panel, vocabulary: Vocabulary, bias: Bias, most_tokens: int
    ) -> None:
        self._tree, self._vocabulary, self._bias = tree, vocabulary, bias
        self._most_tokens = most_tokens

    def run(self, draft: Tokens, prompt: Tokens) -> list[Hypothesis]:
        """The best readings, best first. Guesses come from an earlier reading and the prompt."""
        root = Hypothesis()
        while True:
            beam = self._beam(root)
            if not (tips := [one.tokens for one in beam if not one.finished]):
                return _by_fit(beam)
            sources = (draft, beam[0].tokens[:-1], prompt)
            self._tree.weigh(tip + _guess(tip, sources) for tip in tips)

    def _beam(self, root: Hypothesis) -> list[Hypothesis]:
        """Search as far as the decoder's answers reach. A hypothesis that lacks one waits."""
        beam, best = [root], dict[tuple[Words, bool, bool], Hypothesis]()
        while any(one.tokens in self._tree.following for one in beam):
            grown = [child for one in beam for child in self._grow(one)]
            grown.sort(key=lambda one: -one.score)
            beam = []
            for one in grown:
                if len(beam) == WIDTH or one.score < grown[0].score - MARGIN:
                    break
                # Readings that differ only in capitals and punctuation are one.
                key = (one.words, one.unfinished[-1:].isalnum(), one.finished)
                rival = best.setdefault(key, one)
                if one.score >= rival.score or one.tokens[: len(rival.tokens)] == rival.tokens:
                    best[key] = one
                    beam.append(one)
            beam = beam or grown[:1]
            beam += [one for one in grown if one.own and one not in beam]
        return beam

    def _grow(self, one: Hypothesis) -> list[Hypothesis]:
        if one.tokens not in self._tree.following:
            return [one]
        if not one.children:
            allowed = self._allowed(one.tokens)
            one.children += (self._child(one, *candidate) for candidate in allowed.items())
        return one.children

    def _allowed(self, tokens: Tokens) -> dict[int, float]:
        """The tokens that may come next, likeliest first."""
        vocabulary, following = self._vocabulary, self._tree.following[tokens]
        # Where the audio stops in mid-phrase, Whisper would finish the phrase from its prompt.
        spent = following.listening < LISTENING * self._tree.following[()].listening
        allowed: dict[int, float] = {}
        floor = -math.inf
        for token, heard in following.candidates.items():
            if heard < floor:
                break
            invented = spent and vocabulary.piece(token).startswith(" ")
            if token == vocabulary.end or (not invented and self._may_follow(tokens, token)):
                floor = max(floor, heard - PLAUSIBLE)
                allowed[token] = heard
        allowed = allowed or {vocabulary.end: min(following.candidates.values())}
        total = math.log(sum(map(math.exp, allowed.values()))) if spent else 0.0
        return {token: heard - total for token, heard in allowed.items()}

    def _may_follow(self, tokens: Tokens, token: int) -> bool:
        is_speech = token < self._vocabulary.end and token not in self._vocabulary.symbols
        return is_speech and len(tokens) < self._most_tokens and not _loops(tokens, token)

    def _child(self, parent: Hypothesis, token: int, heard: float) -> Hypothesis:
        tokens, finished = (*parent.tokens, token), token == self._vocabulary.end
        text = parent.unfinished + self._vocabulary.piece(token)
        if "\N{REPLACEMENT CHARACTER}" in text:  # a letter that takes several tokens
            text = self._vocabulary.text(tokens)
            words = self._bias.words(text)
        else:
            before = len(parent.words) - len(self._bias.words(parent.unfinished))
            words = parent.words[:before] + self._bias.words(text)
        settled, last, pieces = parent.settled, parent.last, parent.pieces
        if words == parent.words:  # punctuation, or the end
            settled += heard
        elif len(words) <= len(parent.words) or not parent.words:
            last, pieces = last + heard, pieces + 1
        else:
            settled += self._bias.score(parent.words, last, pieces, whole=True)
            last, pieces = heard, 1
        whole = finished or text[-1:] in " .,?!-"
        score = settled + (self._bias.score(words, last, pieces, whole) if words else 0.0)
        own = parent.own and not parent.children
        unfinished = text.rpartition(" ")[2]
        return Hypothesis(
            tokens, parent, words, unfinished, settled, last, pieces, score, finished, own
        )


def _by_fit(beam: list[Hypothesis]) -> list[Hypothesis]:
    """The bias may swap sounds for like ones, but neither drop a cry for help nor finish a phrase.

    So a reading has to be about as long as Whisper's own.
    """
    letters = {one: sum(map(len, one.words)) for one in beam}
    own = next(letters[one] for one in beam if one.own)
    misfits = {one: max(own - n - SHORTER, n - own - LONGER, 0) for one, n in letters.items()}
    return sorted(beam, key=lambda one: MISFIT * misfits[one] - one.score)


def _guess(tip: Tokens, sources: Sequence[Tokens]) -> Tokens:
    """What followed the tip's last tokens in the first source that has them."""
    if not tip:
        return sources[0]
    for length in (2, 1):
        for source in sources:
            for at in range(length, len(source)):
                if source[at - length : at] == tip[-length:]:
                    return source[at : at + GUESSED]
    return ()


def _loops(tokens: Tokens, token: int) -> bool:
    if tokens.count(token) < MOST_REPEATS:
        return False
    tokens = (*tokens, token)
    sizes = range(3, len(tokens) // (MOST_REPEATS + 1) + 1)
    return any(
        tokens[-size * (MOST_REPEATS + 1) :] == tokens[-size:] * (MOST_REPEATS + 1)
        for size in sizes
    )
