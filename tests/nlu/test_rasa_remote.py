"""Someone else's server, played by a small one of our own, for answers that ours never gives."""

import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from sds.errors import EngineFailure
from sds.nlu import Entity
from sds.nlu.rasa import Rasa


@pytest.fixture
def answered(library):
    """Reads a turn, given the server's answer to it."""
    bodies = [b'{"intent": {"name": "greet", "confidence": 1.0}}']

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(200 if self.path == "/bot/model/parse?token=t" else 404)
            self.end_headers()
            self.wfile.write(bodies[-1])

    def read(answer):
        bodies.append(json.dumps(answer).encode())
        return engine.interpret(["two books"])[0]

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        engine = Rasa(library, f"http://127.0.0.1:{server.server_port}/bot/?token=t")
        yield read
        server.shutdown()


def test_the_fallback_does_not_fit_but_keeps_the_ranking(answered):
    fallback = {"name": "nlu_fallback", "confidence": 0.7}
    ranking = [fallback, {"name": "renew", "confidence": 0.2}]
    found = answered({"intent": fallback, "intent_ranking": ranking})
    assert (found.fits, found.ranking[0]) == (False, ("renew", 0.2))


@pytest.mark.parametrize("name", [None, "unknown_to_the_domain"])
def test_an_intent_that_the_domain_lacks_does_not_fit(answered, name):
    assert not answered({"intent": {"name": name, "confidence": 0.9}}).fits


def test_values_need_not_be_text_and_the_ranking_may_be_missing(answered):
    number = {"entity": "number", "value": 2, "start": 0, "end": 3}
    found = answered({"intent": {"name": "renew", "confidence": 0.9}, "entities": [number]})
    assert found.entities == (Entity("number", "2", 0, 3),)
    assert (found.fits, found.ranking[0]) == (True, ("renew", 0.9))


def test_the_response_selector_completes_a_retrieval_intent(answered):
    selector = {
        "all_retrieval_intents": ["faq"],
        "faq": {"response": {"intent_response_key": "faq/fines"}},
    }
    found = answered({"intent": {"name": "faq", "confidence": 0.9}, "response_selector": selector})
    assert (found.fits, found.ranking[0]) == (True, ("faq/fines", 0.9))


def test_an_answer_of_another_shape_is_a_failure(answered):
    with pytest.raises(EngineFailure, match="not one of Rasa's"):
        answered(["hello"])
