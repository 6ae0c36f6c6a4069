"""A Piper voice's network, cut in two so that its memory does not grow with the sentence.

The vocoder, which turns a latent sequence into sound, needs over 20 MB for each second. It looks
only a few frames to each side, so it is run on overlapping stretches, with the same result.
"""

import hashlib
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from sds.runtime import session_options
from sds.storage import cached

VOCODER_ENTRY = "dec.conv_pre.weight"
STRETCH, OVERLAP = 128, 16  # frames of 12 ms


def identify(file: Path) -> str:
    """It changes when another voice is saved under the same name."""
    status = file.stat()
    return f"{file.resolve()} {status.st_size} {status.st_mtime}"


class Model:
    """Stands in for the ONNX Runtime session that Piper expects."""

    def __init__(self, file: Path) -> None:
        identity = f"{identify(file)} {onnxruntime.__version__}"
        digest = hashlib.sha256(identity.encode()).hexdigest()[:16]
        folder = cached(f"piper-v2-{digest}", lambda target: _prepare(file, target))
        options = session_options()
        parts = sorted(folder.glob("*.onnx"))
        self._front, *self._vocoder = (onnxruntime.InferenceSession(p, options) for p in parts)

    def run(self, outputs: None, inputs: dict[str, Any]) -> list[NDArray[np.float32]]:
        result = self._front.run(outputs, inputs)[0]
        if not self._vocoder:
            return [result]
        starts = range(0, result.shape[-1], STRETCH)
        return [np.concatenate([self._sound(result, start) for start in starts], axis=-1)]

    def _sound(self, latent: NDArray[np.float32], start: int) -> NDArray[np.float32]:
        [vocoder], lead = self._vocoder, min(start, OVERLAP)
        stretch = latent[..., start - lead : start + STRETCH + OVERLAP]
        sound: NDArray[np.float32] = vocoder.run(None, {vocoder.get_inputs()[0].name: stretch})[0]
        hop = sound.shape[-1] // stretch.shape[-1]
        return sound[..., lead * hop : (lead + STRETCH) * hop]


def _prepare(file: Path, folder: Path) -> None:
    """Optimising a graph is most of its loading time, so that is done here, once."""
    for number, part in enumerate(_parts(file)):
        options = onnxruntime.SessionOptions()
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(folder / f"{number}.onnx")
        onnxruntime.InferenceSession(part.SerializeToString(), options)


def _parts(file: Path) -> list[Any]:
    """A voice of another build, or whose vocoder also takes a speaker, stays whole."""
    import onnx

    model = onnx.load(file)
    inputs = [given.name for given in model.graph.input]
    latent = [node.input[0] for node in model.graph.node if VOCODER_ENTRY in node.input]
    if len(latent) != 1 or "sid" in inputs:
        return [model]
    shape = onnx.helper.make_tensor_value_info(latent[0], onnx.TensorProto.FLOAT, [1, None, None])
    model.graph.value_info.append(shape)
    cut = onnx.utils.Extractor(model).extract_model
    return [cut(inputs, latent), cut(latent, [model.graph.output[0].name])]
