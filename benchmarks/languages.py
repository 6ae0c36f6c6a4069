#!/usr/bin/env python3
"""Measure hearing and answering in each language. The figures go to standard output as Markdown.

`words` gives the word errors on `common_voice`, with no domain to favour any word. `answers` plays
yes, no, noises and other words after a yes/no question. `delay` holds conversations in a simulated
room, where each job is charged the time that it really took, so it needs an idle machine.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

import numpy as np
import scenes
from rapidfuzz.distance import Levenshtein
from simulate_turns import progress

from sds import Agent, Expectation, plugins
from sds.asr.whisper import encoder
from sds.audio import MS, RATE, Samples, resample
from sds.audio.files import read_audio
from sds.domain import Domain, load_domain
from sds.domain.examples import Examples
from sds.evaluation.asr import spoken_words
from sds.scripts import find_scripts, read_script
from sds.voice.engines import load
from sds.voice.files import Ears
from sds.voice.replay import Room

LANGUAGES = "en", "de", "es", "pl", "tr"
VOICES = "", "+m3", "+m7", "+f1", "+f3"  # espeak-ng's variants
OTHER_WORDS = 60
READ_SENTENCES = 12


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def read_aloud(data: Path, language: str) -> list[dict]:
    return [clip for clip in scenes.manifest(data / "common_voice") if clip["lang"] == language]


def espeak(domain: Domain, text: str, variant: str = "") -> Samples:
    voice = plugins.create("tts", f"espeak:{domain.language}{variant}", domain)
    speech = resample(voice.synthesise(domain.grammar.pronounce(text), 0.8), voice.rate)
    return np.pad(np.trim_zeros(speech), 300 * MS) / 2


def words(args: argparse.Namespace, language: str) -> None:
    bare = replace(load_domain("coffee"), language=language, examples=Examples(), vocabularies={})
    domain = load_domain(args.domain, language) if args.domain else bare
    ears, errors, total = Ears(domain, args.asr), 0, 0
    if args.full_window:
        _encode_in_full(ears.recogniser._network.encoder)
    for clip in progress(read_aloud(args.data, language), language):
        heard, said = ears.hear(read_audio(clip["file"])), spoken_words(clip["text"], language)
        errors += Levenshtein.distance(said, spoken_words(heard.text if heard else "", language))
        total += len(said)
    row(language, args.asr, f"{errors / total:.1%} of {total} words")


def _encode_in_full(short: encoder.Encoder) -> None:
    """As Whisper was trained: 30 s of audio each time, and no stored silence."""
    blank = encoder.select(short.silence.own, slice(0))
    nothing = encoder.Audio(blank, blank, np.zeros(0, np.float32))

    def encode(samples: Samples, _: encoder.Audio) -> encoder.Audio:
        padded = np.pad(samples, (0, encoder.TRAINED_ON - encoder.PADDING - len(samples)))
        audio = encoder._encode(short._graph, padded, nothing, tail=0)
        return replace(audio, sound=range((len(samples) - encoder.EDGE) // encoder.FRAME))

    short.encode = encode


def answers(args: argparse.Namespace, language: str) -> None:
    """The other words are people's English digits and "stop", which are no yes in any language."""
    domain = load_domain("care", language)
    agent, ears = Agent(domain, modules=args.modules), Ears(domain, args.asr)
    asked = agent.respond(agent.open().state, None).state
    asked = replace(asked, expectation=Expectation("Request", yes_no=True))

    def answer(samples: Samples, name: object, wanted: str | None = None) -> str | None:
        if not (heard := ears.hear(samples, asked.expectation)):
            return None
        meant = agent.respond(asked, heard).record.user.answer or "other"
        if meant != wanted and (wanted or meant == "yes"):
            print(f"{language}, {name}: heard {heard.text!r}", file=sys.stderr)
        return meant

    pairs = [
        (meant, answer(espeak(domain, text, variant), text, meant))
        for meant, intent in (("yes", "affirm"), ("no", "deny"))
        for text in [domain.intents[intent][0].text]
        for variant in VOICES
    ]
    right = sum(meant == got for meant, got in pairs)
    opposite = sum({meant, got} == {"yes", "no"} for meant, got in pairs)
    short = [c for c in scenes.manifest(args.data / "short_answers") if c["text"] != "yes"]
    others, noises = (
        [answer(read_audio(c["file"]), c["file"].name) for c in progress(clips, language)]
        for clips in (scenes.spread(short, OTHER_WORDS), scenes.manifest(args.data / "sounds"))
    )
    row(
        language,
        f"yes and no: {right} of {len(pairs)} right, {opposite} opposite",
        f"other words: {others.count('yes')} of {len(others)} a yes",
        f"sounds: {sum(map(bool, noises))} of {len(noises)} a turn, {noises.count('yes')} a yes",
    )


def delay(args: argparse.Namespace, language: str) -> None:
    """Both sides are espeak-ng in the scripts, so that the languages are on equal terms."""
    engines = load(domain := load_domain("care", language), asr=args.asr, tts="espeak")
    scripted = [_spoken(espeak(domain, text)) for text in _turns(language)]
    read = [scenes.clip(c) for c in scenes.spread(read_aloud(args.data, language), READ_SENTENCES)]
    cells = []
    for what, clips in (("scripted turns", scripted), ("read sentences", read)):
        room, gaps, work = Room(engines), [], []
        for clip in clips:
            room = Room(engines) if clips is read else room  # another speaker, with another pace
            room.settle()
            room.records.clear()
            end, earlier = room.now + clip.end, len(room.audible)
            room.play(clip.samples)
            while len(room.audible) == earlier and room.now < end + 4 * RATE:
                room.wait(0.1)
            if room.audible[earlier:] and room.audible[earlier] >= end:
                timings = room.records[0].timings_ms
                gaps.append((room.audible[earlier] - end) / MS)
                work.append(sum(ms for stage, ms in timings.items() if stage != "delay"))
        cells.append(
            f"{len(gaps)} of {len(clips)} {what} answered after their end: "
            f"median {median(gaps):.0f} ms, of which work {median(work):.0f}"
        )
    row(language, args.asr, *cells)


def _turns(language: str) -> Iterator[str]:
    for script in map(read_script, find_scripts(["care"])):
        if script.path.stem == "terse" and (script.spec.language or "en") == language:
            yield from (turn.user for turn in script.spec.turns if turn.user)


def _spoken(samples: Samples) -> scenes.Clip:
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    return scenes.Clip(samples, int(loud[0]), int(loud[-1]))


def main() -> None:
    parts = {part.__name__: part for part in (words, answers, delay)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", type=scenes.corpora, help="see docs/voice.md")
    parser.add_argument("part", choices=parts)
    parser.add_argument("--lang", nargs="+", default=LANGUAGES)
    parser.add_argument("--asr", default="whisper")
    parser.add_argument("--full-window", action="store_true", help="for `words`, with Whisper")
    parser.add_argument("--domain", help="for `words`: favour its words")
    parser.add_argument("--modules", nargs="*", help="for `answers`; all by default")
    args = parser.parse_args()
    for language in args.lang:
        parts[args.part](args, language)


if __name__ == "__main__":
    main()
