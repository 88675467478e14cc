"""Training and scoring the predictor that stands in for ANGLOR."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.head import Head
from sdcnn.inference.tracks.builtin import OUTPUTS, PHI, PSI, RSA, SS3, decode
from sdcnn.methods.heads.trainer import train_head
from sdcnn.methods.local_structure.labels import Labelled, accuracy
from sdcnn.methods.tensorflow_setup import tf

VALIDATION_EVERY = 20
RSA_WEIGHT = 10.0
"""Brings its squared error to the size of the other losses."""


def _loss(outputs: tf.Tensor, targets: tf.Tensor, known: tf.Tensor) -> tf.Tensor:
    def angle_loss(predicted: tf.Tensor, degrees: tf.Tensor) -> tf.Tensor:
        # A distance, not its square: the median is what minimises mean absolute error.
        radians = degrees * (np.pi / 180)
        miss = predicted - tf.stack([tf.sin(radians), tf.cos(radians)], axis=-1)
        return tf.sqrt(tf.reduce_sum(miss * miss, axis=-1) + 1e-4)

    ss3, rsa, phi, psi = tf.unstack(targets, axis=-1)
    losses = [
        tf.nn.softmax_cross_entropy_with_logits(
            tf.one_hot(tf.cast(ss3, tf.int32), 3), outputs[..., SS3]
        ),
        RSA_WEIGHT * tf.square(outputs[..., RSA] - rsa),
        angle_loss(outputs[..., PHI], phi),
        angle_loss(outputs[..., PSI], psi),
    ]
    return tf.reduce_sum(tf.stack(losses, axis=-1) * known)


def train_local_structure(
    chains: Sequence[Labelled], store: EmbeddingStore, settings: Mapping[str, Any]
) -> dict[str, NDArray[Any]]:
    validation = chains[::VALIDATION_EVERY]
    fit = [
        (sequence, tracks.astype(np.float32))
        for number, (sequence, tracks) in enumerate(chains)
        if number % VALIDATION_EVERY
    ]

    def validate(head: Head) -> float:
        scores = accuracy(validation, [decode(head(store[s])) for s, _ in validation])
        return scores["q3"] + scores["rsa_r"] - (scores["phi_mae"] + scores["psi_mae"]) / 180

    return train_head(fit, store, [0.0] * OUTPUTS, _loss, validate, settings)
