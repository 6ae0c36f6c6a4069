"""Trained networks, run with numpy, and the file that holds them."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save

from sds import SdsError
from sds_style.features import Lexicon, Matrix, Said, Turn, extract
from sds_style.words import HERE

VERSION = 1  # raise it when a feature set changes its meaning
FILE = "style.safetensors"  # in a language's folder, or else the one that the others share
DIMENSIONS = ("elaborateness", "indirectness")
LAYERS = ("hidden", "hidden_bias", "output", "output_bias")


@dataclass(frozen=True)
class Network:
    """A perceptron with one hidden layer."""

    features: str  # such as "WE+DA+G"
    output_function: str
    weights: Mapping[str, Matrix]

    def probabilities(self, inputs: Matrix) -> Matrix:
        hidden, hidden_bias, output, output_bias = (self.weights[name] for name in LAYERS)
        used = np.flatnonzero(inputs.any(axis=0))  # a turn has few of the thousands of words
        logits = np.maximum(inputs[:, used] @ hidden[used] + hidden_bias, 0) @ output + output_bias
        if self.output_function == "sigmoid":
            logits = -np.logaddexp(0, -logits)
        odds: Matrix = np.exp(logits - logits.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        return odds


@dataclass(frozen=True)
class Model:
    lexicon: Lexicon
    networks: Mapping[str, Network]  # "classifier.elaborateness" and the other three

    def knows(self, language: str) -> bool:
        return language in self.lexicon.languages

    def predict(self, part: str, items: Sequence[Said | Turn]) -> list[Matrix]:
        """For elaborateness and then indirectness, each item's probability of each class."""
        networks = [self.networks[f"{part}.{dimension}"] for dimension in DIMENSIONS]
        names = {name for network in networks for name in network.features.split("+")}
        blocks = {name: extract(part, name, items, self.lexicon) for name in names}
        return [
            network.probabilities(np.hstack([blocks[name] for name in network.features.split("+")]))
            for network in networks
        ]

    def save(self, path: Path) -> None:
        lexicon = asdict(self.lexicon)
        vectors = lexicon.pop("vectors")
        tensors = {} if vectors is None else {"vectors": vectors}
        for name, network in self.networks.items():
            tensors |= {f"{name}.{layer}": network.weights[layer] for layer in LAYERS}
        networks = {name: [n.features, n.output_function] for name, n in self.networks.items()}
        # One key, because safetensors writes several in no fixed order.
        header = json.dumps({"version": VERSION, "lexicon": lexicon, "networks": networks})
        halves = {name: tensor.astype(np.float16) for name, tensor in tensors.items()}
        path.write_bytes(save(halves, {"sds_style": header}))

    @classmethod
    def load(cls, path: Path) -> Self:
        fix = "Give a file written by this version's `sds train style`."
        try:
            with safe_open(path, "numpy") as file:
                header = json.loads(file.metadata()["sds_style"])
                names = file.keys()
                tensors = {name: file.get_tensor(name).astype(np.float32) for name in names}
            if header["version"] != VERSION:
                what = f"this style model has format {header['version']}, not {VERSION}"
                raise SdsError(what, where=path, fix=fix)
            networks = {
                name: Network(features, output, {key: tensors[f"{name}.{key}"] for key in LAYERS})
                for name, (features, output) in header["networks"].items()
            }
            return cls(Lexicon(**header["lexicon"], vectors=tensors.get("vectors")), networks)
        except OSError as error:
            raise SdsError("cannot read the style model", where=path, fix=fix) from error
        except (SafetensorError, KeyError, TypeError, ValueError) as error:
            raise SdsError("this is not a style model", where=path, fix=fix) from error


class Models:
    """The model in a given file, or else the shipped ones, each loaded when it is first needed."""

    def __init__(self, path: str | Path | None = None) -> None:
        self._given = Model.load(Path(path).expanduser()) if path else None

    @property
    def languages(self) -> list[str]:
        """The shipped ones are told by their folders, so that asking loads no model."""
        return list(self._given.lexicon.languages) if self._given else _folders()

    def of(self, language: str) -> Model | None:
        model = self._given or _shipped(language)
        return model if model and model.knows(language) else None


def _folders() -> list[str]:
    return sorted(path.parent.name for path in HERE.glob("*/words.yml"))


@cache
def _shipped(language: str) -> Model | None:
    paths = (HERE / language / FILE, HERE / FILE) if language in _folders() else ()
    return next((Model.load(path) for path in paths if path.is_file()), None)
