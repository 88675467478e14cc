"""Training one fold's binding head. Other ligands in the data are extra tasks."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score

from sdcnn.core.chains import Chain, joined_labels, labelled_for
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.head import Head
from sdcnn.methods.folds import Fold
from sdcnn.methods.heads.crops import Example
from sdcnn.methods.heads.trainer import train_head
from sdcnn.methods.tensorflow_setup import tf

POSITIVE_WEIGHT = 2.0
INITIAL_LOG_ODDS = -3.0


def _loss(logits: tf.Tensor, labels: tf.Tensor, known: tf.Tensor) -> tf.Tensor:
    losses = tf.nn.weighted_cross_entropy_with_logits(labels, logits, POSITIVE_WEIGHT)
    return tf.reduce_sum(losses * known)


def training_examples(chains: Sequence[Chain], ligands: Sequence[str]) -> list[Example]:
    examples = []
    for chain in chains:
        targets = np.full((len(chain.sequence), len(ligands)), np.nan, np.float32)
        for ligand in chain.labels:
            targets[:, ligands.index(ligand)] = chain.binding(ligand)
        examples.append((chain.sequence, targets))
    return examples


def train_binding_head(
    fold: Fold, store: EmbeddingStore, settings: Mapping[str, Any]
) -> dict[str, NDArray[Any]]:
    ligands, validation = fold.outputs, labelled_for(fold.ligand, fold.validation)
    scored = ligands.index(fold.ligand)

    def validate(head: Head) -> float:
        logits = np.concatenate([head(store[chain.sequence])[:, scored] for chain in validation])
        return float(average_precision_score(joined_labels(validation, fold.ligand), logits))

    initial = [INITIAL_LOG_ODDS] * len(ligands)
    return train_head(
        training_examples(fold.fit, ligands), store, initial, _loss, validate, settings
    )
