"""The paper's feature sets, under its names: what the classifier and the selector see."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from statistics import median_high
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

import sds
from sds import ACTS, Act, SdsError, Segment, Style
from sds_style.words import bare, bigrams, class_counts, length, words, written

Matrix = NDArray[np.float32]
Columns = tuple[Mapping[str, int], int]  # each term's, and how many there are
EMBEDDING_SCALE = 3.0  # a unit vector would be drowned by the counts beside it
TAGS = "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN SCONJ VERB"


@dataclass(frozen=True)
class Said:
    """A dialogue act, as the classifier sees it."""

    text: str
    act: Act
    language: str


@dataclass(frozen=True)
class Turn:
    """What is known when the system's style is chosen."""

    acts: tuple[Act, ...]  # the system's
    user: tuple[Segment, ...]  # each with its style
    so_far: Style
    language: str


@dataclass(frozen=True)
class Lexicon:
    """What features need from the corpus that they were trained on."""

    languages: Sequence[str] = ()
    unigrams: Sequence[str] = ()
    bigrams: Sequence[str] = ()
    tagger: str = ""  # a spaCy pipeline for G; without one, word classes are counted
    read_as: str = "en"  # whose encoder and word classes are used. Empty for several languages
    vector_words: Sequence[str] = ()
    vectors: Matrix | None = field(default=None, repr=False)  # for WE, in place of the encoder

    @cached_property
    def columns(self) -> Mapping[str, Columns]:
        terms = {"U": self.unigrams, "B": self.bigrams, "WE": self.vector_words}
        return {
            name: ({bare(term): i for i, term in enumerate(listed)}, len(listed))
            for name, listed in terms.items()
        }


def _bag(terms: Iterable[str], columns: Columns) -> Matrix:
    places, width = columns
    found = np.array([places[term] for term in terms if term in places], dtype=int)
    return np.bincount(found, minlength=width).astype(np.float32)


def _flags(present: Collection[object], choices: Iterable[object]) -> list[bool]:
    return [choice in present for choice in choices]


def _length(text: str, language: str) -> float:
    return float(np.log1p(length(text, language)))


def _dialogue_act(said: Said, _: Lexicon) -> ArrayLike:
    # Length is centred and stretched, since this one number has to stand out among thousands.
    return [*_flags([said.act], ACTS), 3 * (_length(said.text, said.language) - 2)]


def _grammar(said: Said, lexicon: Lexicon) -> ArrayLike:
    if not lexicon.tagger:
        return np.sqrt(class_counts(said.text, lexicon.read_as or said.language))
    tags = [token.pos_ for token in _pipeline(lexicon.tagger)(said.text)]
    return np.sqrt([tags.count(tag) for tag in TAGS.split()])


@cache
def _pipeline(name: str) -> Any:
    try:
        import spacy

        # The name may come from a model's file, and spaCy would import any package called that.
        if spacy.util.is_package(name) and name not in spacy.util.get_installed_models():
            raise OSError(f"{name} is no spaCy pipeline")
        return spacy.load(name, exclude=["parser", "ner", "lemmatizer"])
    except (ImportError, OSError) as error:
        fix = f"Run `pip install spacy` and `python -m spacy download {name}`."
        raise SdsError("cannot load this tagger", where=name, fix=fix) from error


def _unigrams(said: Said, lexicon: Lexicon) -> ArrayLike:
    return np.sqrt(_bag(words(said.text, said.language), lexicon.columns["U"]))


def _unigrams_and_bigrams(said: Said, lexicon: Lexicon) -> ArrayLike:
    pairs = np.sqrt(_bag(bigrams(words(said.text, said.language)), lexicon.columns["B"]))
    return np.hstack([_unigrams(said, lexicon), pairs])


def _embedding(said: Said, lexicon: Lexicon) -> ArrayLike:
    if lexicon.vectors is None:
        text, language = (
            " ".join(written(said.text, said.language)),
            lexicon.read_as or said.language,
        )
        # Understanding has usually embedded these same bare words, and then they cost nothing.
        vector: Matrix = sds.embed([text], language, shared=not lexicon.read_as)[0]
        return EMBEDDING_SCALE * vector
    return _bag(words(said.text, said.language), lexicon.columns["WE"]) @ lexicon.vectors


def _style_flags(style: Style) -> list[bool]:
    return _flags([style.elaborateness], (1, 2, 3)) + _flags([style.indirectness], (1, 2, 3))


def _user_styles(turn: Turn, _: Lexicon) -> ArrayLike:
    styles: list[Style] = [segment.style for segment in turn.user if segment.style] or [turn.so_far]
    middle = Style(
        median_high(style.elaborateness for style in styles),
        median_high(style.indirectness for style in styles),
    )
    return _style_flags(styles[-1]) + _style_flags(middle)


def _user_lengths(turn: Turn, _: Lexicon) -> ArrayLike:
    texts = [segment.text for segment in turn.user] or [""]
    return [_length(text, turn.language) for text in (texts[-1], " ".join(texts))]


FeatureSets = Mapping[str, Callable[[Any, Lexicon], ArrayLike]]
FEATURES: Mapping[str, FeatureSets] = {
    "classifier": {
        "DA": _dialogue_act,
        "G": _grammar,
        "U": _unigrams,
        "UB": _unigrams_and_bigrams,
        "WE": _embedding,
    },
    "selector": {
        "S": lambda turn, _: _flags(turn.acts, ACTS),
        "U": lambda turn, _: _flags([segment.act for segment in turn.user], ACTS),
        "W": _user_lengths,
        "CS": _user_styles,
        "L": lambda turn, lexicon: _flags([turn.language], lexicon.languages),
        "H": lambda turn, _: _style_flags(turn.so_far),  # ours: the user's manner so far
    },
}


def extract(part: str, name: str, items: Sequence[Said | Turn], lexicon: Lexicon) -> Matrix:
    """One feature set of the classifier or the selector: a row for each item."""
    return np.array([FEATURES[part][name](item, lexicon) for item in items], dtype=np.float32)
