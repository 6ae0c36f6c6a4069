"""Training examples made from our own files: what an assistant asks, hints, and noise."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from string import ascii_lowercase

from sds import read_yaml
from sds_directness.answers.corpus import Example
from sds_directness.language import folder, words_of

Entry = Mapping[str, str]
STRAYS = 120  # of each kind of made-up noise
LONG = 6  # words; a shorter reply, such as "I'd love to", may answer many questions


def lessons(language: str, public: Sequence[Example], random: Random) -> list[Example]:
    """A fresh draw of pairings. `public` lends questions, and remarks that are beside the point."""
    answers = read_yaml(folder(language) / "answers.yml").data
    hints = read_yaml(folder(language) / "hints.yml").data
    words = words_of(language)
    entries = [*answers["general"], *answers["particular"]]
    asked = [question for entry in entries for question in _split(entry["ask"])]
    asked += [words.offer.format(option) for entry in hints["choices"] for option in entry]
    asked += [words.request.format(request) for request in hints["requests"]]
    asked += [example.question for example in random.sample(public, min(len(public), STRAYS))]
    noise = [*2 * _split(answers["no_answers"]), *hints["requests"], *_noise(public, random)]
    return [
        *_answers(2 * entries, random),
        *_beside_the_point(answers["particular"], public, random),
        *(Example(random.choice(asked), reply, "other") for reply in noise),
        *_choices(hints["choices"], _split(hints["undecided"]), words.offer, random),
        *_requests(hints["requests"], hints["no_requests"], words.request, random),
    ]


def own_examples(language: str) -> list[Example]:
    """To stand in for a public corpus, where a language has none."""
    particular = read_yaml(folder(language) / "answers.yml").data["particular"]
    return list(_answers(particular, Random(0)))


def _answers(entries: Sequence[Entry], random: Random) -> Iterator[Example]:
    for entry in entries:
        for label, reply in _replies(entry):
            yield Example(random.choice(_split(entry["ask"])), reply, label)


def _beside_the_point(
    entries: Sequence[Entry], public: Sequence[Example], random: Random
) -> Iterator[Example]:
    """Without these, any cheerful remark would pass for a yes."""
    own = [reply for entry in entries for _, reply in _replies(entry)]
    pools = [
        [reply for reply in replies if len(reply.split()) >= LONG]
        for replies in (own, [example.reply for example in public])
    ]
    for entry in entries:
        for pool in filter(None, 2 * pools):
            if (reply := random.choice(pool)) not in [text for _, text in _replies(entry)]:
                yield Example(random.choice(_split(entry["ask"])), reply, "other")


def _noise(public: Sequence[Example], random: Random) -> Iterator[str]:
    """Word salad, as a recogniser makes of a television, and slips of the keyboard."""
    vocabulary = [word.strip(".,!?") for example in public for word in example.reply.split()]
    for count in range(STRAYS):
        yield " ".join(random.choices(vocabulary, k=random.randint(3, 7)))
        if count % 4 == 0:
            yield "".join(random.choices(ascii_lowercase + "  ", k=random.randint(3, 12)))


def _choices(
    entries: Sequence[Entry], undecided: Sequence[str], offer: str, random: Random
) -> Iterator[Example]:
    for entry in entries:
        for meant, hint in _replies(entry):
            rival = random.choice([option for option in entry if option != meant])
            yield Example(offer.format(meant), hint, "yes")
            yield Example(offer.format(rival), hint, "no")
        yield Example(offer.format(random.choice([*entry])), random.choice(undecided), "middle")


def _requests(hints: Entry, remarks: Entry, ask: str, random: Random) -> Iterator[Example]:
    for meant, hint in _replies(hints):
        rival = random.choice([request for request in hints if request != meant])
        yield Example(ask.format(meant), hint, "yes")
        yield Example(ask.format(rival), hint, "other")
    for near, remark in 2 * _replies(remarks):
        yield Example(ask.format(near), remark, "other")


def _replies(entry: Entry) -> list[tuple[str, str]]:
    return [(key, text) for key, texts in entry.items() if key != "ask" for text in _split(texts)]


def _split(wordings: str) -> list[str]:
    return [wording.strip() for wording in wordings.split("|")]
