"""Grouping related chains."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from sdcnn.core.alignments import Hit
from sdcnn.core.chains import Chain


def families(
    sequences: Sequence[str], hits: Sequence[Sequence[Hit]], min_identity: float
) -> NDArray[np.int32]:
    """A family number for each sequence, by single linkage. Identical ones always share one."""
    first: dict[str, int] = {}
    links = [(n, first.setdefault(sequence, n)) for n, sequence in enumerate(sequences)]
    links += [
        (n, hit.target) for n, found in enumerate(hits) for hit in found
        if hit.is_relative(min_identity)
    ]  # fmt: skip
    graph = coo_array((np.ones(len(links)), np.transpose(links)), shape=(len(sequences),) * 2)
    return np.asarray(connected_components(graph, directed=False)[1])


def nearest_training_chains(
    train: Sequence[Chain], test: Sequence[Chain], hits: Sequence[Sequence[Hit]]
) -> pd.DataFrame:
    """For each test chain, its most identical relative in training, or identity 0 for none."""
    rows = []
    for chain, found in zip(test, hits, strict=True):
        relatives = [hit for hit in found if hit.is_relative(0)]
        best = max(relatives, key=lambda hit: hit.identity, default=None)
        nearest = (train[best.target].id, best.identity, best.coverage) if best else ("", 0.0, 0.0)
        rows.append((chain.id, *nearest))
    return pd.DataFrame(rows, columns=["id", "nearest_training_chain", "identity", "coverage"])
