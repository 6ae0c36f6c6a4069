"""Yes and no, read from the words themselves: sentence vectors hardly tell the two apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from sds.nlu.words import Tokens, Words, tokenise
from sds.turn import Answer, Transcript

ANSWER_KINDS = ("yes", "no", "middle", "weak_yes", "weak_no")
PADDING = ("hesitations", "thanks")
SHORT_TURN = 4  # words; in a turn this short, a yes or no counts wherever it stands
LONGEST_YES = 6  # words; a longer turn that is not understood is more likely a correction
MOST_BEFORE_YES = 3  # garbled words, among which "I don't believe" may be lost


@dataclass(frozen=True)
class Reply:
    answer: Answer | None = None
    outright: bool = False  # said first, in so many words, and not qualified
    guess: Answer | None = None  # a reading too unsure to act on


def read_reply(clauses: Sequence[Tokens], words: Words, asked: bool) -> Reply:
    """The turn as an answer. `asked` says whether a yes/no question is open."""
    kinds: list[str] = []
    rest: Tokens = ()
    for index, clause in enumerate(clauses):
        found, rest = _opening(clause, words)
        kinds += found
        if rest:
            rest += tuple(word for later in clauses[index + 1 :] for word in later)
            break
    if "no" in kinds or (asked and "weak_no" in kinds and "yes" not in kinds):
        # "No, that's right" could mean either. "Yeah, no" is a no.
        mixed = "yes" in kinds and kinds[-1] == "yes"
        return Reply("middle" if mixed else "no", outright=True)
    if "middle" in kinds:
        return Reply("middle" if asked else None)
    if "yes" in kinds:
        if words.among(rest, "conditions"):
            return Reply("conditional_yes")
        doubt = "weak_no" in kinds or words.among(rest, "negations", "corrections", "middle")
        return Reply("yes", outright=not doubt)
    if not asked:
        return Reply()
    if "weak_yes" in kinds and not rest:
        return Reply("yes", outright=True)
    return _concluded(rest, words) or _buried(clauses, words)


def read_symptom(clauses: Sequence[Tokens], words: Words, slot: str) -> Reply:
    """The turn as an answer to "are you hurt?", where "fine" and "all right" are not a yes."""
    clauses_left = [_without(clause, words, "approval") for clause in clauses]
    said = any(words.rest(clause, "murmurs", *PADDING) for clause in clauses_left)
    reply = read_reply(clauses_left, words, True) if said else Reply()
    reassures = any(
        words.among(clause, "reassurance") and not words.among(clause, "conditions")
        for clause in clauses
    )
    if reassures:  # "yes, I'm fine" could mean either
        return Reply("middle" if reply.answer == "yes" else "no")
    return reply if reply.answer else _described(clauses, words, slot)


def _described(clauses: Sequence[Tokens], words: Words, slot: str) -> Reply:
    """ "Gradually", to "did it start suddenly?". A "but" or a "not" may undo any of it."""
    everything = tuple(word for clause in clauses for word in clause)
    answers: tuple[Answer, ...] = ("yes", "no")
    for answer in answers:
        for _, start, _ in words.find(everything, f"{slot}={answer}"):
            denied = words.among(everything[:start], "negations")
            if not denied and not words.among(everything, "conclusions"):
                return Reply(answer, outright=True)
    return Reply()


def _without(tokens: Tokens, words: Words, kind: str) -> Tokens:
    dropped = {at for _, start, end in words.find(tokens, kind) for at in range(start, end)}
    return tuple(token for at, token in enumerate(tokens) if at not in dropped)


def salvage_reply(heard: Transcript, words: Words) -> Reply:
    """A yes or no among misheard words, or further down the n-best list. It is never outright."""
    for rank, text in enumerate((heard.text, *heard.alternatives)):
        tokens = tokenise(text)
        corrects = len(tokens) > 2 and words.among(tokens, "corrections")
        if corrects or words.among(tokens, "negations", "scraps_of_no"):
            return Reply("no")
        plain = len(tokens) <= LONGEST_YES and not words.among(tokens, "corrections")
        scraps = (start for _, start, _ in words.find(tokens, "yes", "scraps_of_yes"))
        if plain and any(start + bool(rank) < MOST_BEFORE_YES for start in scraps):
            return Reply("yes")
    return Reply()


def _opening(clause: Tokens, words: Words) -> tuple[list[str], Tokens]:
    """The kinds of answer that a clause opens with, and the words after them."""
    kinds, position = [], 0
    for kind, end in words.run(clause, (*ANSWER_KINDS, "not_answers", *PADDING)):
        if kind == "not_answers":
            break
        if kind.startswith("weak") and words.rest(clause[end:], *ANSWER_KINDS, *PADDING):
            break
        kinds.append(kind)
        position = end
    return [kind for kind in kinds if kind not in PADDING], clause[position:]


def _concluded(tokens: Tokens, words: Words) -> Reply | None:
    """An answer that the turn leads up to: "I don't like to complain, but I suppose so"."""
    ending = tokens[max((end for *_, end in words.find(tokens, "conclusions")), default=0) :]
    kinds, rest = _opening(ending, words)
    if rest or ending == tokens or set(kinds) not in ({"yes"}, {"no"}):
        return None
    return Reply("yes" if "yes" in kinds else "no", outright=True)


def _buried(clauses: Sequence[Tokens], words: Words) -> Reply:
    """An answer after other words, as in "quite often, yes"."""
    everything = tuple(word for clause in clauses for word in clause)
    endings = [everything[start:] for start in range(1, SHORT_TURN)]
    for tokens in [*clauses[1:], *(endings if len(everything) <= SHORT_TURN else ())]:
        kinds, rest = _opening(tokens, words)
        if kinds and not rest:
            if kinds[0] == "yes" and not words.among(everything, "negations", "conditions"):
                last_word = tokens == clauses[-1] and kinds == ["yes"]  # "Are you deaf? Yes."
                doubt = words.among(everything, "corrections", "middle", "suggestions")
                return Reply("yes", outright=last_word and not doubt)
            if kinds[0] == "no":
                return Reply("no")
    return Reply()
