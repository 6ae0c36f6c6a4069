"""A hint as a choice or a request: each thing that it could mean is put as a yes/no question."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sds import Domain, Expectation, embed
from sds_directness.answers.reader import NO_ANSWER, Reader
from sds_directness.language import Words
from sds_directness.questions import named_in

MOST_TRIED = 4  # options; each takes a pass through the network
MOST_OPTIONS = 30  # a longer list is of names, such as stations, that no hint describes
LEAD = 0.62  # the best option's share of the odds, against the next
DECIDED = 0.6  # the odds of yes or no, against those of indifference or another subject
WANTED = 0.5
VARIANT = 2  # times the plain thing's odds
ONLY_A_GUESS = 0.5  # a confidence that the dialogue asks about, and does not act on
MEANT = 0.7  # for a remark to start a task
EXAMPLES_TRIED = 2


@dataclass(frozen=True)
class Offer:
    """The values of a slot that the user is choosing from."""

    slot: str
    options: Sequence[str]
    named: bool  # the question listed them


def find_offer(said: str, expectation: Expectation, domain: Domain) -> Offer | None:
    """The slot that was asked for or, failing that, one whose values the question lists."""
    asked = expectation.slots
    for slot in asked or domain.slots:
        values = domain.vocabularies.get(slot, ())
        if 1 < len(values) <= MOST_OPTIONS and domain.slots[slot].type == "choice":
            options = [value.canonical for value in values]
            if len(named := named_in(said, options)) > 1:
                return Offer(slot, named, named=True)
            if len(asked) == 1 and not expectation.yes_no:
                return Offer(slot, options, named=False)
    return None


def choose(
    hint: str, options: Sequence[str], reader: Reader, words: Words, language: str
) -> tuple[str, float] | None:
    """The option that the hint favours, or objects to least, and how surely."""
    if words.preferring:
        hint = re.sub(*words.preferring, hint, flags=re.IGNORECASE)
    tried = list(options)
    if len(tried) > MOST_TRIED:
        nearness = embed(tried, language) @ embed([hint], language)[0]
        tried = [tried[index] for index in (-nearness).argsort()[:MOST_TRIED]]
    if reader.read(words.offer.format(tried[0]), hint)["other"] >= NO_ANSWER:
        return None
    odds = {option: reader.read(words.offer.format(option), hint) for option in tried}
    # A variant, such as "iced mocha", has to do clearly better than the plain thing.
    leaning = {
        option: its["yes"] / its["no"] / (VARIANT if len(named_in(option, tried)) > 1 else 1)
        for option, its in odds.items()
    }
    best, *others = sorted(tried, key=lambda option: -leaning[option])
    rival = next((other for other in others if not named_in(other, [best])), others[0])
    share = leaning[best] / (leaning[best] + leaning[rival])
    if share < LEAD or odds[best]["yes"] + odds[best]["no"] < DECIDED:
        return None
    if odds[best]["yes"] >= WANTED:
        return best, min(share, odds[best]["yes"])
    # Put alone, every option may seem refused. The one least so is worth asking about.
    return (best, ONLY_A_GUESS) if len(tried) == len(options) else None


def request_odds(hint: str, intent: str, domain: Domain, reader: Reader, words: Words) -> float:
    """How likely it is that the hint asks for what the intent's first examples ask for."""
    plainest = sorted(domain.intents[intent], key=lambda example: len(example.annotations))
    questions = [words.request.format(e.text.rstrip("?.! ")) for e in plainest[:EXAMPLES_TRIED]]
    return max((reader.read(question, hint)["yes"] for question in questions), default=0.0)
