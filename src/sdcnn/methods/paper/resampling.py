"""Resampling training rows to one binding row for each non-binding one."""

from typing import Any, Self

import numpy as np
from imblearn.over_sampling import SMOTE
from imblearn.under_sampling import RandomUnderSampler
from numpy.typing import NDArray
from sklearn.neighbors import NearestNeighbors

from sdcnn.core.errors import InputError
from sdcnn.inference.paper_features import Rows

SMOTE_NEIGHBOURS = 5
BLENDS_AT_ONCE = 2**15
"""SMOTE needs seven times the memory of the rows that it makes."""


class _FoundOnce(NearestNeighbors):  # type: ignore[misc]
    """Spares SMOTE the same search for each block of blends."""

    def __sklearn_clone__(self) -> Self:
        return self

    def kneighbors(self, *arguments: Any, **options: Any) -> Any:
        if not hasattr(self, "found"):
            self.found = super().kneighbors(*arguments, **options)
        return self.found


def _smote(rows: NDArray[Any], labels: NDArray[np.bool_], seed: int) -> Rows:
    rare = bool(labels.mean() <= 0.5)
    parents = rows[labels == rare].astype(np.float32)
    if len(parents) <= SMOTE_NEIGHBOURS:
        raise InputError(
            f"SMOTE needs more than {SMOTE_NEIGHBOURS} binding residues in each fold's fit "
            f"chains, and one has {len(parents)}. Add labelled chains."
        )
    # It takes no fewer than two classes, and reads nothing of the other.
    given = np.vstack([parents[:1], parents]), np.minimum(np.arange(1 + len(parents)), 1)
    search, rng = _FoundOnce(n_neighbors=1 + SMOTE_NEIGHBOURS), np.random.RandomState(seed)
    balanced = np.empty((2 * (len(rows) - len(parents)), rows.shape[1]), rows.dtype)
    balanced[: len(rows)] = rows
    for start in range(len(rows), len(balanced), BLENDS_AT_ONCE):
        block = balanced[start : start + BLENDS_AT_ONCE]
        wanted = {1: len(parents) + len(block)}
        smote = SMOTE(sampling_strategy=wanted, random_state=rng, k_neighbors=search)
        block[:] = smote.fit_resample(*given)[0][-len(block) :]
    return balanced, np.concatenate([labels, np.full(len(balanced) - len(rows), rare)])


def resample(rows: NDArray[Any], labels: NDArray[np.bool_], how: str, seed: int) -> Rows:
    """`how` is `none`, `smote` or `rus`. SMOTE appends its rows."""
    if how == "smote":
        return _smote(rows, labels, seed)
    if how == "rus":
        rows, labels = RandomUnderSampler(random_state=seed).fit_resample(rows, labels)
    return rows, labels
