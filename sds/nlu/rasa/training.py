"""Trains a Rasa model on a domain's examples."""

import itertools
import json
import logging
import shutil
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from sds.domain.examples import Example
from sds.domain.model import Domain
from sds.errors import SdsError
from sds.language import Language
from sds.nlu.encoder_settings import Stage, settings_of
from sds.nlu.fitting import fitted
from sds.nlu.lessons import WORD, lessons
from sds.nlu.networks import FORMAT, LONGEST_TOKENS, converted_folder
from sds.nlu.rasa.environment import PACKAGES, Installation, last_words, stop_rasa

MODEL = "rasa-1"
PROGRESS_S = 15
WHOLE_RANKING = {"ranking_length": 0}
PIPELINES: dict[str, list[dict[str, Any]]] = {
    # Rasa's own featurizers know only the words of the examples, and miss hints and paraphrases.
    "mpnet": [
        {"name": "WhitespaceTokenizer"},
        {
            "name": "mpnet_featurizer.MPNetFeaturizer",
            "word": WORD.pattern,
            "longest": LONGEST_TOKENS,
            "scale": 10,  # the classifier has no setting for how hard it regularises
        },
        {"name": "CRFEntityExtractor"},  # after a featurizer, or it passes over every example
        {"name": "EntitySynonymMapper"},
        {"name": "LogisticRegressionClassifier", **WHOLE_RANKING},
        {"name": "FallbackClassifier", "threshold": 0.4, "ambiguity_threshold": 0},
    ],
    # Rasa's default, less the response selector, which our examples give nothing to learn.
    "diet": [
        {"name": "WhitespaceTokenizer"},
        {"name": "RegexFeaturizer"},
        {"name": "LexicalSyntacticFeaturizer"},
        {"name": "CountVectorsFeaturizer"},
        {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
        {
            "name": "DIETClassifier",
            "epochs": 100,
            "constrain_similarities": True,
            "random_seed": 1,
            **WHOLE_RANKING,
        },
        {"name": "EntitySynonymMapper"},
        {"name": "FallbackClassifier", "threshold": 0.3, "ambiguity_threshold": 0.1},
    ],
}
log = logging.getLogger(__name__)


def install(encoded: Language | None = None) -> Installation:
    """Rasa, with the encoder of this language if its pipeline needs one."""
    if encoded is None:
        return Installation({})
    stage = _finest(encoded)
    return Installation({"SDS_MPNET": str(converted_folder(stage.model, stage.layers).resolve())})


def _finest(language: Language) -> Stage:
    return (settings := settings_of(language)).fine or settings.quick


def trained_model(rasa: Installation, domain: Domain, pipeline: str) -> Path:
    lower = {capital: domain.grammar.lower(capital) for capital in "Iİ"}
    steps = [step | {"lower": lower} if "word" in step else step for step in PIPELINES[pipeline]]
    config = {"recipe": "default.v1", "language": domain.language, "pipeline": steps}
    # JSON, which is also YAML, needs no escaping of brackets and has no variables to expand.
    files = {"config.yml": json.dumps(config), "nlu.json": json.dumps(_training_data(domain))}
    inputs = PACKAGES, FORMAT, _finest(domain.grammar).model, files
    folder = fitted(MODEL, inputs, lambda draft: _train(rasa, files, draft))
    return folder.resolve() / "model.tar.gz"


def _train(rasa: Installation, files: Mapping[str, str], folder: Path) -> None:
    log.info("Training Rasa on the domain's examples (only once)...")
    for name, text in files.items():
        (folder / name).write_text(text)
    arguments = ["train", "nlu", "--nlu", "nlu.json", "--out", ".", "--fixed-model-name", "model"]
    process = rasa.start(arguments, folder)
    try:
        for waited in itertools.count(PROGRESS_S, PROGRESS_S):
            with suppress(subprocess.TimeoutExpired):
                process.wait(PROGRESS_S)
                break
            log.info("Still training Rasa (%d s)...", waited)
    finally:
        stop_rasa(process)
    shutil.rmtree(folder / ".rasa", ignore_errors=True)
    if not (folder / "model.tar.gz").is_file():
        fix = "Check the examples with `sds domain check`, or use --nlu minilm."
        raise SdsError(f"Rasa could not be trained ({last_words(folder)})", fix=fix)


def _training_data(domain: Domain) -> dict[str, Any]:
    lists = domain.examples
    data = {
        "common_examples": [
            _example(intent, example)
            for intent, examples in lessons(domain).items()
            for example in examples
            if WORD.search(example.text)
        ],
        "entity_synonyms": [{"value": v, "synonyms": said} for v, said in lists.synonyms.items()],
        "lookup_tables": [{"name": n, "elements": texts} for n, texts in lists.lookups.items()],
        "regex_features": [
            {"name": name, "pattern": pattern}
            for name, patterns in lists.regexes.items()
            for pattern in patterns
        ],
    }
    return {"rasa_nlu_data": data}


def _example(intent: str, example: Example) -> dict[str, Any]:
    entities = [
        {field: value for field, value in vars(mark).items() if value is not None}
        for mark in example.annotations
    ]
    # Quoted, because Rasa takes a name with a slash for a group of canned responses.
    return {"text": example.text, "intent": quote(intent, safe=""), "entities": entities}
