"""Corpora of questions and replies: JSON Lines with `question`, `answer` and `label`."""

from dataclasses import dataclass
from pathlib import Path

from sds import SdsError, read_json_lines, suggest
from sds_directness.answers.pretrained import LABELS

# Finer labels, folded as in Circa's relaxed scheme.
RELAXED = {"probably_yes": "yes", "probably_no": "no", "unsure": "middle"}


@dataclass(frozen=True)
class Example:
    question: str
    reply: str
    label: str | None  # None where the raters have no majority
    votes: tuple[str, ...] = ()

    @property
    def target(self) -> list[float]:
        """Half the majority's label and half the votes, so that doubt is learnt too."""
        votes = [*self.votes, *[self.label] * max(len(self.votes), 1) * bool(self.label)]
        return [votes.count(label) / len(votes) for label in LABELS]


def read_examples(path: Path) -> list[Example]:
    """The rows that have a label or, under `judgements`, the raters' votes."""
    examples = []
    for number, row in read_json_lines(path).items():
        where = f"{path}:{number}"
        question, reply, votes = row.get("question"), row.get("answer"), row.get("judgements") or []
        if not (isinstance(question, str) and isinstance(reply, str) and isinstance(votes, list)):
            fix = 'Write {"question": "...", "answer": "...", "label": "yes"}.'
            raise SdsError("this is not a question with an answer", where=where, fix=fix)
        label = _label(row["label"], where) if row.get("label") else None
        if label or votes:
            examples.append(Example(question, reply, label, tuple(_label(v, where) for v in votes)))
    if not examples:
        raise SdsError("no row has a label", where=path, fix=f"Use: {', '.join(LABELS)}.")
    return examples


def _label(given: object, where: str) -> str:
    name = str(given).strip().lower()
    if name not in (known := (*LABELS, *RELAXED)):
        raise SdsError(f"unknown label '{given}'", where=where, fix=suggest(name, known))
    return RELAXED.get(name, name)
