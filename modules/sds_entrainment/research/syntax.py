"""Syntactic subtrees, from spaCy's dependency parse."""

from collections.abc import Iterator, Sequence
from typing import Any

import sds
from sds import SdsError

LONGEST = 5000  # characters of a turn


def load_parser(pipeline: str) -> Any:
    try:
        import spacy
    except ModuleNotFoundError as error:
        raise sds.missing("spacy") from error
    try:
        return spacy.load(pipeline, exclude=["ner", "lemmatizer", "attribute_ruler"])
    except OSError as error:
        fix = f"Run: python -m spacy download {pipeline}"
        raise SdsError(f"spaCy has no pipeline '{pipeline}'", fix=fix) from error


def subtrees(texts: Sequence[str], parser: Any) -> Iterator[frozenset[str]]:
    """For each text, every head with its dependants and no words: "the old mill" is
    `det:DT amod:JJ NN`.
    """
    for parsed in parser.pipe(" ".join(text[:LONGEST].split()) for text in texts):
        yield frozenset(filter(None, map(_subtree, parsed)))


def _subtree(head: Any) -> str:
    left, right = (
        [f"{child.dep_}:{child.tag_}" for child in side if child.dep_ != "punct"]
        for side in (head.lefts, head.rights)
    )
    return " ".join([*left, head.tag_, *right]) if left or right else ""
