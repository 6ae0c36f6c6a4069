"""Puts back the accents that a typist left out: an encoder does not know "tesekkurler"."""

import json
import re
from functools import cache, partial
from pathlib import Path

from sds.language import Language
from sds.language.words import fold
from sds.storage import cached

COMMONER = 3  # times as common as the bare word, if that is a word too: "schon" is not "schön"
_WORD = re.compile(r"[a-z]+")


class Accents:
    def __init__(self, language: Language) -> None:
        respellings = language.lexicon.words.respellings
        name = f"accents-1/{'-'.join([language.code, *respellings.values()])}"
        folder = cached(name, partial(_list_words, language.code, respellings))
        self._accented: dict[str, str] = json.loads((folder / "words.json").read_bytes())

    def restored(self, text: str) -> str:
        """Lower-case text. One that has an accent was not typed without them."""
        if not text.isascii():
            return text
        return _WORD.sub(lambda word: self._accented.get(word[0], word[0]), text)


@cache
def accents_of(language: Language) -> Accents:
    return Accents(language)


def _list_words(code: str, respellings: dict[str, str], folder: Path) -> None:
    import wordfreq

    known = code in wordfreq.available_languages("small")
    shares = wordfreq.get_frequency_dict(code, "small") if known else {}
    accented = {}
    for word in sorted((word for word in shares if not word.isascii()), key=shares.__getitem__):
        for bare in (fold(word), fold(word.translate(str.maketrans(respellings)))):
            if bare.isascii() and shares[word] > COMMONER * shares.get(bare, 0):
                accented[bare] = word
    (folder / "words.json").write_text(json.dumps(accented))
