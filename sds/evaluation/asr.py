"""Measures a recogniser on transcribed recordings."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ValidationError
from rapidfuzz.distance import Levenshtein

from sds import plugins
from sds.asr import Recogniser
from sds.audio import MS, RATE, Samples
from sds.audio.files import read_audio
from sds.audio.speech import find_speech
from sds.domain import Domain
from sds.errors import SdsError
from sds.language import get_language
from sds.progress import counting
from sds.textfiles import read_json_lines
from sds.turn import Expectation

CHUNK = 200 * MS
PARTIAL_EVERY = 5 * CHUNK  # about as often as the pauses in a turn make the voice loop ask
FORM = 'Write each line like {"file": "one.wav", "text": "what was said"}.'


class Clip(BaseModel, coerce_numbers_to_str=True):
    file: str
    text: str
    lang: str | None = None


@dataclass(frozen=True)
class Report:
    engine: str
    clips: int
    words: int
    word_error_rate: float
    exact: float  # the share of clips with no error
    delay_median_ms: float  # from the last audio to the transcript
    delay_95th_ms: float
    real_time_factor: float  # processor time over the length of the speech

    def __str__(self) -> str:
        return (
            f"Engine           {self.engine}\n"
            f"Tested on        {self.clips} clips, {self.words} words\n"
            f"Word error rate  {self.word_error_rate:.1%}\n"
            f"Clips right      {self.exact:.1%}\n"
            f"Delay            {self.delay_median_ms:.0f} ms (95%: {self.delay_95th_ms:.0f})\n"
            f"Processor time   {self.real_time_factor:.2f} s for a second of speech"
        )


def evaluate(data: Path, engine: str, domain: Domain) -> Report:
    """`data` is a manifest.jsonl, or its folder. Clips in other languages are passed over."""
    manifest = data / "manifest.jsonl" if data.is_dir() else data
    language = domain.language
    clips = [c for c in _read(manifest) if re.split("[-_]", c.lang or language)[0] == language]
    said = [spoken_words(clip.text, language) for clip in clips]
    if not any(said):
        raise SdsError(f"no clip has words in '{language}'", where=manifest, fix=FORM)
    recogniser = plugins.create("asr", engine, domain)
    errors, delays, length, processor_s = [], [], 0, 0.0
    for clip, words in zip(counting(clips, "Listening"), said, strict=True):
        samples = read_audio(manifest.parent / clip.file)
        if (speech := find_speech(samples, plugins.create("vad", "silero"))) is not None:
            samples = speech
        began = time.process_time()
        text, delay_ms = _stream(recogniser, samples)
        processor_s += time.process_time() - began
        length += len(samples)
        errors.append(Levenshtein.distance(words, spoken_words(text, language)))
        delays.append(delay_ms)
    total, (median, slow) = sum(map(len, said)), np.percentile(delays, [50, 95]).tolist()
    exact, factor = errors.count(0) / len(clips), processor_s * RATE / max(length, 1)
    return Report(engine, len(clips), total, sum(errors) / total, exact, median, slow, factor)


def spoken_words(text: str, language: str) -> list[str]:
    """Words as they are compared: no capitals or punctuation, and numbers spelt out."""
    grammar = get_language(language)
    spelt = grammar.lower(grammar.pronounce(text)).casefold()
    return re.findall(r"\w+", re.sub("['\u2019]", "", spelt))


def _stream(recogniser: Recogniser, samples: Samples) -> tuple[str, float]:
    utterance, ended = recogniser.listen(Expectation()), time.perf_counter()
    for start in range(0, len(samples), CHUNK):
        if start and not start % PARTIAL_EVERY:
            utterance.transcript()
        ended = time.perf_counter()
        utterance.feed(samples[start : start + CHUNK])
    return utterance.transcript().text, 1000 * (time.perf_counter() - ended)


def _read(manifest: Path) -> Iterator[Clip]:
    for number, line in read_json_lines(manifest).items():
        try:
            yield Clip.model_validate(line)
        except ValidationError as error:
            what = "this line does not give a `file` and its `text`"
            raise SdsError(what, where=f"{manifest}:{number}", fix=FORM) from error
