"""OpenAI's Whisper, in int8, tuned for short turns in a known domain."""

from pathlib import Path

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from sds.asr.whisper.features import RATE, log_mel
from sds.domain import Domain
from sds.storage import cached, download
from sds.turn import Expectation, Transcript

FILES = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")


class Whisper:
    def __init__(self, domain: Domain, size: str = "base") -> None:
        source = download(f"openai/whisper-{size}", *FILES)

        def build(target: Path) -> None:
            from sds.asr.whisper.convert import convert

            convert(source, target)

        folder = cached(f"whisper-{size}-v0", build)
        self.model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=2)
        self.tokenizer = Tokenizer.from_file(str(source / "tokenizer.json")).compile()
        marked = [e.text for es in domain.intents.values() for e in es if e.annotations]
        words = self.tokenizer.encode(" " + ". ".join(marked) + ".", add_special_tokens=False).ids
        marks = ("startofprev", "startoftranscript", domain.language, "transcribe", "notimestamps")
        previous, *start = self.tokenizer.encode(
            "".join(f"<|{mark}|>" for mark in marks), add_special_tokens=False
        ).ids
        self.prompt = [previous, *words[:100], *start] if marked else start
        noise = np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32)
        self.tail = self.encode(np.pad(noise, (0, 29 * RATE)))[:, 400::4]

    def encode(self, samples: NDArray[np.float32]) -> NDArray[np.float32]:
        features = ctranslate2.StorageView.from_array(log_mel(samples)[None])
        return np.array(self.model.encode(features))

    def listen(self, expectation: Expectation) -> "_Utterance":
        return _Utterance(self)


class _Utterance:
    def __init__(self, engine: Whisper) -> None:
        self.engine, self.chunks = engine, [np.zeros(0, np.float32)]

    def feed(self, samples: NDArray[np.float32]) -> None:
        self.chunks.append(samples)

    def transcript(self) -> Transcript:
        engine = self.engine
        samples = np.pad(np.concatenate(self.chunks)[-28 * RATE :], (0, 2 * RATE))
        states = np.concatenate([engine.encode(samples), engine.tail], axis=1)
        [result] = engine.model.generate(
            ctranslate2.StorageView.from_array(states),
            [engine.prompt],
            beam_size=1,
            return_scores=True,
        )
        text = engine.tokenizer.decode(result.sequences_ids[0]).strip()
        return Transcript(text, float(np.exp(result.scores[0])))
