"""Matthews correlation, and the threshold that maximises it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.float64]


def mcc(tp: Counts, fp: Counts, positives: Counts, negatives: Counts) -> Counts:
    """Equation 11 for many confusion matrices at once; 0 where a margin is empty."""
    spread = positives * negatives * (tp + fp) * (positives + negatives - tp - fp)
    return np.asarray((tp * negatives - fp * positives) / np.sqrt(np.maximum(spread, 1)))


def best_threshold(labels: NDArray[np.bool_], scores: NDArray[Any]) -> float:
    """A residue is called at or above it. It lies midway to the next lower score."""
    levels, level_of = np.unique(scores, return_inverse=True)
    tp, fp = (np.bincount(level_of, side)[::-1].cumsum()[::-1] for side in (labels, ~labels))
    best = int(np.argmax(mcc(tp, fp, tp[0], fp[0])))
    return (float(levels[best]) + float(levels[max(best - 1, 0)])) / 2
