"""Training one fold's binding head. Other ligands in the data are extra tasks."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score

from sdcnn.core.chains import Chain, joined_labels, labelled_for
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.head import Head
from sdcnn.methods.folds import ANY_LIGAND, Fold, exclusive
from sdcnn.methods.heads.crops import Example
from sdcnn.methods.heads.trainer import train_head
from sdcnn.methods.tensorflow_setup import tf

POSITIVE_WEIGHT = 2.0
JUDGE_WEIGHT = 0.3
"""In the loss, of each output that only the judge reads. At 1 they crowd out the ligands' own."""
INITIAL_LOG_ODDS = -3.0


def training_examples(chains: Sequence[Chain], fold: Fold) -> list[Example]:
    """A ligand's own output learns only from its chains, which is best for where it binds."""
    outputs, examples = fold.outputs, []
    for chain in chains:
        sites = {ligand: chain.binding(ligand) for ligand in chain.labels}
        known: dict[str, Any] = {**sites, ANY_LIGAND: np.any(list(sites.values()), axis=0)}
        if sites.keys() & fold.ligands:
            known |= {exclusive(ligand): sites.get(ligand, False) for ligand in fold.ligands}
        targets = np.empty((len(chain.sequence), len(outputs)), np.float32)
        for column, output in enumerate(outputs):
            targets[:, column] = known.get(output, np.nan)
        examples.append((chain.sequence, targets))
    return examples


def train_binding_head(
    fold: Fold, store: EmbeddingStore, settings: Mapping[str, Any]
) -> dict[str, NDArray[Any]]:
    validation = labelled_for(fold.ligand, fold.validation)

    def validate(head: Head) -> float:
        logits = np.concatenate([head(store[chain.sequence])[:, 0] for chain in validation])
        return float(average_precision_score(joined_labels(validation, fold.ligand), logits))

    for_judge = np.isin(fold.outputs, [ANY_LIGAND, *map(exclusive, fold.ligands)])
    weights = np.where(for_judge, JUDGE_WEIGHT, 1).astype(np.float32)

    def loss(logits: tf.Tensor, labels: tf.Tensor, known: tf.Tensor) -> tf.Tensor:
        losses = tf.nn.weighted_cross_entropy_with_logits(labels, logits, POSITIVE_WEIGHT)
        return tf.reduce_sum(losses * known * weights)

    initial = [INITIAL_LOG_ODDS] * len(fold.outputs)
    return train_head(training_examples(fold.fit, fold), store, initial, loss, validate, settings)
