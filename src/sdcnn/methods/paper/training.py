"""Training the S-DCNN, an epoch a compiled call."""

import itertools
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score

from sdcnn.methods.paper.fused import training_logits
from sdcnn.methods.paper.network import DENSE_UNITS, DROPOUT, Scorer, build_network, log_odds
from sdcnn.methods.stopping import train_until_stalled
from sdcnn.methods.tensorflow_setup import keras, tf

STATISTICS_ROWS = 2048
DIE_FACES = 250
"""Fits a byte, and makes the dropout rate a whole number of faces."""

Rows = tuple[NDArray[np.float32], NDArray[np.bool_]]


def cross_entropy(labels: tf.Tensor, logits: tf.Tensor) -> tf.Tensor:
    return tf.reduce_mean(tf.nn.sigmoid_cross_entropy_with_logits(labels, log_odds(logits)))


class Trainer:
    def __init__(
        self, network: keras.Model, data: Rows, batch: int, learning_rate: float, seed: int
    ) -> None:
        self.network = network
        self._rows, self._labels = tf.constant(data[0]), tf.constant(data[1], tf.float32)
        self._batch = min(batch, len(data[1]))
        self._rng = np.random.default_rng(seed)
        biases = {c.bias.path for c in network.layers if isinstance(c, keras.layers.Conv1D)}
        self._variables = [v for v in network.trainable_variables if v.path not in biases]
        self._optimizer = keras.optimizers.Adam(learning_rate)
        self._optimizer.build(self._variables)
        self._compiled = tf.function(self._steps, jit_compile=True, autograph=False)

    def _steps(self, rows: tf.Tensor, labels: tf.Tensor, order: tf.Tensor, dice: tf.Tensor) -> Any:
        def step(number: tf.Tensor, total: tf.Tensor) -> tuple[tf.Tensor, tf.Tensor]:
            kept = tf.cast(dice[number], tf.float32) >= DROPOUT * DIE_FACES
            masks = tf.split(tf.where(kept, 1 / (1 - DROPOUT), 0.0), DENSE_UNITS, axis=1)
            with tf.GradientTape() as tape:
                logits = training_logits(self.network, tf.gather(rows, order[number]), masks)
                loss = cross_entropy(tf.gather(labels, order[number]), logits)
            self._optimizer.apply(tape.gradient(loss, self._variables), self._variables)
            return number + 1, total + loss

        return tf.while_loop(lambda number, _: number < order.shape[0], step, (0, 0.0))[1]

    def run_epoch(self) -> float:
        """Shuffle, train on each whole batch, and return the mean loss."""
        steps = len(self._labels) // self._batch
        order = self._rng.permutation(len(self._labels))[: steps * self._batch].reshape(steps, -1)
        # NumPy draws an epoch's dropout far faster than XLA does, step by step.
        dice = self._rng.integers(DIE_FACES, size=(*order.shape, sum(DENSE_UNITS)), dtype=np.uint8)
        return float(self._compiled(self._rows, self._labels, order.astype(np.int32), dice)) / steps


def measure_statistics(network: keras.Model, rows: NDArray[np.float32]) -> None:
    """Set batch normalisation's statistics from `rows`, under the weights as they now are.

    Keras's moving averages trail the weights. On these unscaled features that slight lag
    can push every score to 1, even on the training rows.
    """
    x = rows[..., None]
    for layer in network.layers:
        if isinstance(layer, keras.layers.BatchNormalization):
            mean, variance = tf.nn.moments(x, (0, 1))
            layer.moving_mean.assign(mean)
            layer.moving_variance.assign(variance)
        x = layer(x)


def train_network(
    fit: Rows, validation: Rows | None, settings: Mapping[str, Any], outputs: int = 1
) -> Scorer:
    """Train until validation AUPRC stalls, and keep the best epoch.

    Without `validation`, do as the authors' script does: all epochs, and Keras's statistics.
    """
    seed = settings["seed"]
    keras.utils.set_random_seed(seed)
    network = build_network(fit[0].shape[1], settings["layers"], settings["filters"], outputs)
    trainer = Trainer(network, fit, settings["batch"], settings["learning_rate"], seed)
    scorer = Scorer(network)
    sample = fit[0][np.random.default_rng(seed).permutation(len(fit[0]))[:STATISTICS_ROWS]]
    later_is_better = itertools.count()

    def epoch() -> tuple[float, float, list[NDArray[Any]]]:
        loss = trainer.run_epoch()
        if validation is None:
            return loss, next(later_is_better), network.get_weights()
        measure_statistics(network, sample)
        score = average_precision_score(validation[1], scorer(validation[0]))
        return loss, score, network.get_weights()

    network.set_weights(train_until_stalled(epoch, settings["max_epochs"], settings["patience"]))
    return scorer
