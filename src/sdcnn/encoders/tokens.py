"""Cutting a chain into the windows of tokens that ESM-2 reads."""

import itertools
import math

import numpy as np
from numpy.typing import NDArray

from sdcnn.encoders.checkpoints import MAX_RESIDUES

MIN_OVERLAP = 256
START_TOKEN, END_TOKEN = 0, 2
FIRST_RESIDUE_TOKEN = 4
RESIDUE_TOKENS = "LAGVSERTIDPKQNFYMHWCXBUZO"

_TOKEN_OF_BYTE = np.full(256, FIRST_RESIDUE_TOKEN + RESIDUE_TOKENS.index("X"), np.int64)
_TOKEN_OF_BYTE[list(RESIDUE_TOKENS.encode())] = FIRST_RESIDUE_TOKEN + np.arange(len(RESIDUE_TOKENS))


def tokenise(residues: str) -> NDArray[np.int64]:
    body = _TOKEN_OF_BYTE[np.frombuffer(residues.encode("ascii"), np.uint8)]
    return np.concatenate([[START_TOKEN], body, [END_TOKEN]])


def windows(length: int) -> list[tuple[slice, slice]]:
    """Overlapping windows, each with the part of it that is kept: up to mid-overlap.

    >>> windows(1500)
    [(slice(0, 1022, None), slice(0, 750, None)), (slice(478, 1500, None), slice(272, 1022, None))]
    """
    spare = max(length - MAX_RESIDUES, 0)
    count = 1 + math.ceil(spare / (MAX_RESIDUES - MIN_OVERLAP))
    starts = np.linspace(0, spare, count).round().astype(int).tolist()
    seams = [0, *((a + MAX_RESIDUES + b) // 2 for a, b in itertools.pairwise(starts)), length]
    return [
        (slice(start, start + MAX_RESIDUES), slice(first - start, last - start))
        for start, (first, last) in zip(starts, itertools.pairwise(seams), strict=True)
    ]
