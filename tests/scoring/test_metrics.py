import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from sdcnn.scoring.metrics import calibration_error, over_seeds, score


def random_frame(seed):
    rng = np.random.default_rng(seed)
    label = np.arange(120) % 4 == 0
    tied = np.round(rng.random(120) * 0.8 + 0.2 * label, 1)
    return pd.DataFrame(
        {"id": np.arange(120) // 20, "label": label, "probability": tied, "threshold": 0.6}
    )


@given(st.integers(0, 10**6))
def test_scores_and_replicates_equal_scikit_learns(seed):
    frame = random_frame(seed)
    truth, scores = frame["label"], frame["probability"]
    resample = np.random.default_rng(seed).multinomial(6, np.full(6, 1 / 6))
    for row, counts in enumerate([np.ones(6), resample]):
        weight = {"sample_weight": counts[frame["id"]]}
        expected = {
            "sn": 100 * metrics.recall_score(truth, scores >= 0.6, **weight),
            "sp": 100 * metrics.recall_score(~truth, scores < 0.6, **weight),
            "acc": 100 * metrics.accuracy_score(truth, scores >= 0.6, **weight),
            "mcc": metrics.matthews_corrcoef(truth, scores >= 0.6, **weight),
            "auc": metrics.roc_auc_score(truth, scores, **weight),
            "auprc": metrics.average_precision_score(truth, scores, **weight),
            "mcc_at_half": metrics.matthews_corrcoef(truth, scores >= 0.5, **weight),
            "threshold": 0.6,
        }
        assert score(frame, 1, seed).iloc[row].to_dict() == pytest.approx(expected)


def test_replicates_are_paired_whatever_the_row_order():
    frame = random_frame(0)
    pd.testing.assert_frame_equal(score(frame, 120, 1), score(frame[::-1], 120, 1))


def test_intervals_cover_the_seeds_as_well_as_the_chains():
    seeds = np.array([0.1, 0.2, 0.6])
    runs = [pd.DataFrame({"mcc": np.full(4001, value)}) for value in seeds]
    pooled = over_seeds(runs, "a model")["mcc"]
    assert pooled[0] == pytest.approx(0.3)
    assert pooled[1:].std() == pytest.approx(seeds.std(ddof=1) / np.sqrt(3), rel=0.05)
    alone = score(random_frame(0), 20)
    pd.testing.assert_frame_equal(over_seeds([alone], "a model"), alone)


def test_calibration_error_ignores_low_scores():
    frame = pd.DataFrame({"probability": [0.05, 0.25, 0.25, 0.95], "label": [1, 1, 0, 1]})
    assert calibration_error(frame) == pytest.approx((2 * 0.25 + 0.05) / 3)
