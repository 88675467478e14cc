"""The step that every method shares: from a fold's scores to probabilities and a threshold."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from sdcnn.core.chains import Chain, joined_labels
from sdcnn.inference.member import log_odds, sigmoid
from sdcnn.scoring.metrics import mcc
from sdcnn.scoring.predictions import prediction_frame


def fit_layer(inputs: NDArray[Any], labels: NDArray[np.bool_]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Its weights and bias, from validation residues' log-odds and any other evidence."""
    layer = LogisticRegression(tol=1e-7, max_iter=1000).fit(inputs.astype(np.float64), labels)
    return layer.coef_[0], layer.intercept_


def fit_line(scores: NDArray[Any], labels: NDArray[np.bool_]) -> tuple[float, float]:
    """The slope and shift that turn `scores` into calibrated log-odds."""
    slope, shift = fit_layer(scores[:, None], labels)
    return float(slope[0]), float(shift[0])


def on_line(scores: NDArray[Any], line: tuple[float, float]) -> NDArray[np.float64]:
    return sigmoid(line[0] * scores.astype(np.float64) + line[1])


def steady_threshold(labels: NDArray[np.bool_], probabilities: NDArray[Any]) -> float:
    """That with the highest expected MCC. The labels only calibrate, so few chains will do.

    A residue is called at or above it. It lies midway to the next lower probability.
    """
    levels, counts = np.unique(probabilities, return_counts=True)
    chances = on_line(log_odds(levels), fit_line(log_odds(probabilities), labels))
    tp, fp = ((counts * side)[::-1].cumsum()[::-1] for side in (chances, 1 - chances))
    best = int(np.argmax(mcc(tp, fp, tp[0], fp[0])))
    return (float(levels[best]) + float(levels[max(best - 1, 0)])) / 2


def fold_predictions(
    validation: Sequence[Chain], others: Sequence[Chain], ligand: str, probabilities: NDArray[Any]
) -> pd.DataFrame:
    """From scores of `validation` then `others`, the latter at the threshold of the former."""
    labels = joined_labels(validation, ligand)
    threshold = steady_threshold(labels, probabilities[: len(labels)])
    return prediction_frame(others, probabilities[len(labels) :], threshold)


def calibrate_fold(
    validation: Sequence[Chain], others: Sequence[Chain], ligand: str, scores: NDArray[Any]
) -> tuple[tuple[float, float], pd.DataFrame]:
    """Likewise from scores on any scale of log-odds, with the line that calibrates them."""
    labels = joined_labels(validation, ligand)
    line = fit_line(scores[: len(labels)], labels)
    return line, fold_predictions(validation, others, ligand, on_line(scores, line))
