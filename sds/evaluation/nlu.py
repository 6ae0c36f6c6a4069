"""Measures understanding on a corpus, through a domain folder, as a conversation would use it."""

import logging
import tempfile
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from statistics import fmean, median, quantiles

from sds import plugins
from sds.domain import load_domain
from sds.evaluation.intent_corpus import Corpus, Row, write_domain
from sds.language import Language
from sds.nlu.fitting import afresh
from sds.nlu.lessons import plain
from sds.nlu.understanding import Reading, Understanding
from sds.turn import Expectation, Transcript

CONFUSIONS = 10
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Report:
    """Shares run from 0 to 1, and are None if the corpus has nothing to measure them on."""

    engine: str
    train: str
    test: str
    intents: int
    examples: int
    turns: int
    accuracy: float  # of `top_intent`
    slot_f1: float | None
    in_scope_kept: float
    out_of_scope_recall: float | None
    confusions: list[tuple[str, str, int]]  # the true intent, the one found, and how often
    training_s: float
    training_cpu_s: float
    loading_s: float  # all else that it took to get the engine ready
    turn_median_ms: float
    turn_95th_ms: float

    def __str__(self) -> str:
        lines = {
            "Engine": self.engine,
            "Trained on": f"{self.train}: {self.examples} examples of {self.intents} intents",
            "Tested on": f"{self.test}: {self.turns} turns",
            "Accuracy": _percent(self.accuracy),
            "Slot F1": _percent(self.slot_f1),
            "Out-of-scope recall": _percent(self.out_of_scope_recall),
            "In scope and kept": _percent(self.in_scope_kept),
            "Training time": f"{self.training_s:.1f} s ({self.training_cpu_s:.1f} s of CPU)",
            "Loading time": f"{self.loading_s:.1f} s",
            "Time per turn": f"{self.turn_median_ms:.1f} ms (95% within {self.turn_95th_ms:.1f})",
            "Confusions": "" if self.confusions else "none",
        }
        table = [f"{name:<20} {value}".rstrip() for name, value in lines.items()]
        pairs = [f"{count:>5}  {true} taken for {found}" for true, found, count in self.confusions]
        return "\n".join([*table, *pairs])


def evaluate(
    folder: Path, engine: str, train: str | None, test: str, language: str, now: datetime
) -> Report:
    """Out-of-scope turns come from the split `oos_TEST`, and are never trained on."""
    corpus = Corpus(folder, language)
    train = train or ("train_10" if "train_10" in corpus.splits else "train")
    taught, asked = corpus.read(train), corpus.read(test)
    strays = corpus.read(f"oos_{test}") if f"oos_{test}" in corpus.splits else []
    with tempfile.TemporaryDirectory(prefix="sds-eval-") as scratch, afresh() as trial:
        write_domain(taught, Path(scratch), language)
        domain = load_domain(scratch)
        began = time.perf_counter()
        understanding = Understanding(domain, plugins.create("nlu", engine, domain))
        ready_s = time.perf_counter() - began
        log.info("Reading %d turns...", len(asked) + len(strays))
        readings, times_ms = _read_all(understanding, asked, now)
        rejected = [not found.requests for found in _read_all(understanding, strays, now)[0]]
    pairs = list(zip(asked, readings, strict=True))
    wrong = Counter(
        (row.intent, found.top_intent or "nothing")
        for row, found in pairs
        if found.top_intent != row.intent
    )
    return Report(
        engine=engine.partition("?")[0],  # a URL's token is a secret
        train=train,
        test=test,
        intents=len(domain.own_intents),
        examples=len(taught),
        turns=len(asked),
        accuracy=1 - wrong.total() / len(asked),
        slot_f1=_slot_f1(pairs, domain.grammar),
        in_scope_kept=fmean(bool(found.requests) for found in readings),
        out_of_scope_recall=fmean(rejected) if rejected else None,
        confusions=[(*pair, count) for pair, count in wrong.most_common(CONFUSIONS)],
        training_s=trial.wall_s,
        training_cpu_s=trial.cpu_s,
        loading_s=ready_s - trial.wall_s,
        turn_median_ms=median(times_ms),
        turn_95th_ms=quantiles(times_ms, n=20)[-1] if times_ms[1:] else times_ms[0],
    )


def _read_all(
    understanding: Understanding, rows: Sequence[Row], now: datetime
) -> tuple[list[Reading], list[float]]:
    readings, times_ms = [], []
    for row in rows:
        began = time.perf_counter()
        expectation = Expectation(slots=tuple(row.requested))
        readings.append(understanding.read(Transcript(row.text), expectation, now))
        times_ms.append(1000 * (time.perf_counter() - began))
    return readings, times_ms


def _slot_f1(pairs: Sequence[tuple[Row, Reading]], language: Language) -> float | None:
    """A value is right if both its slot and its words are."""
    true = Counter(
        (index, mark.slot, plain(mark.value, language))
        for index, (row, _) in enumerate(pairs)
        for mark in row.slots
    )
    found = Counter(
        (index, mention.slots[0], plain(mention.text, language))
        for index, (_, reading) in enumerate(pairs)
        for mention in reading.mentions
        if mention.slots
    )
    return 2 * (true & found).total() / (true.total() + found.total()) if true else None


def _percent(share: float | None) -> str:
    return "not in this corpus" if share is None else f"{share:.1%}"
