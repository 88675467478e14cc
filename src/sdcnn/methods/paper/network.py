"""The S-DCNN, in stock Keras layers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.methods.tensorflow_setup import keras, tf

KERNEL = 3
DENSE_UNITS = (64, 32)
DROPOUT = 0.2
SCORING_BATCH = 256


def build_network(width: int, layers: int, filters: int, outputs: int = 1) -> keras.Model:
    """The output is a logit: the sigmoid is applied by the loss, and by `Scorer`."""
    stack = [keras.Input((width, 1))]
    for block in range(layers):
        stack += [
            keras.layers.Conv1D(filters, KERNEL, padding="valid" if block else "same"),
            keras.layers.BatchNormalization(),
            keras.layers.ReLU(),
            keras.layers.MaxPooling1D(2),
        ]
    stack.append(keras.layers.Flatten())
    for units in DENSE_UNITS:
        stack += [keras.layers.Dense(units, activation="relu"), keras.layers.Dropout(DROPOUT)]
    return keras.Sequential([*stack, keras.layers.Dense(outputs)])


def log_odds(logits: tf.Tensor) -> tf.Tensor:
    """Of binding, from our one output or the authors' two.

    Keras takes their sparse cross-entropy from the logits behind the sigmoids: a softmax.
    """
    return logits[:, 0] if logits.shape[1] == 1 else logits[:, 1] - logits[:, 0]


class Scorer:
    """Applies a network in batches of one size, so that it compiles once."""

    def __init__(self, network: keras.Model) -> None:
        self.network = network
        self._batch = tf.function(
            lambda rows: tf.sigmoid(log_odds(network(rows[..., None], training=False))),
            jit_compile=True,
            autograph=False,
        )

    def to_arrays(self) -> dict[str, NDArray[Any]]:
        network = self.network
        blocks = [layer for layer in network.layers if isinstance(layer, keras.layers.Conv1D)]
        shape = [network.input_shape[1], len(blocks), blocks[0].filters, network.output_shape[1]]
        weights = {f"weight{n}": weight for n, weight in enumerate(network.get_weights())}
        return {"shape": np.array(shape), **weights}

    def __call__(self, rows: NDArray[np.float32]) -> NDArray[np.float32]:
        padded = np.pad(rows, ((0, -len(rows) % SCORING_BATCH), (0, 0)))
        batches = padded.reshape(-1, SCORING_BATCH, rows.shape[1])
        return np.concatenate([self._batch(batch).numpy() for batch in batches])[: len(rows)]
