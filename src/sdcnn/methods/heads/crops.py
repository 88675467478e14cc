"""Batches of short crops, read from the embedding store as training needs them."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.encoders.store import EmbeddingStore
from sdcnn.inference.head import REACH

CROP = 64
CROPS_PER_BATCH = 8
EMPTY_SHARE = 0.4
"""Most crops hold no binding residue and teach little, so an epoch takes only this share."""

Example = tuple[str, NDArray[np.float32]]
"""A sequence and its targets: (residues, columns), NaN where unknown."""


def crop_batches(
    examples: Sequence[Example], store: EmbeddingStore, rng: np.random.Generator
) -> Iterator[tuple[NDArray[Any], ...]]:
    """One epoch of (features, present, targets), all of one shape, so that XLA compiles once.

    Each crop has a margin without targets, so its residues see their true neighbours.
    """
    crops = []
    for number, (sequence, known) in enumerate(examples):
        # The slack of a last, partial crop moves the cuts from epoch to epoch.
        shift = int(rng.integers(-len(sequence) % CROP + 1))
        crops += [
            (number, start)
            for start in range(-shift, len(sequence), CROP)
            if np.nansum(np.abs(known[max(start, 0) : start + CROP])) or rng.random() < EMPTY_SHARE
        ]
    rng.shuffle(crops)
    shape = (CROPS_PER_BATCH, CROP + 2 * REACH)
    width, columns = store[examples[0][0]].shape[1], examples[0][1].shape[1]
    for batch_start in range(0, len(crops), CROPS_PER_BATCH):
        features = np.zeros((*shape, width), np.float16)
        present = np.zeros((*shape, 1), np.float32)
        targets = np.full((*shape, columns), np.nan, np.float32)
        for row, (number, start) in enumerate(crops[batch_start : batch_start + CROPS_PER_BATCH]):
            sequence, known = examples[number]
            origin = start - REACH
            first, last = max(origin, 0), min(start + CROP + REACH, len(sequence))
            placed = row, slice(first - origin, last - origin)
            features[placed], targets[placed] = store[sequence][first:last], known[first:last]
            present[placed] = 1
        targets[:, :REACH] = targets[:, -REACH:] = np.nan
        yield features, present, targets
