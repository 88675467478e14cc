import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import metrics

from sdcnn.core.chains import UNNAMED, Chain
from sdcnn.scoring.metrics import calibration_error, score
from sdcnn.scoring.predictions import ensemble_predictions, prediction_frame
from sdcnn.scoring.threshold import best_threshold
from sdcnn.study.tables.claims import gain_verdict, score_verdict
from sdcnn.study.tables.literature import paper_figures
from sdcnn.study.tables.markdown import other_tools_markdown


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


@given(st.integers(0, 10**6))
def test_no_threshold_beats_the_best(seed):
    frame = random_frame(seed)
    truth, scores = frame["label"].to_numpy(), frame["probability"].to_numpy()
    best = max(metrics.matthews_corrcoef(truth, scores >= level) for level in set(scores))
    called = scores >= best_threshold(truth, scores)
    assert metrics.matthews_corrcoef(truth, called) == pytest.approx(best)


def test_the_test_threshold_comes_from_held_out_chains():
    a, b, test = (
        Chain("a", "AA", {UNNAMED: "10"}),
        Chain("b", "AA", {UNNAMED: "01"}),
        Chain("t", "AA", {UNNAMED: "10"}),
    )
    first = prediction_frame([a, test], np.array([0.9, 0.2, 0.1, 0.0]), 0.5)
    second = prediction_frame([b, test], np.array([0.4, 0.8, 0.3, 0.2]), 0.7)
    pooled = ensemble_predictions(pd.concat([first, second]), [a, b], [test], UNNAMED)
    assert pooled[["probability", "threshold"]].values == pytest.approx(
        np.array([[0.2, 0.6], [0.1, 0.6]])
    )


def test_calibration_error_ignores_low_scores():
    frame = pd.DataFrame({"probability": [0.05, 0.25, 0.25, 0.95], "label": [1, 1, 0, 1]})
    assert calibration_error(frame) == pytest.approx((2 * 0.25 + 0.05) / 3)


def test_verdicts():
    assert [gain_verdict(*i) for i in ((0.1, 0.2), (-0.1, 0.2), (-0.2, -0.1))] == [
        "supported",
        "undecided",
        "contradicted",
    ]
    assert [score_verdict(x, 0.2, 0.3) for x in (0.1, 0.25, 0.5)] == [
        "exceeded",
        "reproduced",
        "not reached",
    ]


@pytest.mark.parametrize(
    ("train", "test", "published"),
    [("ATP-388", "ATP-41", 0.585), ("ATP-388", "ATP-50", None), ("mine.csv", "ATP-41", None)],
)
def test_published_figures_stand_only_beside_their_own_data(train, test, published):
    row = {"method": "s-dcnn", "trained_on": train, "scored_on": test}
    assert paper_figures(row)["paper_mcc"] == published
    table = pd.DataFrame([row | {"mcc": 0.3, "auc": 0.8, "auprc": 0.3}])
    assert ("E2EATP" in other_tools_markdown(table, [row], {"s-dcnn": "sequence"})) == bool(
        published
    )
