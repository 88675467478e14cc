"""The judge in bundles of format 1: one probability for a whole protein, from its best scores."""

from dataclasses import dataclass

import numpy as np

from sdcnn.inference.member import ByLigand, Embeddings, log_odds, sigmoid

OWN_SITE_SIZES = (3, 8, 16, 32)
OTHER_SITE_SIZE = 8


@dataclass(frozen=True)
class ProteinStep:
    weights: list[float]
    bias: float
    cutoff: float

    def __call__(self, probabilities: ByLigand, embeddings: Embeddings) -> ByLigand:
        own, *others = (-np.sort(-values) for values in probabilities.values())
        means = [own[:size].sum() / size for size in OWN_SITE_SIZES]
        means += [other[:OTHER_SITE_SIZE].sum() / OTHER_SITE_SIZE for other in others]
        chance = sigmoid(log_odds(np.array(means), 1e-4) @ np.array(self.weights) + self.bias)
        return {next(iter(probabilities)): np.full(len(embeddings[0]), chance)}
