"""Whether a site is real, and its ligand's: a logistic layer on what lies in and around it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.inference.grouping import Positions, by_sequence
from sdcnn.inference.member import ByLigand, Embeddings, log_odds, sigmoid

JUDGE_WEIGHTS = "judge_weights"
MARGIN = 100
"""Residues on each side of a site that are read with it: about the rest of its domain."""
TOP = 8
OWN_TOPS = (3, 16, 32)


def candidate_sites(scores: NDArray[Any], threshold: float, size: float) -> list[Positions]:
    """Where no residue reaches the threshold, the best few, so that every protein is judged."""
    reached = np.flatnonzero(scores >= threshold)
    places = reached if len(reached) else np.sort(np.argsort(-scores, kind="stable")[:TOP])
    return [places[group] for group in by_sequence(places, size=size)]


def _surroundings(site: Positions) -> slice:
    return slice(max(site[0] - MARGIN, 0), site[-1] + MARGIN + 1)


def score_evidence(probabilities: ByLigand, ligand: str, site: Positions) -> NDArray[np.float64]:
    """Every output's mean in the site and best few around it, and how complete the site is."""
    around = _surroundings(site)
    inside = np.array([values[site] for values in probabilities.values()])
    ranked = -np.sort([-values[around] for values in probabilities.values()])
    own = ranked[list(probabilities).index(ligand)]
    means = [*inside.mean(axis=1), *ranked[:, :TOP].sum(axis=1) / TOP]
    means += [own[:count].sum() / count for count in OWN_TOPS]
    return np.concatenate([log_odds(np.array(means), 1e-4), np.log([len(site), len(own)])])


def feature_evidence(embeddings: Embeddings, site: Positions) -> NDArray[np.float32]:
    """The language model's features, averaged over the site and over its surroundings."""
    parts: list[Any] = [site, _surroundings(site)]
    return np.concatenate([e[p].mean(axis=0, dtype=np.float32) for e in embeddings for p in parts])


@dataclass(frozen=True)
class SiteJudge:
    weights: NDArray[Any]
    """A row for each ligand, which ends with its bias."""
    thresholds: Mapping[str, float]
    site_sizes: Mapping[str, float]
    cutoff: float
    """A site with a lower probability is not called."""

    def _chances(self, probabilities: ByLigand, embeddings: Embeddings) -> Iterator[NDArray[Any]]:
        for (ligand, size), weights in zip(self.site_sizes.items(), self.weights, strict=True):
            chances = np.zeros(len(embeddings[0]))
            for site in candidate_sites(probabilities[ligand], self.thresholds[ligand], size):
                scores = score_evidence(probabilities, ligand, site)
                evidence = np.concatenate([scores, feature_evidence(embeddings, site), [1]])
                chances[site] = sigmoid(evidence @ weights)
            yield chances

    def __call__(self, probabilities: ByLigand, embeddings: Embeddings) -> ByLigand:
        """For each ligand and residue, the probability of the site that it is in, or else 0."""
        return dict(zip(self.site_sizes, self._chances(probabilities, embeddings), strict=True))
