"""One fold of a paper model: its feature tables, its resampled set, and its classifier."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import pandas as pd
from numpy.typing import NDArray

from sdcnn.core.chains import Chain, joined_labels
from sdcnn.inference.paper_features import FeatureTables, Rows, chain_windows
from sdcnn.inference.tracks.form import Tracks
from sdcnn.methods.calibration import calibrate_fold
from sdcnn.methods.folds import Fold
from sdcnn.methods.paper.recipes import Recipe


def train_fold(
    recipe: Recipe,
    settings: Mapping[str, Any],
    resampled: Rows,
    tables: FeatureTables,
    fold: Fold,
    test: Sequence[Chain],
    tracks: Mapping[str, Tracks],
) -> tuple[dict[str, NDArray[Any]], pd.DataFrame]:
    """The fold's member of a bundle, and its predictions for held-out and test chains.

    Forests and SVMs have no safe file format, so their members hold the tables alone.
    """
    unseen = [*fold.held_out, *test]
    rows = tables.rows(chain_windows([*fold.validation, *unseen], tracks), recipe.groups)
    parts = fold.validation, unseen, fold.ligand
    # Each kind's library takes seconds to load, so a job loads only its own.
    if not recipe.shape:
        from sdcnn.methods.paper.classic import train_forest, train_svm

        train = train_svm if recipe.classifier == "svm" else train_forest
        return dict(tables.arrays), calibrate_fold(*parts, train(*resampled, **settings)(rows))[1]

    from sdcnn.methods.paper.training import train_network

    labels = joined_labels(fold.validation, fold.ligand)
    validation = rows[: len(labels)], labels
    scorer = train_network(resampled, validation, {**settings, **asdict(recipe.shape)})
    line, predictions = calibrate_fold(*parts, scorer(rows))
    return {**tables.arrays, **scorer.to_arrays(*line)}, predictions
