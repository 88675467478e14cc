import numpy as np
import pytest
from scipy.special import expit, logit

from sdcnn.inference.head_model import recalibrated
from sdcnn.inference.site_judge import SiteJudge, feature_evidence, score_evidence


def test_evidence_worked_by_hand():
    own, other = np.zeros(300), np.full(300, 0.2)
    own[[10, 12, 250]] = 0.8, 0.4, 0.9  # The last is too far from the site to count.
    site = np.array([10, 12])
    evidence = score_evidence({"GTP": other, "ATP": own}, "ATP", site)
    means = [0.2, 0.6, 0.2, 1.2 / 8, 1.2 / 3, 1.2 / 16, 1.2 / 32]
    assert evidence == pytest.approx([*logit(means), np.log(2), np.log(113)])
    assert feature_evidence([np.arange(300.0)[:, None]], site).tolist() == [11, 56]


def test_each_site_is_judged_on_its_own_features():
    scores, features = np.zeros(2000), np.zeros((2000, 1))
    scores[[5, 6, 1500]], features[[5, 6, 1500], 0] = 0.9, [1, 3, -4]
    weights = np.array([[0] * 7 + [1, 0, 0.5]])
    judge = SiteJudge(weights, {"ATP": 0.5}, {"ATP": 1}, 0.5)
    chances = judge({"ATP": scores}, [features])["ATP"]
    assert chances[[5, 6, 7, 1500]] == pytest.approx([expit(2.5), expit(2.5), 0, expit(-3.5)])
    assert judge({"ATP": np.zeros(1)}, [np.ones((1, 1))])["ATP"] == pytest.approx([expit(1.5)])


def test_recalibration_is_linear_in_log_odds():
    scores = recalibrated({"ATP": np.array([0.75]), "ADP": np.array([0.75])}, {"ATP": [2, 0]})
    assert (scores["ATP"][0], scores["ADP"][0]) == pytest.approx((0.9, 0.75))
