"""The lists of words.yml, and finding their phrases in a text."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from pydantic import BaseModel, ConfigDict, Field

from sds.domain import Domain
from sds.domain.vocabulary import expand
from sds.errors import SdsError, suggest
from sds.language.words import WRITTEN_WORD, caseless, fold
from sds.textfiles import read_yaml
from sds.turn import Mention, Transcript

Tokens = tuple[str, ...]


def tokenise(text: str) -> Tokens:
    """Words without case or apostrophes, which recognisers and typists drop."""
    return tuple(caseless(word).replace("'", "") for word in WRITTEN_WORD.findall(text))


class Said:
    """A turn's words: where each stands, and how surely it was heard."""

    def __init__(self, heard: Transcript) -> None:
        self.heard, self.tokens = heard, tokenise(heard.text)
        self.spans = [word.span() for word in WRITTEN_WORD.finditer(heard.text)]
        scores = [score for word, score in heard.words for _ in WRITTEN_WORD.findall(word)]
        aligned = len(scores) == len(self.tokens)
        self.scores = scores if aligned else [heard.confidence] * len(self.tokens)

    def between(self, start: int, end: int) -> Tokens:
        """The words that begin between these offsets in the text."""
        return self.tokens[bisect_left(self.spans, (start,)) : bisect_left(self.spans, (end,))]

    def outside(self, mentions: Sequence[Mention]) -> list[int]:
        """The places of the words that are part of no value."""
        taken = {at for mention in mentions for at in range(mention.start, mention.end)}
        return [index for index, (start, _) in enumerate(self.spans) if start not in taken]


class _WordsFile(BaseModel):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, list[str]] = Field(init=False)

    slot_names: dict[str, list[str]] = {}
    implied_values: dict[str, dict[str, list[str]]] = {}
    implied_removals: dict[str, list[str]] = {}
    declined: dict[str, list[str]] = {}  # by the template that says so


@dataclass
class _Node:
    kinds: set[str] = field(default_factory=set)  # of the phrases that end here
    after: dict[str, "_Node"] = field(default_factory=dict)


class Words:
    def __init__(self, domain: Domain) -> None:
        self._root, self._lexicon = _Node(), domain.grammar.lexicon
        self.implied: dict[str, tuple[str, str]] = {}  # each kind's slot and value; "" removes it
        self.declined: dict[str, str] = {}  # each kind's template
        for slot in domain.slots:
            self._add(naming(slot), [slot, domain.slot_name(slot)])
        for path in domain.files("words.yml"):
            document = read_yaml(path)
            file = document.parse(_WordsFile)
            for kind, patterns in (file.model_extra or {}).items():
                self._add(kind, patterns)
            for key in _WordsFile.model_fields:
                noun = "template" if key == "declined" else "slot"
                known = domain.templates.keys() if key == "declined" else domain.slots.keys()
                for name in getattr(file, key).keys() - known:
                    where, fix = document.where(key, name), suggest(name, known)
                    raise SdsError(f"unknown {noun} '{name}'", where=where, fix=fix)
            for template, patterns in file.declined.items():
                self.declined[kind := f"declined by {template}"] = template
                self._add(kind, patterns)
            for slot, patterns in file.slot_names.items():
                self._add(naming(slot), patterns)
            removals = {slot: {"": patterns} for slot, patterns in file.implied_removals.items()}
            for slot, values in (*file.implied_values.items(), *removals.items()):
                for value, patterns in values.items():
                    self.implied[kind := f"{slot}={value}"] = slot, value
                    self._add(kind, patterns)
        if not domain.files("words.yml"):  # or a new language could never confirm anything
            for kind, intent in (("yes", "affirm"), ("no", "deny")):
                self._add(kind, [example.text for example in domain.intents.get(intent, ())])
        self.kinds_in = lru_cache(maxsize=256)(self._kinds_in)

    def at(self, tokens: Tokens, start: int, kinds: Sequence[str]) -> tuple[str, int] | None:
        """The kind and end of the longest phrase of these kinds that begins at `start`."""
        node, found = self._root, None
        for index in range(start, len(tokens)):
            if not (after := node.after.get(tokens[index])):
                break
            node = after
            if not node.kinds.isdisjoint(kinds):
                found = next(kind for kind in kinds if kind in node.kinds), index + 1
        return found

    def run(self, tokens: Tokens, kinds: Sequence[str]) -> Iterator[tuple[str, int]]:
        """The unbroken run of such phrases that the tokens begin with."""
        start = 0
        while found := self.at(tokens, start, kinds):
            yield found
            start = found[1]

    def rest(self, tokens: Tokens, *kinds: str) -> Tokens:
        """What follows that run."""
        start = 0
        while found := self.at(tokens, start, kinds):
            start = found[1]
        return tokens[start:]

    def find(self, tokens: Tokens, *kinds: str) -> Iterator[tuple[str, int, int]]:
        """The kind, start and end of each such phrase, wherever it stands."""
        start = 0 if self.among(tokens, *kinds) else len(tokens)
        while start < len(tokens):
            if found := self.at(tokens, start, kinds):
                yield found[0], start, found[1]
            start = found[1] if found else start + 1

    def among(self, tokens: Tokens, *kinds: str) -> bool:
        return not self.kinds_in(tokens).isdisjoint(kinds)

    def _kinds_in(self, tokens: Tokens) -> frozenset[str]:
        kinds: set[str] = set()
        nodes: list[_Node] = []
        for token in tokens:
            nodes = [node.after[token] for node in (self._root, *nodes) if token in node.after]
            kinds.update(*(node.kinds for node in nodes))
        return frozenset(kinds)

    def _add(self, kind: str, patterns: Sequence[str]) -> None:
        for text in expand(*patterns):
            # Also as typed without its accents. But an accent that is there tells "sí" from "si".
            others = () if text.isascii() else (fold(text), self._lexicon.respelt(text))
            for typed in {text, *others}:
                node = self._root
                for token in tokenise(typed):
                    node = node.after.get(token) or node.after.setdefault(token, _Node())
                node.kinds.add(kind)


def naming(slot: str) -> str:
    """The kind of the phrases that name a slot."""
    return f"name of {slot}"
