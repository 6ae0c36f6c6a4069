"""Rasa 3.6 as the understanding engine."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote
from weakref import WeakValueDictionary

from sds.domain.model import Domain
from sds.errors import SdsError
from sds.nlu import Entity, Interpretation
from sds.nlu.lessons import WORD, is_out_of_scope
from sds.nlu.rasa.server import OwnServer, Parse, RemoteServer
from sds.nlu.rasa.training import PIPELINES, install, trained_model

# A server takes a gigabyte, so engines with the same model share one.
_running: WeakValueDictionary[Path, OwnServer] = WeakValueDictionary()


class Rasa:
    """`option` is a pipeline to train and serve, or the URL of a server that is running."""

    def __init__(self, domain: Domain, option: str = "mpnet") -> None:
        self._intents = list(domain.intents)
        self.server: OwnServer | RemoteServer
        if option in PIPELINES:
            rasa = install(domain.grammar if option == "mpnet" else None)
            model = trained_model(rasa, domain, option)
            self.server = _running[model] = _running.get(model) or OwnServer(rasa, model)
        elif option.lower().startswith(("http://", "https://")):
            self.server = RemoteServer(option)
            self.server.parse("hello")  # so that a wrong URL is reported before anyone speaks
        else:
            fix = "Write rasa, rasa:diet, or a server's URL such as rasa:http://localhost:5005."
            raise SdsError(f"Rasa has no option '{option}'", where="--nlu", fix=fix)

    def interpret(self, texts: Sequence[str]) -> list[Interpretation]:
        return [self._read(text) for text in texts]

    def _read(self, text: str) -> Interpretation:
        if not WORD.search(text):
            return Interpretation(self._ranking({}), fits=False)
        # Rasa would obey "/greet" as a command, and counts offsets from after leading spaces.
        said = "".join(c if c.isprintable() else " " for c in text).lstrip(" /")
        cut = len(text) - len(said)
        parse = self.server.parse(said)
        # The fallback, with the threshold for its confidence, is not one of the domain's intents.
        ranked = parse.intent_ranking or [parse.intent]
        found = {_name(intent.name, parse): intent.confidence for intent in ranked}
        best = _name(parse.intent.name, parse)
        entities = tuple(
            Entity(e.entity, str(e.value), cut + e.start, cut + e.end, e.role, e.confidence_entity)
            for e in parse.entities
        )
        fits = best in self._intents and not is_out_of_scope(best)
        return Interpretation(self._ranking(found), fits, entities)

    def _ranking(self, found: dict[str, float]) -> tuple[tuple[str, float], ...]:
        """Every intent of the domain: someone else's server may list fewer, or others."""
        pairs = ((intent, found.get(intent, 0.0)) for intent in self._intents)
        return tuple(sorted(pairs, key=lambda pair: -pair[1]))


def _name(intent: str | None, parse: Parse) -> str:
    """An intent's name in the domain. Rasa's response selector completes `faq` to `faq/prices`."""
    for selector in (intent, "default"):
        selected = parse.response_selector.get(selector or "", {})
        whole = selected.get("response", {}).get("intent_response_key") or ""
        if whole.startswith(f"{intent}/"):
            return str(whole)
    return unquote(intent or "")
