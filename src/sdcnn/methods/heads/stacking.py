"""Fitting a fold's logistic layer on its validation chains."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sdcnn.core.alignments import Hit
from sdcnn.core.bundle import Arrays
from sdcnn.core.chains import Chain, joined_labels, labelled_for
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.member import Embeddings, Heads, Member, joined_heads, stack_inputs
from sdcnn.inference.templates import transfer
from sdcnn.methods.calibration import fit_layer
from sdcnn.methods.folds import Fold
from sdcnn.scoring.predictions import fold_predictions


def stack_fold(
    head_arrays: Sequence[Arrays],
    fold: Fold,
    train: Sequence[Chain],
    test: Sequence[Chain],
    stores: Sequence[EmbeddingStore],
    hits: Sequence[Sequence[Hit]] | None,
) -> tuple[Arrays, pd.DataFrame]:
    """The fold's member of a bundle, and its predictions for held-out and test chains.

    `hits` are those of `train` then `test` against `train`, or None for no templates.
    """
    number_of = {chain.id: number for number, chain in enumerate([*train, *test])}
    ligand = fold.ligand
    fit, validation, unseen = (
        labelled_for(ligand, chains)
        for chains in (fold.fit, fold.validation, [*fold.held_out, *test])
    )
    templates = {number_of[chain.id]: chain.binding(ligand) for chain in fit if hits}

    def evidence(chain: Chain) -> NDArray[Any] | None:
        return transfer(len(chain.sequence), hits[number_of[chain.id]], templates) if hits else None

    def embeddings(chain: Chain) -> Embeddings:
        return [store[chain.sequence] for store in stores]

    heads = Heads(joined_heads(head_arrays), fold.outputs)
    inputs = np.vstack(
        [stack_inputs(heads(embeddings(c))[ligand], evidence(c)) for c in validation]
    )
    weights, bias = fit_layer(inputs, joined_labels(validation, ligand))
    arrays = {
        **joined_heads(head_arrays),
        "stack_weights": weights,
        "stack_bias": bias,
        "templates": np.array(list(templates), np.int32),
    }
    member = Member(arrays, fold.outputs, ligand)
    scores = [member(embeddings(c), evidence(c))[ligand] for c in [*validation, *unseen]]
    return arrays, fold_predictions(validation, unseen, ligand, np.concatenate(scores))
