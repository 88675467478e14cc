"""What an outside method's command is given for a fold, and what is made of its answer."""

import csv
from collections.abc import Sequence

import pandas as pd

from sdcnn.core.chains import Chain
from sdcnn.core.files import StrPath
from sdcnn.inference.member import log_odds
from sdcnn.methods.calibration import calibrate_fold
from sdcnn.methods.folds import Fold
from sdcnn.scoring.outside import read_outside_predictions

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
    scores = log_odds(raw.to_numpy(), SMALLEST)
    return calibrate_fold(fold.validation, [*fold.held_out, *test], fold.ligand, scores)[1]
