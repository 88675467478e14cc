"""The mean of a method's fold models, and its threshold."""

from collections.abc import Sequence

import pandas as pd

from sdcnn.core.chains import Chain
from sdcnn.methods.calibration import steady_threshold
from sdcnn.scoring.predictions import of_ligand, with_labels


def ensemble_threshold(folds: pd.DataFrame, train: Sequence[Chain], ligand: str) -> float:
    held_out = with_labels(folds, train, ligand)
    return steady_threshold(held_out["label"].to_numpy(), held_out["probability"].to_numpy())


def ensemble_predictions(
    folds: pd.DataFrame, train: Sequence[Chain], test: Sequence[Chain], ligand: str
) -> pd.DataFrame:
    """The fold models' mean on the test chains, at the threshold of the held-out folds."""
    mean = (
        of_ligand(folds, ligand).groupby(["id", "position"], as_index=False)[["probability"]].mean()
    )
    return with_labels(mean, test, ligand).assign(
        threshold=ensemble_threshold(folds, train, ligand)
    )
