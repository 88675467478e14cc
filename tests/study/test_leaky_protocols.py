"""Each protocol of the audit leaks what it says, and nothing else."""

from types import SimpleNamespace

import numpy as np
import pytest

from sdcnn.core.bundle import Bundle
from sdcnn.core.chains import UNNAMED, joined_labels
from sdcnn.core.synthetic import synthetic_chains
from sdcnn.inference.paper_features import FeatureTables, chain_windows
from sdcnn.methods.folds import Fold
from sdcnn.study.audit import leaky_protocols, probes

CHAINS = synthetic_chains(20, 0)
FOLD = Fold(CHAINS[:12], CHAINS[12:15], CHAINS[15:], UNNAMED)
RNG = np.random.default_rng(0)
TRACKS = {
    chain.id: np.c_[RNG.integers(3, size=n), RNG.random(n), RNG.uniform(-180, 180, (n, 2))]
    for chain in CHAINS
    for n in [len(chain.sequence)]
}
LABELS = joined_labels(CHAINS, UNNAMED)
FIT, VALIDATION, HELD_OUT = (
    np.concatenate([np.full(len(chain.sequence), chain in part) for chain in CHAINS])
    for part in (FOLD.fit, FOLD.validation, FOLD.held_out)
)


def tables_of(chains):
    return FeatureTables.fit(chain_windows(chains, TRACKS), joined_labels(chains, UNNAMED))


def features(fitted_on):
    return tables_of(fitted_on).rows(chain_windows(CHAINS, TRACKS))


def among(rows, others):
    known = {row.tobytes() for row in others}
    return np.array([row.tobytes() in known for row in rows])


@pytest.fixture
def run(monkeypatch):
    """Runs a protocol with a network that only records what it is trained on and scores."""
    seen = SimpleNamespace(scored=[])

    def scorer(rows):
        seen.scored.append(rows)
        return rows[:, 0] / 17

    def train(fit, validation, settings):
        seen.rows, seen.labels, seen.validation = *fit, validation
        return scorer

    def authors_logits(fit, unseen, settings):
        return {"own": 1000 + 100 * train(fit, None, settings)(unseen)}

    monkeypatch.setattr(leaky_protocols, "train_network", train)
    monkeypatch.setattr(leaky_protocols, "authors_logits", authors_logits)

    def call(protocol):
        settings = {"seed": 1, "count": 5, "validation_fraction": 0.1}
        protocols = leaky_protocols.LeakyProtocols(CHAINS, TRACKS, FOLD, 0, settings)
        return getattr(protocols, protocol)(), seen

    return call


def test_residue_folds_train_on_other_residues_of_the_chains_that_are_scored(run):
    predictions, seen = run("residue_folds")
    assert predictions["id"].nunique() == len(CHAINS)
    assert len(predictions) == pytest.approx(len(LABELS) / 5, rel=0.15)
    assert not among(seen.scored[-1], [*seen.rows, *seen.validation[0]]).any()
    assert seen.labels.mean() == 0.5 > 4 * seen.validation[1].mean()


def test_pwms_on_all_keep_the_folds_but_fit_the_tables_on_every_label(run):
    predictions, seen = run("pwms_on_all")
    leaked = features(CHAINS)
    assert predictions["label"].tolist() == LABELS[HELD_OUT].tolist()
    np.testing.assert_array_equal(seen.scored[-1], leaked[HELD_OUT])
    assert among(leaked, seen.rows).tolist() == FIT.tolist()


def test_smote_first_trains_on_blends_of_held_out_rows(run):
    predictions, seen = run("smote_first")
    rows = features(FOLD.fit)
    assert among(rows, seen.rows).tolist() == FIT.tolist()
    np.testing.assert_array_equal(seen.validation[0], rows[VALIDATION])
    # A blend lies next to one of its parents, and some of those are held out.
    blends, positives = seen.rows[~among(seen.rows, rows)], rows[LABELS]
    distances = np.linalg.norm(blends[:, None] - positives, axis=2)
    assert HELD_OUT[LABELS][distances.argmin(axis=1)].mean() > 0.1
    real, balanced = (
        predictions.query(f"variant == 'smote_first_{v}'") for v in ("real", "balanced")
    )
    assert real["label"].tolist() == LABELS[HELD_OUT].tolist()
    assert balanced["label"].mean() > 0.35


def test_the_authors_script_scores_every_real_positive_and_trains_on_their_blends(run):
    predictions, seen = run("authors_script")
    positives = features(CHAINS)[LABELS]
    assert among(positives, seen.scored[-1]).all()
    assert not among(positives, seen.rows).any()
    assert set(predictions["threshold"]) == {0.5}
    assert predictions["probability"].nunique() > 5, "large logits must not tie"
    assert predictions["label"].mean() == pytest.approx(0.5, abs=0.01)


@pytest.fixture
def scored(monkeypatch):
    """The rows that the probes' networks are given."""
    given = []

    def network(rows):
        given.append(rows)
        return rows[:, 0] / 17

    monkeypatch.setattr(probes, "PaperNetwork", lambda member: network)
    return given


def test_the_probe_sets_blends_against_the_held_out_non_binding_rows(scored):
    predictions = probes.blends_against_real(tables_of(FOLD.fit).arrays, 0.3, FOLD, TRACKS, 1)
    real = features(FOLD.fit)[HELD_OUT & ~LABELS]
    assert predictions["label"].tolist() == (~among(scored[0], real)).tolist()
    assert (~predictions["label"]).sum() == len(real)


def test_test_pwms_are_fitted_on_the_test_labels_alone(scored):
    bundle = Bundle({"ligands": [UNNAMED], "thresholds": {UNNAMED: 0.3}}, [{}])
    predictions = probes.with_test_pwms(bundle, FOLD.held_out, TRACKS)
    np.testing.assert_array_equal(scored[0], features(FOLD.held_out)[HELD_OUT])
    assert predictions["label"].tolist() == LABELS[HELD_OUT].tolist()
