import numpy as np
import pandas as pd
import pytest
from scipy.special import expit, logit
from sklearn.metrics import matthews_corrcoef

from sdcnn.core.chains import UNNAMED, Chain
from sdcnn.methods.calibration import calibrate_fold, steady_threshold
from sdcnn.methods.ensembles import ensemble_predictions
from sdcnn.scoring.predictions import prediction_frame


def residues(count, seed):
    """Labels, and the true chances that they were drawn with."""
    rng = np.random.default_rng(seed)
    chances = expit(rng.normal(-4, 1.5, count))
    return rng.random(count) < chances, chances


def chain(name, labels):
    return Chain(name, "A" * len(labels), {UNNAMED: "".join("01"[int(x)] for x in labels)})


def test_the_threshold_is_steady_on_few_chains_and_near_the_best_for_many():
    thresholds = [steady_threshold(*residues(7000, seed)) for seed in range(8)]
    assert np.ptp(thresholds) < 0.04
    labels, chances = residues(200_000, 99)
    best = max(matthews_corrcoef(labels, chances >= level) for level in (0.05, 0.1, 0.15, 0.2, 0.3))
    assert matthews_corrcoef(labels, chances >= thresholds[0]) > best - 0.005


def test_a_method_gets_the_same_calls_whatever_the_scale_of_its_scores():
    labels, chances = residues(20_000, 0)
    parts = [chain("validation", labels[:10_000])], [chain("unseen", labels[10_000:])], UNNAMED
    plain, stretched = (
        calibrate_fold(*parts, a * logit(chances) + b)[1] for a, b in ((1, 0), (3, 9))
    )
    for column in ("probability", "threshold"):
        assert stretched[column].values == pytest.approx(plain[column].values, abs=0.005)
    assert plain["probability"].values == pytest.approx(chances[10_000:], abs=0.05)


def test_the_test_threshold_comes_from_held_out_chains():
    a, b, test = chain("a", [1, 0]), chain("b", [0, 1]), chain("t", [1, 0])
    first = prediction_frame([a, test], np.array([0.9, 0.2, 0.1, 0.0]), 0.5)
    second = prediction_frame([b, test], np.array([0.2, 0.8, 0.3, 0.2]), 0.7)
    pooled = ensemble_predictions(pd.concat([first, second]), [a, b], [test], UNNAMED)
    assert pooled[["probability", "threshold"]].values == pytest.approx(
        np.array([[0.2, 0.5], [0.1, 0.5]])
    )
