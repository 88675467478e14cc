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

    They are as few, and then as short, as the limit and the overlap allow.

    >>> windows(1500)
    [(slice(0, 878, None), slice(0, 750, None)), (slice(622, 1500, None), slice(128, 878, None))]
    """
    count = 1 + math.ceil(max(length - MAX_RESIDUES, 0) / (MAX_RESIDUES - MIN_OVERLAP))
    size = math.ceil((length + (count - 1) * MIN_OVERLAP) / count)
    starts = [number * (length - size) // max(count - 1, 1) for number in range(count)]
    seams = [0, *((a + size + b) // 2 for a, b in itertools.pairwise(starts)), length]
    return [
        (slice(start, start + size), slice(first - start, last - start))
        for start, (first, last) in zip(starts, itertools.pairwise(seams), strict=True)
    ]
