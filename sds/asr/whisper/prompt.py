"""The text that Whisper is told came just before: talk in the domain, then likely answers."""

from collections.abc import Iterator, Sequence

from sds.asr.lexicon import ANSWERS, words_of
from sds.domain import Domain
from sds.domain.model import slots_marked
from sds.language.speech import speech_of
from sds.turn import Expectation

EXAMPLE_LETTERS = 330  # twice as many were heard no better
ANSWER_LETTERS = 100
FEW_VALUES = 50  # of a slot with more, any that were shown would be heard in place of the rest
DIGITS = "7209418365"  # out of order, or Whisper would go on counting


class Prompts:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._examples = self._sentences(list(_richest_examples(domain)), EXAMPLE_LETTERS)
        self._captions = [f" {caption}" for caption in speech_of(domain.grammar).captions]

    def text(self, expectation: Expectation) -> str:
        if expectation.yes_no:
            intents = self._domain.intents
            answers = [example.text for name in ANSWERS for example in intents.get(name, ())[:1]]
        else:
            answers = [*expectation.values, *(a for s in expectation.slots for a in self._for(s))]
        shown = self._sentences(answers, ANSWER_LETTERS)
        # Near the end, or a long list of answers would make Whisper forget them.
        return "".join([*self._examples, *shown[:-2], *self._captions, *shown[-2:]])

    def _for(self, slot: str) -> Sequence[str]:
        if slot in self._domain.slots and self._domain.slots[slot].type == "number":
            return [self._domain.grammar.pronounce(digit) for digit in DIGITS]
        values = self._domain.vocabularies.get(slot, ())
        return [v.spoken or v.canonical for v in values] if len(values) <= FEW_VALUES else ()

    def _sentences(self, texts: list[str], letters: int) -> list[str]:
        """As many as fit, written the way that Whisper writes."""
        sentences: list[str] = []
        for text in filter(None, dict.fromkeys(texts)):
            sentence = f" {self._domain.grammar.capital(text)}{'' if text[-1] in '.?!' else '.'}"
            if sum(map(len, sentences)) + len(sentence) <= letters:
                sentences.append(sentence)
        return sentences


def _richest_examples(domain: Domain) -> Iterator[str]:
    """The examples that name values, each next one bringing the most words not yet shown."""
    long_lists = {slot for slot, values in domain.vocabularies.items() if len(values) > FEW_VALUES}
    marked = [
        example
        for examples in domain.intents.values()
        for example in examples
        if example.annotations
        and all(long_lists.isdisjoint(slots_marked(domain.slots, m)) for m in example.annotations)
    ]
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
