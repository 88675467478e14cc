"""A trained S-DCNN's forward pass in NumPy, so that its bundles need no TensorFlow."""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from sdcnn.core.bundle import Arrays
from sdcnn.inference.member import sigmoid

NORMALISATION_EPSILON = 1e-3
"""The default of Keras's BatchNormalization."""
DENSE_LAYERS = 3
ROWS_AT_ONCE = 64
"""Keeps a batch's activations in the processor's cache."""


class PaperNetwork:
    def __init__(self, arrays: Arrays) -> None:
        """`weight0` and on are in the order of Keras's `get_weights`."""
        blocks = int(arrays["shape"][1])
        weights = iter([arrays[f"weight{n}"] for n in range(6 * blocks + 2 * DENSE_LAYERS)])
        self._blocks = []
        for _ in range(blocks):
            kernel, bias, scale, shift, mean, variance = (next(weights) for _ in range(6))
            scale = scale / np.sqrt(variance + NORMALISATION_EPSILON)
            self._blocks.append((kernel * scale, (bias - mean) * scale + shift))
        self._dense = [(next(weights), next(weights)) for _ in range(DENSE_LAYERS)]

    def _logits(self, rows: NDArray[np.float32]) -> NDArray[np.float32]:
        x: NDArray[Any] = np.pad(rows, ((0, 0), (1, 1)))[..., None]  # Only the first block pads.
        for kernel, bias in self._blocks:
            x = np.tensordot(sliding_window_view(x, len(kernel), axis=1), kernel, ([3, 2], [0, 1]))
            x = np.maximum(np.maximum(x[:, :-1:2], x[:, 1::2]) + bias, 0)
        x = x.reshape(len(x), -1)
        *hidden, (last_kernel, last_bias) = self._dense
        for kernel, bias in hidden:
            x = np.maximum(x @ kernel + bias, 0)
        return np.asarray(x @ last_kernel + last_bias).ravel()

    def __call__(self, rows: NDArray[np.float32]) -> NDArray[np.float32]:
        starts = range(0, len(rows), ROWS_AT_ONCE)
        return sigmoid(np.concatenate([self._logits(rows[n : n + ROWS_AT_ONCE]) for n in starts]))
