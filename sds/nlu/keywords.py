"""The words that are typical of one intent. In poorly heard speech, only they change the topic."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from sds.domain import Domain
from sds.domain.examples import Example
from sds.nlu.words import Said, tokenise

SURELY_HEARD = 0.75  # a word's confidence
FEWEST_USES = 2
LEAST_SHARE = 0.5  # of a word's uses in all the examples


class Keywords:
    def __init__(self, domain: Domain) -> None:
        uses: dict[str, Counter[str]] = defaultdict(Counter)
        for intent, examples in domain.intents.items():
            for word in (word for example in examples for word in _unmarked(example)):
                uses[word][intent] += 1
        self.ordinary = frozenset(uses)
        self._intents: dict[str, str] = {}
        for word in uses.keys() - domain.grammar.lexicon.words.small_words:
            ((intent, count),) = uses[word].most_common(1)
            if count >= max(FEWEST_USES, LEAST_SHARE * uses[word].total()):
                self._intents[word] = intent

    def heard_in(self, said: Said, places: Iterable[int]) -> dict[str, float]:
        """The intents with a keyword at one of these places, and how surely it was heard."""
        found: dict[str, float] = {}
        for place in places:
            if intent := self._intents.get(said.tokens[place]):
                found[intent] = max(found.get(intent, 0), said.scores[place])
        return found


def _unmarked(example: Example) -> set[str]:
    marked = " ".join(example.text[mark.start : mark.end] for mark in example.annotations)
    return set(tokenise(example.text)).difference(tokenise(marked))
