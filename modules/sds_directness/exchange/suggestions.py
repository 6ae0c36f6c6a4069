"""Suggests wordings of another directness for the templates that have only one."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from sds import Domain
from sds_directness.exchange.facts import spoken
from sds_directness.exchange.method import Alternatives, exchanges
from sds_directness.exchange.model import Model
from sds_directness.language import Words, words_of
from sds_directness.questions import SENTENCE_END

KEYS = {1: "direct", 2: "softened", 3: "indirect"}  # of templates.yml


@dataclass(frozen=True)
class Suggestion:
    template: str
    where: str
    wordings: Mapping[str, str]  # by key, with the template's own; empty if none was found


def suggest(domain: Domain, model: Model) -> Iterator[Suggestion]:
    """Urgent messages and warnings are always direct, and so are left alone."""
    words = words_of(domain.language)
    for name, template in domain.templates.items():
        lines = (*template.direct, *template.softened, *template.indirect)
        if domain.has_own(name) and len(lines) == 1 and not template.urgent:
            pool = dict(rewrites(lines[0], words))
            found = exchanges(model, lines[0], "", [Alternatives(pool, [""])], domain.language)
            best = {pool[line]: line for line in reversed(found)}
            if best:
                best = {1: best[1], 2: lines[0]} if pool[found[0]] == 1 else best | {1: lines[0]}
            wordings = {KEYS[level]: best[level] for level in sorted(best)}
            yield Suggestion(name, domain.places["templates", name], wordings)


def rewrites(line: str, words: Words) -> Iterator[tuple[str, int]]:
    """The line with one of its sentences put another way, and the level of that."""
    sentences = SENTENCE_END.split(line.strip())
    for place, sentence in enumerate(sentences):
        if not spoken(sentence):
            continue
        first = sentence.split()[0]
        inner = sentence if first in words.capitals else sentence[0].lower() + sentence[1:]
        for pattern, replacement, level in words.rewrites:
            if found := re.match(pattern, inner, re.IGNORECASE):
                other = found.expand(replacement)
                other = other[0].upper() + other[1:]
                yield " ".join([*sentences[:place], other, *sentences[place + 1 :]]), level
