"""The lists of words.yml, and finding their phrases in a text."""

import re
from collections.abc import Iterator, Sequence

from sds.domain import Domain
from sds.domain.vocabulary import expand
from sds.textfiles import read_yaml

WORD = re.compile(r"\w+(?:['\u2019]\w+)*")
Tokens = tuple[str, ...]


def tokenise(text: str) -> Tokens:
    """Words without case or apostrophes, which recognisers and typists drop."""
    return tuple(re.sub("['\u2019]", "", word.casefold()) for word in WORD.findall(text))


class Words:
    def __init__(self, domain: Domain) -> None:
        self._phrases: dict[str, set[Tokens]] = {}
        for path in domain.files("words.yml"):
            for kind, patterns in read_yaml(path).parse(dict[str, list[str]]).items():
                phrases = (tokenise(text) for pattern in patterns for text in expand(pattern))
                self._phrases.setdefault(kind, set()).update(phrases)
        self._longest = max((len(p) for kind in self._phrases.values() for p in kind), default=0)

    def at(self, tokens: Tokens, start: int, kinds: Sequence[str]) -> tuple[str, int] | None:
        """The kind and end of the longest phrase of these kinds that begins at `start`."""
        for end in range(min(len(tokens), start + self._longest), start, -1):
            for kind in kinds:
                if tokens[start:end] in self._phrases.get(kind, ()):
                    return kind, end
        return None

    def run(self, tokens: Tokens, kinds: Sequence[str]) -> Iterator[tuple[str, int]]:
        """The unbroken run of such phrases that the tokens begin with."""
        start = 0
        while found := self.at(tokens, start, kinds):
            yield found
            start = found[1]

    def rest(self, tokens: Tokens, *kinds: str) -> Tokens:
        """What follows that run."""
        return tokens[max((end for _, end in self.run(tokens, kinds)), default=0) :]

    def among(self, tokens: Tokens, *kinds: str) -> bool:
        return any(self.at(tokens, start, kinds) for start in range(len(tokens)))
