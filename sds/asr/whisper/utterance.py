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
from sds.asr.whisper.confidence import (
    caption_probability,
    is_speech,
    without_forced_words,
    word_confidences,
)
from sds.asr.whisper.decoder import Panel, Prompt, Tree
from sds.asr.whisper.network import Network
from sds.asr.whisper.search import Hypothesis, Search
from sds.asr.whisper.tokens import Tokens
from sds.audio import BLOCK, MS, RATE, Samples, power, silence
from sds.turn import Transcript

LONGEST = 12 * RATE  # of a piece: a longer turn is cut, and its early pieces are read only once
SHORTEST = 6 * RATE
PAUSE_BLOCKS = 25  # a cut falls in the quietest stretch of this length
TOKENS_A_SECOND = 9  # more than anyone says
INAUDIBLE = 1e-5
ONSET, LEAD_IN = 100 * MS, 300 * MS
DOUBTFUL = 0.67  # a word's confidence
OPENED = 3  # words; in a turn no longer, the first may be its whole point
TELLING_PROMPT = 30  # tokens; a shorter one says the same however it is read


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
            if not len(self._open[0]) and power(samples[:ONSET]) > power(samples) / 10:
                samples = np.pad(samples, (LEAD_IN, 0))  # Whisper misses a word that starts at once
            while len(samples) > LONGEST:
                piece, samples = np.split(samples, [_pause_in(samples)])
                self._audio = replace(self._audio, settled=0)
                self._pieces.append(self._read(piece))
                self._audio, self._draft = self._network.encoder.silence, ()
            self._open = [samples]
            self._transcript = joined([*self._pieces, self._read(samples)])
        return self._transcript

    def _read(self, samples: Samples) -> Transcript:
        if np.count_nonzero(np.abs(np.diff(samples)) > INAUDIBLE) < BLOCK:  # silence, or a click
            return NOTHING
        network, vocabulary = self._network, self._network.vocabulary
        self._audio = network.encoder.encode(samples, self._audio)
        most_tokens = math.ceil(TOKENS_A_SECOND * (len(samples) / RATE + 1))
        tree = self._tree(self._prompt)
        readings = self._search(tree, most_tokens)
        caption = caption_probability(tree.following[()], vocabulary)
        multilingual = vocabulary.multilingual
        if not is_speech(samples, readings[0], caption, self._bias, multilingual=multilingual):
            return NOTHING
        if self._needs_second_opinion(readings[0]):
            second = self._tree(network.decoder.read(self._prompt.tokens, self._audio))
            readings = self._search(Panel(tree, second), most_tokens)
        return self._written(*readings) if readings[0].words else NOTHING

    def _tree(self, prompt: Prompt) -> Tree:
        network = self._network
        return Tree(network.decoder, self._audio, prompt.memory, network.vocabulary.task)

    def _search(self, tree: Tree | Panel, most_tokens: int) -> list[Hypothesis]:
        search = Search(tree, self._network.vocabulary, self._bias, most_tokens)
        readings = search.run(self._draft, self._prompt.tokens)
        if self._network.vocabulary.multilingual:
            readings = without_forced_words(readings, self._bias)
        self._draft = readings[0].tokens[:-1]
        return readings

    def _needs_second_opinion(self, reading: Hypothesis) -> bool:
        """The prompt was read against silence. Read against this audio, it errs in other places.

        That is worth its time for a doubtful word, unless the speaker is still in mid-sentence, or
        the word only opens it: "may I" against "can I".
        """
        telling = len(self._prompt.tokens) > TELLING_PROMPT
        ended = reading.unfinished.endswith((".", "?", "!"))
        if not (telling and ended):
            return False
        opener = len(reading.words) > OPENED and self._bias.is_filling(reading.words[0])
        return min(word_confidences(reading, self._bias)[opener:]) < DOUBTFUL

    def _written(self, best: Hypothesis, *rest: Hypothesis) -> Transcript:
        texts = {one.words: self._network.vocabulary.text(one.tokens).strip() for one in rest}
        others = tuple(text for words, text in texts.items() if words and words != best.words)
        text = self._network.vocabulary.text(best.tokens).strip()
        confidences = iter(word_confidences(best, self._bias))
        words = tuple(
            (word, min(next(confidences, 0.0) for _ in parts))
            for word in text.split()
            if (parts := self._bias.words(word))
        )
        return Transcript(text, fmean(sure for _, sure in words), others, words)


def _pause_in(samples: Samples) -> int:
    levels = np.square(samples[SHORTEST:LONGEST]).reshape(-1, BLOCK).sum(axis=1)
    stretches = np.convolve(levels, np.hanning(PAUSE_BLOCKS), "valid")
    return SHORTEST + (int(stretches.argmin()) + PAUSE_BLOCKS // 2) * BLOCK
