"""One turn of speech, however long.

Each transcript leaves the next less to do: most of its encoding is kept, and its text is a draft
that the decoder checks in one pass.
"""

import math
from dataclasses import replace
from statistics import fmean

import numpy as np

from sds.asr.lexicon import Bias
from sds.asr.transcripts import NOTHING, joined
from sds.asr.whisper.confidence import caption_probability, is_speech, word_confidences
from sds.asr.whisper.decoder import Prompt, Tree
from sds.asr.whisper.network import Network
from sds.asr.whisper.search import Hypothesis, Search
from sds.asr.whisper.tokens import Tokens
from sds.audio import BLOCK, RATE, Samples, silence
from sds.turn import Transcript

LONGEST = 12 * RATE  # of a piece: a longer turn is cut, and its early pieces are read only once
SHORTEST = 6 * RATE
PAUSE_BLOCKS = 25  # a cut falls in the quietest stretch of this length
TOKENS_A_SECOND = 9  # more than anyone says
INAUDIBLE = 1e-4


class WhisperUtterance:
    def __init__(self, network: Network, prompt: Prompt, bias: Bias) -> None:
        self._network, self._prompt, self._bias = network, prompt, bias
        self._pieces: list[Transcript] = []
        self._open = [silence(0)]  # the audio since the last cut, then what is still unread
        self._audio = network.encoder.silence
        self._draft: Tokens = ()
        self._transcript = NOTHING

    def feed(self, samples: Samples) -> None:
        self._open.append(samples.astype(np.float32))

    def transcript(self) -> Transcript:
        if any(map(len, self._open[1:])):
            samples = np.concatenate(self._open)
            while len(samples) > LONGEST:
                piece, samples = np.split(samples, [_pause_in(samples)])
                self._audio = replace(self._audio, settled=0)
                self._pieces.append(self._read(piece))
                self._audio, self._draft = self._network.encoder.silence, ()
            self._open = [samples]
            self._transcript = joined([*self._pieces, self._read(samples)])
        return self._transcript

    def _read(self, samples: Samples) -> Transcript:
        if np.ptp(samples) < INAUDIBLE:
            return NOTHING
        network, vocabulary = self._network, self._network.vocabulary
        self._audio = network.encoder.encode(samples, self._audio)
        tree = Tree(network.decoder, self._audio, self._prompt.memory, vocabulary.task)
        most_tokens = math.ceil(TOKENS_A_SECOND * (len(samples) / RATE + 1))
        search = Search(tree, vocabulary, self._bias, most_tokens)
        best, *rest = search.run(self._draft, self._prompt.tokens)
        self._draft = best.tokens[:-1]
        caption = caption_probability(tree.following[()], vocabulary)
        return self._written(best, rest) if is_speech(best, caption) else NOTHING

    def _written(self, best: Hypothesis, rest: list[Hypothesis]) -> Transcript:
        texts = {one.words: self._network.vocabulary.text(one.tokens).strip() for one in rest}
        others = tuple(text for words, text in texts.items() if words and words != best.words)
        text = self._network.vocabulary.text(best.tokens).strip()
        confidences = iter(word_confidences(best))
        words = tuple(
            (word, min(next(confidences, 0.0) for _ in parts))
            for word in text.split()
            if (parts := self._bias.words(word))
        )
        return Transcript(text, fmean(sure for _, sure in words), others, words)


def _pause_in(samples: Samples) -> int:
    power = np.square(samples[SHORTEST:LONGEST]).reshape(-1, BLOCK).sum(axis=1)
    stretches = np.convolve(power, np.hanning(PAUSE_BLOCKS), "valid")
    return SHORTEST + (int(stretches.argmin()) + PAUSE_BLOCKS // 2) * BLOCK
