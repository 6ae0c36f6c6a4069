"""Sentence vectors in any language, from the models that its `encoder.yml` names."""

from collections.abc import Sequence

import numpy as np

from sds.language import Language, get_language
from sds.nlu.accents import accents_of
from sds.nlu.encoder_settings import Stage, settings_of, shared_settings
from sds.nlu.lessons import plain
from sds.nlu.networks import Vectors, network_for


class Encoder:
    """One stage's vectors for `plain` texts. Its model is fetched and loaded now, if need be."""

    def __init__(self, stage: Stage, language: Language) -> None:
        self._network = network_for(stage)
        self._accents = accents_of(language) if settings_of(language).accents else None
        self.name = self._network.name  # changes when the vectors do

    def __call__(self, texts: Sequence[str]) -> Vectors:
        return self.of_spelt(self.spelt(texts))

    def spelt(self, texts: Sequence[str]) -> Sequence[str]:
        """The texts as the model is to read them."""
        return list(map(self._accents.restored, texts)) if self._accents else texts

    def of_spelt(self, texts: Sequence[str]) -> Vectors:
        return self._network(texts)

    def meanings(self, texts: Sequence[str]) -> Vectors:
        """From the last layer alone, which was trained to be alike for like meanings."""
        last = self(texts).reshape(len(texts), self._network.layers, -1)[:, -1]
        return np.asarray(last * np.float32(self._network.layers**0.5))


def embed(
    texts: Sequence[str], language: str | Language = "en", *, shared: bool = False
) -> Vectors:
    """A 384-dimensional unit vector for each text, from the model that understanding has loaded.

    With `shared` it is the multilingual model's, even in a language that has its own. That gives
    a sentence and its translation nearly the same vector.
    """
    language = get_language(language) if isinstance(language, str) else language
    stage = (shared_settings() if shared else settings_of(language)).quick
    # As understanding has just read them, so that they cost nothing a second time.
    texts = texts if stage.export else [plain(text, language) for text in texts]
    return Encoder(stage, language).meanings(texts) if texts else np.empty((0,), np.float32)
