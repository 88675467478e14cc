"""Resampling training rows to one binding row for each non-binding one."""

import numpy as np
from imblearn.over_sampling import SMOTE
from imblearn.under_sampling import RandomUnderSampler
from numpy.typing import NDArray

from sdcnn.core.errors import InputError

SMOTE_NEIGHBOURS = 5


def resample(
    rows: NDArray[np.float32], labels: NDArray[np.bool_], how: str, seed: int
) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
    """`how` is `none`, `smote`, or `rus` and the number of a draw. SMOTE appends its rows."""
    if how == "none":
        return rows, labels
    if how != "smote":
        sampler = RandomUnderSampler(random_state=seed + 1000 * int(how.removeprefix("rus")))
    elif labels.sum() > SMOTE_NEIGHBOURS:
        sampler = SMOTE(random_state=seed, k_neighbors=SMOTE_NEIGHBOURS)
    else:
        raise InputError(
            f"SMOTE needs more than {SMOTE_NEIGHBOURS} binding residues in each fold's fit "
            f"chains, and one has {labels.sum()}. Add labelled chains."
        )
    new_rows, new_labels = sampler.fit_resample(rows, labels)
    return new_rows, new_labels
