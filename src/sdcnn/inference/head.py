"""The head's forward pass, written once for Keras (training) and NumPy (prediction)."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

KERNEL = 5
BLOCKS = 2
REACH = BLOCKS * (KERNEL // 2)
"""How many neighbours on each side an output depends on."""
RESIDUES_AT_ONCE = 512


def layer_shapes(width: int, outputs: int, units: int) -> dict[str, tuple[int, int]]:
    blocks = {f"block{n}": (KERNEL * units, units) for n in range(BLOCKS)}
    return {"projection": (width, units), **blocks, "output": (units, outputs)}


ARRAY_NAMES = [f"{layer}_{part}" for layer in layer_shapes(0, 0, 0) for part in ("kernel", "bias")]


def forward(
    ops: Any,
    weights: Mapping[str, Any],
    features: Any,
    present: Any = 1.0,
    dropout: Callable[[Any], Any] = lambda x: x,
) -> Any:
    """A projection, residual convolutions and a linear output, on (chains, residues, width).

    `ops` is `numpy` or `keras.ops`. `present` is 0 past a chain's ends.
    """

    def dense(x: Any, name: str) -> Any:
        # One flat product: TensorFlow's batched one is far slower to differentiate.
        flat = ops.matmul(ops.reshape(x, (-1, x.shape[-1])), weights[f"{name}_kernel"])
        return ops.reshape(flat + weights[f"{name}_bias"], (*x.shape[:-1], -1))

    def normalised(x: Any) -> Any:
        x = x - ops.mean(x, axis=-1, keepdims=True)
        return dropout(x / ops.sqrt(ops.mean(x * x, axis=-1, keepdims=True) + 1e-5))

    x = ops.maximum(dense(features, "projection"), 0)
    length = x.shape[1]
    for block in range(BLOCKS):
        padded = ops.pad(normalised(x) * present, [(0, 0), (KERNEL // 2, KERNEL // 2), (0, 0)])
        taps = ops.concatenate([padded[:, tap : tap + length] for tap in range(KERNEL)], axis=-1)
        x = x + ops.maximum(dense(taps, f"block{block}"), 0)
    return dense(normalised(x), "output")


class Head:
    """A trained head, which needs no TensorFlow."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._weights = {name: arrays[name].astype(np.float32) for name in ARRAY_NAMES}

    def __call__(self, embedding: NDArray[Any]) -> NDArray[np.float32]:
        """(residues, outputs). A long chain goes in pieces, which bounds memory."""
        pieces = []
        for start in range(0, len(embedding), RESIDUES_AT_ONCE):
            first = max(start - REACH, 0)
            features = np.asarray(embedding[first : start + RESIDUES_AT_ONCE + REACH], np.float32)
            outputs = forward(np, self._weights, features[None])[0]
            pieces.append(outputs[start - first :][:RESIDUES_AT_ONCE])
        return np.concatenate(pieces)
