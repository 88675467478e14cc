"""Training the S-DCNN, thousands of steps a compiled call."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score

from sdcnn.inference.paper_features import Rows
from sdcnn.methods.paper.fused import training_logits
from sdcnn.methods.paper.network import DENSE_UNITS, DROPOUT, Scorer, build_network
from sdcnn.methods.stopping import train_until_stalled
from sdcnn.methods.tensorflow_setup import keras, tf

STATISTICS_ROWS = 2048
ROWS_AT_ONCE = 2**16
"""TensorFlow copies what it is given, so it gets an epoch in parts."""
DIE_FACES = 250
"""Fits a byte, and makes the dropout rate a whole number of faces."""


def cross_entropy(labels: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    return tf.reduce_mean(tf.nn.sigmoid_cross_entropy_with_logits(labels, logits[:, 0]))


class Trainer:
    def __init__(
        self, network: keras.Model, data: Rows, batch: int, learning_rate: float, seed: int
    ) -> None:
        self.network = network
        self._rows, self._labels = data[0], data[1].astype(np.float32)
        self._batch = min(batch, len(data[1]))
        self._rng = np.random.default_rng(seed)
        biases = {c.bias.path for c in network.layers if isinstance(c, keras.layers.Conv1D)}
        self._variables = [v for v in network.trainable_variables if v.path not in biases]
        self._optimizer = keras.optimizers.Adam(learning_rate)
        self._optimizer.build(self._variables)
        self._compiled = tf.function(self._steps, jit_compile=True, autograph=False)

    def _steps(self, rows: tf.Tensor, labels: tf.Tensor, dice: tf.Tensor) -> Any:
        def step(number: tf.Tensor, total: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            kept = tf.cast(dice[number], tf.float32) >= DROPOUT * DIE_FACES
            masks = tf.split(tf.where(kept, 1 / (1 - DROPOUT), 0.0), DENSE_UNITS, axis=1)
            with tf.GradientTape() as tape:
                logits = training_logits(self.network, tf.cast(rows[number], tf.float32), masks)
                loss = cross_entropy(labels[number], logits)
            self._optimizer.apply(tape.gradient(loss, self._variables), self._variables)
            return number + 1, total + loss

        return tf.while_loop(lambda number, _: number < rows.shape[0], step, (0, 0.0))[1]

    def run_epoch(self) -> float:
        """Shuffle, train on each whole batch, and return the mean loss."""
        steps = len(self._labels) // self._batch
        parts = min(math.ceil(len(self._labels) / ROWS_AT_ONCE), steps)
        steps -= steps % parts
        order, total = self._rng.permutation(len(self._labels))[: steps * self._batch], 0.0
        for part in order.reshape(parts, -1, self._batch):
            # NumPy draws the dropout far faster than XLA does, step by step.
            dice = self._rng.integers(DIE_FACES, size=(*part.shape, sum(DENSE_UNITS)), dtype="u1")
            total += float(self._compiled(self._rows[part], self._labels[part], dice))
        return total / steps


def measure_statistics(network: keras.Model, rows: NDArray[Any], seed: int = 0) -> None:
    """Set batch normalisation's statistics from some `rows`, under the weights as they now are.

    Keras's moving averages trail the weights. On these unscaled features that slight lag
    can push every score to 1, even on the training rows.
    """
    drawn = np.random.default_rng(seed).permutation(len(rows))[:STATISTICS_ROWS]
    x = rows[drawn, :, None].astype(np.float32)
    for layer in network.layers:
        if isinstance(layer, keras.layers.BatchNormalization):
            mean, variance = tf.nn.moments(x, (0, 1))
            layer.moving_mean.assign(mean)
            layer.moving_variance.assign(variance)
        x = layer(x)


def train_network(fit: Rows, validation: Rows, settings: Mapping[str, Any]) -> Scorer:
    """Train until validation AUPRC stalls, and keep the best epoch."""
    seed = settings["seed"]
    keras.utils.set_random_seed(seed)
    network = build_network(fit[0].shape[1], settings["layers"], settings["filters"])
    trainer = Trainer(network, fit, settings["batch"], settings["learning_rate"], seed)
    scorer = Scorer(network)

    def epoch() -> tuple[float, float, list[NDArray[Any]]]:
        loss = trainer.run_epoch()
        measure_statistics(network, fit[0], seed)
        score = average_precision_score(validation[1], scorer(validation[0]))
        return loss, score, network.get_weights()

    network.set_weights(train_until_stalled(epoch, settings["max_epochs"], settings["patience"]))
    return scorer
