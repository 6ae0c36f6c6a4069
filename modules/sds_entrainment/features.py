"""The feature sets of Hu et al. that need no parser."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, takewhile
from pathlib import Path

import sds
from sds_entrainment.lexicon import Lexicon

Features = Mapping[str, frozenset[str]]  # what a turn has of each feature set
HERE = Path(__file__).parent
_WORD = re.compile(r"\w+(?:'\w+)*")
_CLAUSE_END = re.compile(r"[.,;:!?\n]")
WORDS_REMEMBERED = 20_000


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def knows(language: str) -> bool:
    return (HERE / language / "grammar.yml").is_file()


class Extractor:
    def __init__(self, language: str = "en", lexicon: Lexicon | None = None) -> None:
        grammar = sds.read_yaml(HERE / language / "grammar.yml").data
        listed = sds.read_yaml(HERE / language / "categories.yml").data
        self._lexicon = lexicon or Lexicon({k: v.split() for k, v in listed["categories"].items()})
        self._traits = {trait: set(names.split()) for trait, names in listed["traits"].items()}
        self._clitics = grammar["clitics"]
        self._irregular: dict[str, str] = {
            form: lemma for lemma, forms in grammar["lemmas"].items() for form in forms.split()
        }
        self._endings = [(re.compile(ending), stem) for ending, stem in grammar["endings"]]
        self._determiners = set(grammar["determiners"].split())
        self._closed = self._determiners | set(grammar["function_words"].split())
        anywhere, opening = (grammar[key].replace(", ", "|") for key in ("hedges", "openers"))
        self._hedge = re.compile(rf"(?:\b(?:{anywhere})|^(?:{opening}))(?![\w'])")
        self._backchannels = set(grammar["backchannels"].split())
        self.lemmas = lru_cache(WORDS_REMEMBERED)(self._lemmas)
        self._categories = lru_cache(WORDS_REMEMBERED)(self._lexicon)

    def __call__(self, text: str) -> Features:
        clauses = [words(clause) for clause in _CLAUSE_END.split(text)]
        lemmas = [[lemma for word in clause for lemma in self.lemmas(word)] for clause in clauses]
        categories = frozenset(c for said in clauses for w in said for c in self._categories(w))
        return {
            "unigram": frozenset(lemma for clause in lemmas for lemma in clause),
            "bigram": frozenset(" ".join(pair) for clause in lemmas for pair in pairwise(clause)),
            "referring": frozenset(found for said in clauses for found in self._referring(said)),
            "hedges": frozenset(h for said in clauses for h in self._hedge.findall(" ".join(said))),
            "categories": categories,
            **{trait: categories & names for trait, names in self._traits.items()},
        }

    def is_backchannel(self, text: str) -> bool:
        return set(words(text)) <= self._backchannels

    def _lemmas(self, word: str) -> tuple[str, ...]:
        """Two for a word such as "didn't"."""
        for clitic, lemma in self._clitics.items():
            if word.endswith(clitic) and word != clitic:
                return self._stem(word.removesuffix(clitic)), lemma
        return (self._stem(word),)

    def _stem(self, word: str) -> str:
        word = self._irregular.get(word, word)
        if word not in self._irregular:
            for ending, stem in self._endings:
                word = ending.sub(stem, word)
        return word

    def _referring(self, clause: Sequence[str]) -> Iterator[str]:
        """Noun phrases without their determiners: "the old mill" gives "old mill"."""
        for index, word in enumerate(clause):
            if word in self._determiners:
                run = takewhile(
                    lambda w: w not in self._closed and "'" not in w, clause[index + 1 :]
                )
                if phrase := " ".join(self.lemmas(w)[0] for w in run):
                    yield phrase
