"""Collecting a corpus's vocabulary, and its words' fastText vectors."""

import gzip
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from sds import SdsError
from sds_style.features import Lexicon, Matrix
from sds_style.research.corpus import Utterance
from sds_style.words import bare, bigrams, words

MOST_TERMS = 5000  # of unigrams, and of bigrams; the commonest are kept


def collect(corpus: Sequence[Utterance], tagger: str = "", vectors: Path | None = None) -> Lexicon:
    languages = sorted({utterance.language for utterance in corpus})
    lexicon = Lexicon(
        languages=languages,
        read_as="" if languages[1:] else languages[0],
        unigrams=_shared(corpus, list),
        bigrams=_shared(corpus, bigrams),
        tagger=tagger,
    )
    if vectors is None:
        return lexicon
    found = _read_vectors(
        vectors, {word for said in corpus for word in words(said.text, said.language)}
    )
    matrix = np.stack(list(found.values()))
    matrix /= np.linalg.norm(matrix, axis=1).mean() or 1
    return replace(lexicon, vector_words=list(found), vectors=matrix)


def _shared(corpus: Sequence[Utterance], terms: Callable[[list[str]], list[str]]) -> list[str]:
    """Terms that occur in two dialogues. No fold can both learn and test any other."""
    uses = {
        (term, said.dialogue) for said in corpus for term in terms(words(said.text, said.language))
    }
    counts = Counter(sorted(term for term, _ in uses))
    return [term for term, count in counts.most_common(MOST_TERMS) if count > 1]


def _read_vectors(path: Path, wanted: set[str]) -> dict[str, Matrix]:
    """fastText lists words by frequency, so the first spelling is the usual one: "Arzt"."""
    found: dict[str, Matrix] = {}
    fix = "Give fastText's text format (.vec or .vec.gz), in the corpus's language."
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
            _, width = map(int, file.readline().split())
            for line in file:
                word, _, numbers = line.partition(" ")
                if bare(word) in wanted and bare(word) not in found:
                    vector = np.array(numbers.split(), dtype=np.float32).reshape(width)
                    found[bare(word)] = np.asarray_chkfinite(vector)
    except (OSError, EOFError, ValueError) as error:
        raise SdsError(f"cannot read the word vectors ({error})", where=path, fix=fix) from error
    if not found:
        raise SdsError("no word of the corpus has a vector here", where=path, fix=fix)
    return found
