"""A rated corpus: dialogue acts, their scores, and the exchanges that they make up."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import median_high
from typing import NamedTuple

from sds import Act, ObservedStyle, Segment, Style
from sds_style.features import Turn
from sds_style.manner import Manner
from sds_style.model import DIMENSIONS


class Scale(NamedTuple):
    """A dimension, with the scores above `classes` merged into the top class."""

    dimension: str
    classes: int

    def __str__(self) -> str:
        return f"{self.dimension.capitalize()} ({self.classes} classes)"


SCALES = (
    *(Scale(dimension, classes) for dimension in DIMENSIONS for classes in (5, 3)),
    Scale("indirectness", 2),
)
TASKS = tuple(scale for scale in SCALES if scale.classes < 5)  # what the paper classifies


@dataclass(frozen=True)
class Utterance:
    dialogue: str
    language: str
    speaker: str
    act: Act
    text: str
    ratings: Mapping[str, Mapping[str, int]]  # by dimension, then by rater; 1 to 5

    def label(self, scale: Scale) -> int:
        return min(median_high(self.ratings[scale.dimension].values()), scale.classes)

    def segment(self, indirectness_classes: int = 3) -> Segment:
        """The act as a perfect classifier would hand it on."""
        elaborateness = self.label(Scale("elaborateness", 3))
        indirectness = self.label(Scale("indirectness", indirectness_classes))
        style = ObservedStyle(elaborateness, indirectness, elaborateness, indirectness)
        return Segment(self.text, self.act, style=style)


def median_label(utterances: Sequence[Utterance], scale: Scale) -> int:
    return median_high(utterance.label(scale) for utterance in utterances)


@dataclass(frozen=True)
class Exchange:
    """Consecutive user acts, and the system acts that answer them."""

    dialogue: str
    language: str
    user: Sequence[Utterance]
    system: Sequence[Utterance]
    so_far: Style

    def label(self, scale: Scale) -> int:
        return median_label(self.system, scale)

    def turn(self, indirectness_classes: int) -> Turn:
        return Turn(
            tuple(utterance.act for utterance in self.system),
            tuple(utterance.segment(indirectness_classes) for utterance in self.user),
            Style(self.so_far.elaborateness, min(self.so_far.indirectness, indirectness_classes)),
            self.language,
        )


def exchanges(corpus: Sequence[Utterance]) -> Iterator[Exchange]:
    for dialogue, utterances in groupby(corpus, lambda utterance: utterance.dialogue):
        manner, user = Manner(), list[Utterance]()
        for speaker, group in groupby(utterances, lambda utterance: utterance.speaker):
            if speaker == "user":
                user = list(group)
                top = [max(said.label(Scale(name, 3)) for said in user) for name in DIMENSIONS]
                segments = [said.segment() for said in user]
                manner = manner.after(
                    ObservedStyle(top[0], top[1], *top), segments, user[0].language
                )
            elif user:
                yield Exchange(dialogue, user[0].language, user, list(group), manner.style)
