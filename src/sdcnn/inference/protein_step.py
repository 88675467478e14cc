"""Whether a protein binds ATP at all, judged by how complete its best site is."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.inference.member import sigmoid

OWN_SITE_SIZES = (3, 8, 16, 32)
OTHER_SITE_SIZE = 8


def site_evidence(probabilities: Mapping[str, NDArray[Any]], ligand: str) -> NDArray[np.float64]:
    """The log-odds of the mean top scores: at several sizes for `ligand`, at one for the others."""
    ranked = {name: -np.sort(-values) for name, values in probabilities.items()}
    sizes = [(ligand, size) for size in OWN_SITE_SIZES]
    sizes += [(other, OTHER_SITE_SIZE) for other in ranked if other != ligand]
    means = np.clip([ranked[name][:size].sum() / size for name, size in sizes], 1e-4, 0.9999)
    return np.asarray(np.log(means / (1 - means)))


@dataclass(frozen=True)
class ProteinStep:
    weights: list[float]
    bias: float
    cutoff: float
    """No site is called in a protein whose probability is lower."""

    def probability(self, evidence: NDArray[Any]) -> NDArray[np.float64]:
        return sigmoid(evidence @ np.array(self.weights) + self.bias)
