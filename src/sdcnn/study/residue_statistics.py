"""The residue statistics behind the paper's choice of features (its Figures 1 to 3)."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sdcnn.core.chains import AMINO_ACIDS, Chain, joined_labels
from sdcnn.inference.paper_features import CENTRE, make_windows, propensities
from sdcnn.inference.tracks.form import TRACKS, Tracks

ANGLE_EDGES = np.linspace(-180, 180, 25)


def _letter_windows(chains: Sequence[Chain]) -> NDArray[np.uint8]:
    undefined = (np.full((len(chain.sequence), len(TRACKS)), np.nan) for chain in chains)
    return make_windows((chain.sequence for chain in chains), undefined)["amino_acid"]


def angle_differences(
    chains: Sequence[Chain], ligand: str, tracks: Mapping[str, Tracks], angle: str
) -> NDArray[np.float64]:
    """Equation 1: each 15° bin's share of binding residues, less its share of the others."""
    values = np.concatenate([tracks[chain.id][:, TRACKS.index(angle)] for chain in chains])
    labels = joined_labels(chains, ligand)
    positive, negative = (np.histogram(values[side], ANGLE_EDGES)[0] for side in (labels, ~labels))
    return np.asarray(positive / positive.sum() - negative / negative.sum())


def window_enrichment(chains: Sequence[Chain], ligand: str) -> "pd.Series[float]":
    """Each amino acid's frequency in positive windows less that in negative ones, highest first."""
    windows, labels = _letter_windows(chains), joined_labels(chains, ligand)
    positive, negative = (
        np.bincount(windows[side].ravel(), minlength=21)[:20] for side in (labels, ~labels)
    )
    difference = positive / positive.sum() - negative / negative.sum()
    return pd.Series(difference, list(AMINO_ACIDS), dtype=float).sort_values(ascending=False)


def propensity_table(chains: Sequence[Chain], ligand: str) -> pd.DataFrame:
    factors = propensities(_letter_windows(chains)[:, CENTRE], joined_labels(chains, ligand))[:20]
    table = pd.DataFrame(factors, list(AMINO_ACIDS), ["binding", "non-binding"])
    return table.sort_values("binding", ascending=False)
