"""The logistic layer that turns a fold's scores into probabilities."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression


def fit_layer(inputs: NDArray[Any], labels: NDArray[np.bool_]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Its weights and bias, from validation residues' log-odds and any other evidence."""
    layer = LogisticRegression(tol=1e-7, max_iter=1000).fit(inputs.astype(np.float64), labels)
    return layer.coef_[0], layer.intercept_
