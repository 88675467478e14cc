"""Whether a protein binds ATP at all, judged by how complete its best site is."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.inference.member import sigmoid

ATP_SITE_SIZES = (3, 8, 16, 32)
OTHER_SITE_SIZE = 8


def site_evidence(probabilities: NDArray[Any]) -> NDArray[np.float64]:
    """The log-odds of the mean top scores: at several sizes for ATP, at one for other ligands."""
    ranked = -np.sort(-probabilities, axis=0)
    atp = [ranked[:size, 0].sum() / size for size in ATP_SITE_SIZES]
    means = np.clip(
        [*atp, *ranked[:OTHER_SITE_SIZE, 1:].sum(axis=0) / OTHER_SITE_SIZE], 1e-4, 0.9999
    )
    return np.asarray(np.log(means / (1 - means)))


@dataclass(frozen=True)
class ProteinStep:
    weights: list[float]
    bias: float
    cutoff: float
    """No site is called in a protein whose probability is lower."""

    def probability(self, evidence: NDArray[Any]) -> NDArray[np.float64]:
        return sigmoid(evidence @ np.array(self.weights) + self.bias)
