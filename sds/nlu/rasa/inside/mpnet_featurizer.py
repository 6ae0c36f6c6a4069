"""A Rasa component that gives its classifier our sentence vectors. It runs in Rasa's Python."""

import os
import re
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from rasa.engine.graph import GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.nlu.featurizers.dense_featurizer.dense_featurizer import DenseFeaturizer
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData
from tokenizers import Tokenizer


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.MESSAGE_FEATURIZER, is_trainable=False)
class MPNetFeaturizer(DenseFeaturizer, GraphComponent):
    def __init__(self, name: str, config: dict[str, Any]) -> None:
        super().__init__(name, config)
        folder = Path(os.environ["SDS_MPNET"])
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(config["longest"])
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(str(folder / "model.onnx"), options)

    @classmethod
    def create(
        cls, config: dict[str, Any], model_storage: Any, resource: Any, execution_context: Any
    ) -> "MPNetFeaturizer":
        return cls(execution_context.node_name, config)

    @classmethod
    def validate_config(cls, config: dict[str, Any]) -> None:
        """Rasa requires this; the configuration is always our own."""

    def process_training_data(self, training_data: TrainingData) -> TrainingData:
        self.process(training_data.training_examples)
        return training_data

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            text = message.get("text", "").translate(str.maketrans(self._config["lower"]))
            words = re.findall(self._config["word"], text.lower())
            ids = np.array(self._tokenizer.encode(" ".join(words)).ids, dtype=np.int64)
            vector = self._session.run(None, {"ids": ids, "positions": np.arange(len(ids))})[0]
            self.add_features_to_message(None, vector * self._config["scale"], "text", message)
        return messages
