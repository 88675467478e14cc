"""The paper's two rivals to the network: an RBF SVM and a random forest."""

import platform
import sys
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.special import logit

# The same two estimators, many times faster; installed only where it has builds.
if sys.platform == "linux" and platform.machine() == "x86_64":
    from sklearnex.ensemble import RandomForestClassifier
    from sklearnex.svm import SVC
else:
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.svm import SVC

RowScorer = Callable[[NDArray[np.float32]], NDArray[np.float32]]


def train_svm(rows: NDArray[np.float32], labels: NDArray[np.bool_]) -> RowScorer:
    """The score is the margin."""
    svm = SVC(kernel="rbf", cache_size=1000).fit(rows, labels.astype(np.int32))
    return lambda unseen: svm.decision_function(unseen)


def train_forest(
    rows: NDArray[np.float32], labels: NDArray[np.bool_], trees: int, seed: int
) -> RowScorer:
    """The score is the log-odds of the votes, with half a vote more for each side."""
    forest = RandomForestClassifier(trees, random_state=seed, n_jobs=1)
    forest.fit(rows, labels.astype(np.int32))
    return lambda unseen: logit((forest.predict_proba(unseen)[:, 1] * trees + 0.5) / (trees + 1))
