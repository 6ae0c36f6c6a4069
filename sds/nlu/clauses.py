"""Cuts a turn into the stretches that each perform one dialogue act."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from sds.language.words import WRITTEN_WORD
from sds.nlu.answers import ANSWER_KINDS, PADDING
from sds.nlu.words import Tokens, Words, tokenise
from sds.turn import Mention

OPENERS = ("question_words", "yes_no_openers", "request_openers")
MOST_CLAUSES = 12  # the rest of a longer turn is one clause
PREFACE = 4  # words; up to this many before a comma may be "hello" or "keep it short"
_SENTENCE_END = re.compile(r"[?!;¿¡]|\.\s")


@dataclass(frozen=True)
class Clause:
    text: str
    start: int
    end: int
    tokens: Tokens
    asking: bool  # shaped like a question or a request

    def holds(self, mention: Mention) -> bool:
        return self.start <= mention.start < self.end


def split_clauses(text: str, words: Words, values: Sequence[Mention] = ()) -> list[Clause]:
    """Where there is no punctuation, a question that follows one of the `values` is cut off."""
    value_ends = {value.end for value in values}
    spans = [word.span() for word in WRITTEN_WORD.finditer(text)]
    tokens = tokenise(text)
    starts = [0] if spans else []
    for index in range(1, len(spans)):
        if len(starts) == MOST_CLAUSES:
            break
        gap = text[spans[index - 1][1] : spans[index][0]]
        so_far, ahead = tokens[starts[-1] : index], tokens[index : index + 8]
        if _SENTENCE_END.search(gap):
            cut = gap[0] != "." or not _ends_with_a_title(so_far, words)
        elif "," in gap:
            cut = _cut_at_comma(so_far, ahead, words)
        elif spans[index - 1][1] in value_ends:
            cut = _starts_request(ahead, words) or _starts_question(ahead, words)
        else:
            cut = len(so_far) > 1 and _starts_request(ahead, words)
        if cut:
            starts.append(index)
    clauses = []
    for first, after in pairwise([*starts, len(spans)]):
        start, end = spans[first][0], spans[after][0] if after < len(spans) else len(text)
        said, own = text[start:end].strip().rstrip("¿¡ "), tokens[first:after]
        opening = words.rest(own, "joiners", "linkers", "yes", "no", "weak_yes", *PADDING)
        asking = said.endswith("?") or any(_opens_a_question(t, words) for t in (own, opening))
        asking |= words.among(own, "question_marks")
        clauses.append(Clause(said, start, end, own, asking))
    return clauses


def _opens_a_question(tokens: Tokens, words: Words) -> bool:
    """ "When I stand up" does not."""
    found = words.at(tokens, 0, (*OPENERS, "not_openers"))
    return found is not None and found[0] != "not_openers"


def _ends_with_a_title(tokens: Tokens, words: Words) -> bool:
    return any(end == len(tokens[-2:]) for *_, end in words.find(tokens[-2:], "titles"))


def _cut_at_comma(so_far: Tokens, ahead: Tokens, words: Words) -> bool:
    if not words.rest(so_far, "hesitations") or not words.rest(ahead, "hesitations"):
        return False
    return (
        not words.rest(so_far, *ANSWER_KINDS, *PADDING)
        or not words.rest(ahead, *ANSWER_KINDS, *PADDING)
        or _starts_request(ahead, words)
        or (len(so_far) <= PREFACE and len(ahead) > 1)
        or words.at(ahead, 0, OPENERS) is not None
    )


def _starts_request(ahead: Tokens, words: Words) -> bool:
    after = words.rest(ahead, "linkers")
    linked = after != ahead and words.rest(after, "hesitations") and words.at(after, 0, OPENERS)
    return bool(linked or words.at(ahead, 0, ("joiners",)))


def _starts_question(ahead: Tokens, words: Words) -> bool:
    """ "Is it direct", "how long does it take"; but not "when she walks"."""
    reach = range(4 if words.at(ahead, 0, ("question_words",)) else 1)
    return any(words.at(ahead, start, ("yes_no_openers",)) for start in reach)
