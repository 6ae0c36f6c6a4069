"""Whisper's tokens: text, and the marks that steer the decoder."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from sds.errors import SdsError

LONGEST_PROMPT = 200  # tokens; Whisper was trained on up to 224
CAPTION_MARKS = set("([*\N{EIGHTH NOTE}")  # as in "(dog barks)"

Tokens = tuple[int, ...]


class Vocabulary:
    def __init__(self, source: Path, language: str) -> None:
        self._tokenizer = Tokenizer.from_file(source / "tokenizer.json").compile()
        generation = json.loads((source / "generation_config.json").read_bytes())
        self.end: int = generation["eos_token_id"]  # it and all later tokens are marks, not text
        self.symbols = frozenset(generation["suppress_tokens"])  # never part of speech
        self._previous: int = generation["prev_sot_token_id"]
        self.multilingual: bool = generation["is_multilingual"]
        self.task = _task(generation, language)
        self.piece = cache(lambda token: self.text((token,)))
        self.captions = {token for token in self.symbols if set(self.piece(token)) & CAPTION_MARKS}

    def text(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(tokens))

    def prompt(self, text: str) -> Tokens:
        """The tokens that say that `text` came just before."""
        tokens = self._tokenizer.encode(text, add_special_tokens=False).ids
        plain = [token for token in tokens if token < self.end][-LONGEST_PROMPT:]
        return (self._previous, *plain)


def _task(generation: dict[str, Any], language: str) -> Tokens:
    """The marks that ask for a transcript in this language."""
    start, untimed = generation["decoder_start_token_id"], generation["no_timestamps_token_id"]
    if not generation["is_multilingual"]:
        return (start, untimed)
    if not (mark := generation.get("lang_to_id", {}).get(f"<|{language}|>")):
        fix = "Use a two-letter code that it knows, or `--asr vosk:PATH`."
        raise SdsError(f"this Whisper model does not know '{language}'", where="--lang", fix=fix)
    return (start, mark, generation["task_to_id"]["transcribe"], untimed)
