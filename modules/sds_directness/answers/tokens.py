"""DeBERTa's token ids for a question and its reply."""

from sds import Pieces, cached
from sds_directness.answers.pretrained import LONGEST, source

START, SEPARATOR = 1, 2
REPLY_TOKENS = 36  # the start of a reply is read, and the end of a question
QUESTION_TOKENS = LONGEST - REPLY_TOKENS - 3
READ_CHARACTERS = 400  # more than those tokens can hold of any real sentence


class Tokeniser(Pieces):
    def __init__(self) -> None:
        super().__init__(
            cached("deberta-pieces-1", lambda new: self.prepare(source() / "tokenizer.json", new))
        )

    def pair(self, question: str, reply: str) -> list[int]:
        """As in the inference task that the network first learnt: the evidence, then the claim."""
        evidence = self.ids(_tidy(reply[:READ_CHARACTERS]))[:REPLY_TOKENS]
        claim = self.ids(_tidy(question[-READ_CHARACTERS:]))[-QUESTION_TOKENS:]
        return [START, *evidence, SEPARATOR, *claim, SEPARATOR]


def _tidy(text: str) -> str:
    """Recognisers differ on capitals and full stops."""
    text = text.strip().rstrip(".")
    return text[:1].upper() + text[1:]
