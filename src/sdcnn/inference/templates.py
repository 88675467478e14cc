"""Carrying the labels of similar training chains over alignments."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.alignments import Hit

HALF_TRUSTED_BITS = 20.0
"""A lone template with this score gives half the evidence that it could."""


def transfer(
    length: int, hits: Sequence[Hit], labels: Mapping[int, NDArray[np.bool_]]
) -> NDArray[np.float64]:
    """(length, 2): the evidence that each residue binds, and that it does not, from 0 to 1.

    `labels` holds the templates that may be used, by target number. Other hits are ignored.
    """
    votes = np.zeros((length, 2))
    for hit in hits:
        if hit.target in labels:
            query, target = hit.pairs
            votes[query, np.where(labels[hit.target][target], 0, 1)] += max(hit.bits, 0)
    return np.asarray(votes / (votes.sum(axis=1, keepdims=True) + HALF_TRUSTED_BITS))
