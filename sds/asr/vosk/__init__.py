"""Vosk: Kaldi's streaming decoder."""

import json
import logging
import re
from functools import lru_cache
from pathlib import Path

from sds.asr.lexicon import answers_of, names_of
from sds.asr.vosk.models import is_model, small_model, takes_grammars
from sds.asr.vosk.utterance import Stream, VoskUtterance
from sds.audio import RATE
from sds.domain import Domain
from sds.errors import SdsError
from sds.extras import missing
from sds.turn import Expectation

ALTERNATIVES = 8
REPORTED = 20  # missing words

log = logging.getLogger(__name__)


class Vosk:
    def __init__(self, domain: Domain, path: str = "") -> None:
        try:
            import vosk
        except ImportError as error:
            raise missing("vosk") from error
        vosk.SetLogLevel(-2)
        folder = Path(path).expanduser() if path else small_model(domain.grammar)
        fix = "Give the unpacked folder of a model, which holds `am/final.mdl` or `final.mdl`."
        if not is_model(folder):
            raise SdsError("there is no Vosk model here", where=folder, fix=fix)
        if not path:
            fix = f"Delete {folder.parent}, and it is fetched again."
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing more exact
            raise SdsError("this Vosk model is damaged", where=folder, fix=fix) from error
        self._vosk, self._domain = vosk, domain
        self._takes_grammars = takes_grammars(folder)
        self._grammar = lru_cache(maxsize=32)(self._find_grammar)
        examples = [example.text for intent in domain.intents.values() for example in intent]
        self._familiar = frozenset(word for text in examples for word in self._spelt(text))
        self._report_missing_words()

    def listen(self, expectation: Expectation) -> VoskUtterance:
        # Each turn has its own decoders: changing the grammar of a running one aborts the process.
        phrases = self._grammar(expectation) if self._takes_grammars else frozenset()
        unknown = ["[unk]"] if self._knows("[unk]") else []
        grammar = json.dumps([*sorted(phrases), *unknown], ensure_ascii=False)
        held = self._stream(grammar) if phrases else None
        return VoskUtterance(self._stream(), held, phrases, self._familiar)

    def _stream(self, *grammar: str) -> Stream:
        decoder = self._vosk.KaldiRecognizer(self._model, RATE, *grammar)
        decoder.SetMaxAlternatives(ALTERNATIVES)
        return Stream(decoder)

    def _find_grammar(self, expectation: Expectation) -> frozenset[str]:
        """The bare answers to a closed question, as far as the model has their words."""
        domain = self._domain
        names = (name for slot in expectation.slots for name in names_of(domain, slot))
        answers = [*names, *(answers_of(domain) if expectation.yes_no else expectation.values)]
        phrases = filter(None, map(self._spelt, answers))
        return frozenset(" ".join(phrase) for phrase in phrases if all(map(self._knows, phrase)))

    def _spelt(self, text: str) -> list[str]:
        """Its words, as Vosk's models write them."""
        return re.findall(r"[\w']+", self._domain.grammar.lower(text))

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _report_missing_words(self) -> None:
        domain = self._domain
        texts = [name for slot in domain.vocabularies for name in names_of(domain, slot)]
        texts += [
            example.text for name in domain.own_intents for example in domain.intents.get(name, ())
        ]
        words = dict.fromkeys(word for text in texts for word in self._spelt(text))
        if lacking := [word for word in words if not word.isdecimal() and not self._knows(word)]:
            shown = ", ".join(lacking[:REPORTED]) + (", ..." if len(lacking) > REPORTED else ".")
            log.warning(
                "This Vosk model cannot hear %d of the domain's words: %s", len(lacking), shown
            )
