"""Fitting the judge of sites, and cross-validating it by family."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from sdcnn.inference.grouping import Positions
from sdcnn.inference.member import ByLigand, sigmoid
from sdcnn.inference.site_judge import candidate_sites, feature_evidence, score_evidence
from sdcnn.methods.folds import exclusive
from sdcnn.study.shipped.subjects import Subjects

FEATURE_SCALE = 0.03
"""Of the standardised features beside the scores, so that the penalty falls mostly on them."""


@dataclass(frozen=True)
class Candidates:
    """One ligand's candidate sites in all subjects."""

    subject: NDArray[np.int64]
    sites: list[Positions]
    reaches_threshold: NDArray[np.bool_]
    is_strongest: NDArray[np.bool_]
    evidence: NDArray[np.float32]
    score_columns: int


def candidates(
    subjects: Subjects, scores: Mapping[int, ByLigand], ligand: str, size: float
) -> Candidates:
    threshold, rows = subjects.threshold(ligand), []
    for n, probabilities in scores.items():
        own, embeddings = probabilities[ligand], subjects.embeddings(subjects.table["sequence"][n])
        sites = candidate_sites(own, threshold, size)
        strength = own + probabilities.get(exclusive(ligand), 0)
        strongest = max(sites, key=lambda site: strength[site].sum())
        for site in sites:
            parts = score_evidence(probabilities, ligand, site), feature_evidence(embeddings, site)
            evidence = np.concatenate(parts, dtype=np.float32)
            rows.append((n, site, own[site[0]] >= threshold, site is strongest, evidence))
    subject, places, *columns = zip(*rows, strict=True)
    reaches, is_strongest, stacked = map(np.array, columns)
    return Candidates(
        np.array(subject), list(places), reaches, is_strongest, stacked, len(parts[0])
    )


def _fit(found: Candidates, rows: NDArray[np.bool_], binds: Any, weight: Any) -> NDArray[Any]:
    """Weights for the raw evidence, then the bias."""
    evidence = found.evidence[rows]
    mean, spread = evidence.mean(axis=0), evidence.std(axis=0) + 1e-3
    spread[found.score_columns :] /= FEATURE_SCALE
    evidence -= mean
    evidence /= spread
    layer = LogisticRegression(max_iter=300).fit(evidence, binds[rows], weight[rows])
    weights = layer.coef_[0] / spread
    return np.append(weights, layer.intercept_[0] - weights @ mean.astype(np.float64))


def fit_judge(
    subjects: Subjects, found: Candidates, ligand: str
) -> tuple[NDArray[Any], NDArray[np.float64]]:
    """The weights from all subjects, and each site's probability from the other folds' weights.

    An annotation does not say where a protein binds, so a binder teaches only its strongest site.
    """
    label, weight = subjects.table[[ligand, "weight"]].to_numpy(float)[found.subject].T
    teaches, binds = (label == 0) | ((label == 1) & found.is_strongest), label == 1
    fold_of, chances = subjects.judge_folds[found.subject], np.empty(len(label))
    for fold in np.unique(fold_of):
        held_out = fold_of == fold
        *weights, bias = _fit(found, teaches & ~held_out, binds, weight)
        chances[held_out] = sigmoid(found.evidence[held_out] @ np.array(weights) + bias)
    return _fit(found, teaches, binds, weight), chances
