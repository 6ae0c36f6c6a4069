"""The text that Whisper is told came just before: talk in the domain, then likely answers."""

from collections.abc import Iterator

from sds.asr.lexicon import ANSWERS, names_of, words_of
from sds.domain import Domain
from sds.turn import Expectation

EXAMPLE_LETTERS = 330  # every token of the prompt is paid for in every transcript
ANSWER_LETTERS = 100
CAPTIONS = " (coughs) (sneezes)"  # after these, Whisper captions a noise instead of wording it


class Prompts:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._examples = _sentences(list(_richest_examples(domain)), EXAMPLE_LETTERS)

    def text(self, expectation: Expectation) -> str:
        domain = self._domain
        answers = [*expectation.values]
        if expectation.yes_no:
            answers = [e.text for name in ANSWERS for e in domain.intents.get(name, ())[:1]]
        else:
            answers += [name for slot in expectation.slots for name in names_of(domain, slot)[:20]]
        return self._examples + CAPTIONS + _sentences(answers, ANSWER_LETTERS)


def _richest_examples(domain: Domain) -> Iterator[str]:
    """The examples that name values, each next one bringing the most words not yet shown."""
    marked = [e for intent in domain.intents.values() for e in intent if e.annotations]
    named = {
        example.text: {
            word
            for mark in example.annotations
            for word in words_of(example.text[mark.start : mark.end])
        }
        for example in marked
    }
    shown, letters = set[str](), 0
    while named and letters < EXAMPLE_LETTERS:
        text = max(named, key=lambda text: len(named[text] - shown))
        shown |= named.pop(text)
        letters += len(text)
        yield text


def _sentences(texts: list[str], letters: int) -> str:
    """As many as fit, written the way that Whisper writes."""
    prompt = ""
    for text in filter(None, dict.fromkeys(texts)):
        sentence = f" {text[0].upper()}{text[1:]}{'' if text[-1] in '.?!' else '.'}"
        if len(prompt + sentence) <= letters:
            prompt += sentence
    return prompt
