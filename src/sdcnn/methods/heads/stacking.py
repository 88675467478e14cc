"""Fitting a fold's logistic layer on its validation chains."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sdcnn.core.alignments import Hit
from sdcnn.core.bundle import Arrays
from sdcnn.core.chains import Chain, joined_labels, labelled_for
from sdcnn.core.errors import InputError
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.member import Heads, Member, joined_heads, stack_inputs
from sdcnn.inference.templates import transfer
from sdcnn.methods.calibration import fit_layer, fold_predictions
from sdcnn.methods.folds import Fold


def stack_fold(
    head_arrays: Sequence[Arrays],
    fold: Fold,
    train: Sequence[Chain],
    test: Sequence[Chain],
    stores: Sequence[EmbeddingStore],
    hits: Sequence[Sequence[Hit]] | None,
) -> tuple[Arrays, dict[str, pd.DataFrame]]:
    """The fold's member of a bundle, and each ligand's predictions for held-out and test chains.

    `hits` are those of `train` then `test` against `train`, or None for no templates.
    """
    number_of = {chain.id: number for number, chain in enumerate([*train, *test])}
    fit = labelled_for(fold.ligand, fold.fit)
    templates = {number_of[chain.id]: chain.binding(fold.ligand) for chain in fit if hits}
    heads, unseen = Heads(joined_heads(head_arrays), fold.outputs), [*fold.held_out, *test]
    logits = {
        chain.id: heads([store[chain.sequence] for store in stores])
        for chain in [*fold.validation, *unseen]
        if chain.labels.keys() & fold.ligands
    }

    def evidence(chain: Chain) -> NDArray[Any] | None:
        return transfer(len(chain.sequence), hits[number_of[chain.id]], templates) if hits else None

    def layer(ligand: str) -> tuple[NDArray[Any], NDArray[Any]]:
        if not (validation := labelled_for(ligand, fold.validation)):
            raise InputError(f"A fold has no validation chain for {ligand}. Add more that bind it.")
        inputs = [
            stack_inputs(logits[c.id][ligand], evidence(c) if ligand == fold.ligand else None)
            for c in validation
        ]
        return fit_layer(np.vstack(inputs), joined_labels(validation, ligand))

    (weights, bias), *others = map(layer, fold.ligands)
    arrays = {
        **joined_heads(head_arrays),
        "stack_weights": weights,
        "stack_bias": bias,
        "other_layers": np.reshape(others, (-1, 2)),
        "templates": np.array(list(templates), np.int32),
    }
    member = Member(arrays, fold.outputs)

    def predictions(ligand: str) -> pd.DataFrame:
        parts = labelled_for(ligand, fold.validation), labelled_for(ligand, unseen)
        scores = [member.calibrated(logits[c.id], evidence(c))[ligand] for p in parts for c in p]
        return fold_predictions(*parts, ligand, np.concatenate(scores))

    return arrays, {ligand: predictions(ligand) for ligand in fold.ligands}
