"""Measures `user.answer` from end to end, as `sds parse` gives it."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from sds import Agent
from sds_directness.answers.corpus import Example

SURE = 0.8  # the confidence from which the dialogue acts on an answer


@dataclass(frozen=True)
class Result:
    label: str | None
    answer: str | None
    confidence: float


def try_example(agent: Agent, example: Example) -> Result:
    user = agent.respond(agent.after(example.question), example.reply.strip() or None).record.user
    return Result(example.label, *((user.answer, user.answer_confidence) if user else (None, 0)))


def scores(results: Sequence[Result]) -> dict[str, float]:
    """No answer counts as a wrong one."""
    sure = [result for result in results if result.answer and result.confidence >= SURE]
    labels = {result.label for result in results}
    return {
        "accuracy": mean(result.answer == result.label for result in results),
        "macro F1": mean(_f1(results, label) for label in labels),
        "no answer": mean(result.answer is None for result in results),
        "acted on": len(sure) / len(results),
        "right when acted on": sum(r.answer == r.label for r in sure) / max(len(sure), 1),
        "false yes": sum(r.answer == "yes" != r.label for r in sure) / len(results),
    }


def _f1(results: Sequence[Result], label: str | None) -> float:
    hits = sum(result.answer == result.label == label for result in results)
    return 2 * hits / sum((r.answer == label) + (r.label == label) for r in results)
