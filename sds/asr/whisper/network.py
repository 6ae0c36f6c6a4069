"""Fetching, converting and loading one of Whisper's models."""

import json
from pathlib import Path

import numpy as np

from sds.asr.whisper.decoder import Decoder
from sds.asr.whisper.encoder import PADDING, Encoder, burst, save_tail
from sds.asr.whisper.tokens import Vocabulary
from sds.progress import working
from sds.storage import cached, download

DEAFENED = {"tiny"}  # the models that hear nothing after a prompt that was read against silence


class Network:
    def __init__(self, model: str, language: str) -> None:
        repository = f"openai/whisper-{model}"
        source = download(repository, "config.json", "generation_config.json", "tokenizer.json")
        self.vocabulary = Vocabulary(source, language)
        config = json.loads((source / "config.json").read_bytes())
        heads, layers = config["encoder_attention_heads"], config["encoder_layers"]
        width = config["d_model"] // heads
        shapes = [(heads, width, 0), (heads, 0, width)] * layers
        blank = [np.zeros(shape, np.float32) for shape in shapes]

        def build(target: Path) -> None:
            from sds.asr.whisper.convert import convert

            download(repository, "model.safetensors")
            with working(f"Preparing {source.name}, only this once"):
                convert(source, target)
                save_tail(target, blank)

        folder = cached(f"whisper-{model}-v3", build)
        self.encoder, self.decoder = Encoder(folder), Decoder(folder, blank)
        self.backdrop = self.encoder.silence  # what a prompt is read against
        if model in DEAFENED:
            self.backdrop = self.encoder.encode(np.pad(burst(), PADDING), self.backdrop)
