"""The S-DCNN, in stock Keras layers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.methods.tensorflow_setup import keras, tf

KERNEL = 3
DENSE_UNITS = (64, 32)
DROPOUT = 0.2
SCORING_BATCH = 256


def build_network(
    width: int, layers: int, filters: int, outputs: int = 1, first_dropout: float = 0.0
) -> keras.Model:
    """The output is a logit. The last two settings are for the authors' form of it."""
    stack = [keras.Input((width, 1))]
    for block in range(layers):
        stack += [
            keras.layers.Conv1D(filters, KERNEL, padding="valid" if block else "same"),
            keras.layers.BatchNormalization(),
            keras.layers.ReLU(),
            keras.layers.MaxPooling1D(2),
        ]
        if first_dropout and not block:
            stack.append(keras.layers.Dropout(first_dropout))
    stack.append(keras.layers.Flatten())
    for units in DENSE_UNITS:
        stack += [keras.layers.Dense(units, activation="relu"), keras.layers.Dropout(DROPOUT)]
    return keras.Sequential([*stack, keras.layers.Dense(outputs)])


class Scorer:
    """Gives a network's logits, in batches of one size, so that it compiles once."""

    def __init__(self, network: keras.Model) -> None:
        self.network = network
        self._batch = tf.function(
            lambda rows: network(rows[..., None], training=False)[:, 0],
            jit_compile=True,
            autograph=False,
        )

    def to_arrays(self, slope: float = 1.0, shift: float = 0.0) -> dict[str, NDArray[Any]]:
        """With a calibration of the logit folded into the last layer."""
        network = self.network
        blocks = [layer for layer in network.layers if isinstance(layer, keras.layers.Conv1D)]
        shape = [network.input_shape[1], len(blocks), blocks[0].filters, network.output_shape[1]]
        *hidden, kernel, bias = network.get_weights()
        weights = [*hidden, slope * kernel, slope * bias + shift]
        return {"shape": np.array(shape), **{f"weight{n}": w for n, w in enumerate(weights)}}

    def __call__(self, rows: NDArray[np.float32]) -> NDArray[np.float32]:
        batches = (rows[n : n + SCORING_BATCH] for n in range(0, len(rows), SCORING_BATCH))
        padded = (np.pad(batch, ((0, SCORING_BATCH - len(batch)), (0, 0))) for batch in batches)
        return np.concatenate([self._batch(batch).numpy() for batch in padded])[: len(rows)]
