"""Training a head in Keras, for any per-residue loss."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.head import BLOCKS, REACH, Head, forward, layer_shapes
from sdcnn.methods.heads.crops import CROP, CROPS_PER_BATCH, Example, crop_batches
from sdcnn.methods.stopping import train_until_stalled
from sdcnn.methods.tensorflow_setup import keras, tf

WEIGHT_DECAY = 0.05
AVERAGED_STEPS = 400
"""The head that is kept is a moving average of the weights, over this many steps or an epoch."""
STEPS_PER_CHAIN = 0.5
SCALER_CHAINS = 200

Loss = Callable[[tf.Tensor, tf.Tensor, tf.Tensor], tf.Tensor]
"""From outputs, targets (0 where unknown) and the 0/1 mask of known targets, to a sum."""


def _moments(embeddings: Sequence[NDArray[np.float16]]) -> tuple[NDArray[Any], NDArray[Any]]:
    sample = np.concatenate([e[:: 1 + len(e) // 50] for e in embeddings], dtype=np.float32)
    return sample.mean(axis=0), sample.std(axis=0) + np.float32(1e-3)


class _Trainer:
    def __init__(
        self,
        moments: tuple[NDArray[Any], NDArray[Any]],
        initial_outputs: Sequence[float],
        loss: Loss,
        settings: Mapping[str, Any],
        chains: int,
    ) -> None:
        self.mean, self.spread = moments
        self.loss, self.units = loss, settings["units"]
        self.dropout = settings["dropout"]  # Of the features. Hidden units have half of it.
        self.averaged_steps = max(AVERAGED_STEPS, STEPS_PER_CHAIN * chains)
        self.rng = np.random.default_rng(settings["seed"])
        initial = {}
        for layer, shape in layer_shapes(len(self.mean), len(initial_outputs), self.units).items():
            initial[f"{layer}_kernel"] = self.rng.uniform(-1, 1, shape) / np.sqrt(shape[0])
            initial[f"{layer}_bias"] = np.zeros(shape[1])
        initial["output_bias"] = np.array(initial_outputs)
        self.weights, self.average = (
            {name: keras.Variable(value.astype(np.float32)) for name, value in initial.items()}
            for _ in range(2)
        )
        self.optimizer = keras.optimizers.AdamW(settings["learning_rate"], WEIGHT_DECAY)
        self.optimizer.build(list(self.weights.values()))
        self.step = tf.function(self._step, jit_compile=True, autograph=False)

    def _step(self, *batch: tf.Tensor) -> tf.Tensor:
        features, present, targets, feature_mask, hidden_masks = batch
        features = (tf.cast(features, tf.float32) - self.mean) * (feature_mask / self.spread)
        masks = iter(tf.unstack(tf.cast(hidden_masks, tf.float32) / (1 - self.dropout / 2)))
        known = ~tf.math.is_nan(targets)
        variables = list(self.weights.values())
        with tf.GradientTape() as tape:
            outputs = forward(keras.ops, self.weights, features, present, lambda x: x * next(masks))
            total = self.loss(outputs, tf.where(known, targets, 0.0), tf.cast(known, tf.float32))
            loss = total / (CROP * CROPS_PER_BATCH)
        self.optimizer.apply(tape.gradient(loss, variables), variables)
        # Early on the window is the last half of all steps, so the random start is forgotten.
        steps = tf.cast(self.optimizer.iterations, tf.float32)
        rate = tf.maximum(2 / (1 + steps), 1 / self.averaged_steps)
        for name, average in self.average.items():
            average.assign_add(rate * (self.weights[name] - average))
        return loss

    def run_epoch(self, examples: Sequence[Example], store: EmbeddingStore) -> float:
        losses = []
        hidden_shape = (BLOCKS + 1, CROPS_PER_BATCH, CROP + 2 * REACH, self.units)
        for batch in crop_batches(examples, store, self.rng):
            # A feature is dropped for a whole crop: as good as by residue, with far fewer draws.
            kept = self.rng.random((CROPS_PER_BATCH, 1, len(self.mean))) >= self.dropout
            hidden = self.rng.integers(250, size=hidden_shape, dtype=np.uint8)
            masks = kept / np.float32(1 - self.dropout), hidden >= self.dropout / 2 * 250
            losses.append(float(self.step(*batch, *masks)))
        return float(np.mean(losses))

    def export(self) -> dict[str, NDArray[Any]]:
        """The averaged weights, with fp16 kernels and the scaler folded into the projection."""
        arrays = {name: variable.numpy() for name, variable in self.average.items()}
        arrays["projection_kernel"] = arrays["projection_kernel"] / self.spread[:, None]
        arrays |= {name: a.astype(np.float16) for name, a in arrays.items() if "kernel" in name}
        shift = self.mean @ arrays["projection_kernel"].astype(np.float32)
        return arrays | {"projection_bias": arrays["projection_bias"] - shift}


def train_head(
    examples: Sequence[Example],
    store: EmbeddingStore,
    initial_outputs: Sequence[float],
    loss: Loss,
    validate: Callable[[Head], float],
    settings: Mapping[str, Any],
) -> dict[str, NDArray[Any]]:
    """Train until `validate` stops rising, and return the best epoch's arrays."""
    sample = examples[:: 1 + len(examples) // SCALER_CHAINS]
    moments = _moments([store[sequence] for sequence, _ in sample])
    trainer = _Trainer(moments, initial_outputs, loss, settings, len(examples))

    def epoch() -> tuple[float, float, dict[str, NDArray[Any]]]:
        mean_loss = trainer.run_epoch(examples, store)
        arrays = trainer.export()
        return mean_loss, validate(Head(arrays)), arrays

    return train_until_stalled(epoch, settings["max_epochs"], settings["patience"])
