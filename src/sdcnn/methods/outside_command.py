"""What an outside method's command is given for a fold, and what is made of its answer."""

import csv
from collections.abc import Sequence

import pandas as pd
from scipy.special import expit, logit

from sdcnn.core.chains import Chain, joined_labels
from sdcnn.core.files import StrPath
from sdcnn.methods.calibration import fit_layer
from sdcnn.methods.folds import Fold
from sdcnn.scoring.outside import read_outside_predictions
from sdcnn.scoring.predictions import fold_predictions

SMALLEST = 1e-12
"""Keeps the log-odds of 0 and 1 finite."""


def chains_to_score(fold: Fold, test: Sequence[Chain]) -> list[Chain]:
    return [*fold.validation, *fold.held_out, *test]


def write_unlabelled(chains: Sequence[Chain], path: StrPath) -> None:
    with open(path, "w", newline="", encoding="utf-8") as file:
        rows = [("id", "sequence"), *((chain.id, chain.sequence) for chain in chains)]
        csv.writer(file, delimiter="\t", lineterminator="\n").writerows(rows)


def calibrated_predictions(path: StrPath, fold: Fold, test: Sequence[Chain]) -> pd.DataFrame:
    """Validation chains set the calibration and the threshold, as they do for our heads."""
    raw = read_outside_predictions(path, chains_to_score(fold, test))["probability"]
    log_odds = logit(raw.clip(SMALLEST, 1 - SMALLEST).to_numpy())[:, None]
    labels = joined_labels(fold.validation, fold.ligand)
    weights, bias = fit_layer(log_odds[: len(labels)], labels)
    probabilities = expit(log_odds @ weights + bias)
    return fold_predictions(fold.validation, [*fold.held_out, *test], fold.ligand, probabilities)
