"""Writes ONNX graphs from published weights, so that no model needs torch to be converted."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

# Without VNNI, x86 adds each pair of 8-bit products in 16 bits: larger weights would overflow.
LARGEST_WEIGHT = 64


class Graph:
    """A graph under construction. Tensors are known by their names."""

    def __init__(self) -> None:
        self._graph = onnx.GraphProto(name="sds")

    def input(self, name: str, kind: type[np.generic] = np.float32, *axes: str) -> str:
        """With its axes named, ONNX Runtime can fuse more of the nodes that follow."""
        self._graph.input.append(helper.make_tensor_value_info(name, _code(kind), axes or None))
        return name

    def output(self, *names: str, kind: type[np.generic] = np.float32) -> None:
        self._graph.output.extend(
            helper.make_tensor_value_info(n, _code(kind), None) for n in names
        )

    def op(self, operator: str, *operands: Any, also: tuple[str, ...] = (), **settings: Any) -> str:
        """Add a node, and name its first result. An operand that is no name is a constant."""
        domain, _, kind = operator.rpartition(".")
        names = [given if isinstance(given, str) else self._constant(given) for given in operands]
        result = f"{kind}{len(self._graph.node)}"
        node = helper.make_node(kind, names, [result, *also], domain=domain, **settings)
        self._graph.node.append(node)
        return result

    def floats(self, tensor: str) -> str:
        return self.op("Cast", tensor, to=_code(np.float32))

    def save(self, path: Path) -> None:
        """The weights go beside it. They are mapped, so only those in use take up memory."""
        versions = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(self._graph, opset_imports=versions, ir_version=9)
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    @staticmethod
    def rounded(
        weights: NDArray[Any], largest: int = LARGEST_WEIGHT
    ) -> tuple[NDArray[np.int8], NDArray[Any]]:
        """Whole numbers from `-largest` to `largest`, and each row's step."""
        steps = abs(weights).max(axis=-1, initial=1e-9) / np.float32(largest)
        return np.round(weights / steps[..., None]).astype(np.int8), steps


def _code(kind: type[np.generic]) -> int:
    return helper.np_dtype_to_tensor_dtype(np.dtype(kind))
