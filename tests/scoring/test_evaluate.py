import io

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import matthews_corrcoef, roc_auc_score

from sdcnn.core.bundle import write_bundle
from sdcnn.core.chains import UNNAMED, Chain, joined_labels
from sdcnn.core.errors import InputError
from sdcnn.core.published_sets import ARCHIVE, read_published
from sdcnn.core.synthetic import as_text, synthetic_chains
from sdcnn.inference.loading import find_bundle
from sdcnn.scoring.outside import read_outside_predictions
from sdcnn.scoring.predictions import prediction_frame

CHAINS = synthetic_chains(8, 0)
LABELS = joined_labels(CHAINS, UNNAMED)
HEADER = "id,position,probability\n"


def table(done):
    return pd.read_csv(io.StringIO(done.stdout), sep="\t")


def noisy(noise, chains=CHAINS, labels=LABELS):
    scores = np.random.default_rng(0).normal(0.2 + 0.5 * labels, noise).clip(0, 1).round(3)
    return prediction_frame(chains, scores, 0.4)


def test_files_are_scored_at_their_own_thresholds_and_paired(cli, tmp_path):
    (tmp_path / "labels.txt").write_text(as_text(CHAINS))
    worse, better = noisy(0.3), noisy(0.15)
    worse.to_csv(tmp_path / "a.tsv.gz", sep="\t", index=False)
    better.drop(columns="threshold")[::-1].to_csv(
        tmp_path / "b.csv", sep=";", decimal=",", index=False
    )
    words = "evaluate", "labels.txt", "--predictions", "a.tsv.gz", "b.csv"
    assert "b.csv has no column named threshold" in cli(*words, cwd=tmp_path, fails=True).stderr
    scores = table(cli(*words, "--threshold", "own", 0.6, cwd=tmp_path))
    mccs = [
        matthews_corrcoef(LABELS, f["probability"] >= t) for f, t in ((worse, 0.4), (better, 0.6))
    ]
    assert scores["mcc"].tolist() == pytest.approx(mccs, abs=1e-4)
    assert scores["auc"][0] == pytest.approx(roc_auc_score(LABELS, worse["probability"]), abs=1e-4)
    assert scores[["set", "method"]].values.tolist() == [["all", "a.tsv.gz"], ["all", "b.csv"]]
    gain = scores.iloc[1]
    assert (gain["versus"], gain["mcc_gain"]) == (
        "a.tsv.gz",
        pytest.approx(mccs[1] - mccs[0], abs=1e-4),
    )
    assert 0 < gain["mcc_gain_low"] < gain["mcc_gain"] < gain["mcc_gain_high"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("a,1,.1\n", "lacks 1 of the 2 residues, first position 2 of a"),
        ("a,1,.1\na,2,.1\nb,1,.1\n", "line 4: no chain to score is named 'b'"),
        ("a,0,.1\na,1,.1\n", "line 2: a has no position '0'"),
        ("a,1,.1\na,1,.1\n", "line 3: a has this position twice"),
        ("a,1,.1\na,2,nan\n", "line 3: the probability is 'nan'"),
        ("a,1,.1\na,2,85\n", "from 0 to 1"),
    ],
)
def test_a_missing_extra_or_wrong_residue_is_an_error(tmp_path, rows, message):
    (tmp_path / "p.csv").write_text(HEADER + rows)
    with pytest.raises(InputError, match=message):
        read_outside_predictions(tmp_path / "p.csv", [Chain("a", "MK", {})])


def test_a_published_set_by_name(cli, shared, tmp_path):
    chains = read_published("ATP-41", shared(f"data/{ARCHIVE}"))
    noisy(0, chains, joined_labels(chains, "ATP")).to_csv(tmp_path / "p.csv", index=False)
    env = {"SDCNN_DATA": str(shared("data"))}
    scores = table(cli("evaluate", "ATP-41", "--predictions", tmp_path / "p.csv", env=env))
    assert scores[["chains", "mcc"]].values.tolist() == [[41, 1]]


def test_a_models_calls_are_those_that_predict_makes(cli, tmp_path, kinase):
    """Half a kinase has residues over the threshold, but fails a strict cutoff."""
    strict = find_bundle("fast")
    strict.manifest["cutoff"] = 0.9
    write_bundle(strict, tmp_path / "strict")
    chains = [
        Chain(name, sequence, {UNNAMED: ("0" * 6 + "1" * 9).ljust(len(sequence), "0")})
        for name, sequence in (("whole", f"{kinase}W"), ("part", kinase[20:130]))
    ]
    (tmp_path / "labels.txt").write_text(as_text(chains))
    proteins = "".join(f">{chain.id}\n{chain.sequence}\n" for chain in chains)
    cli("predict", "-", "--model", "strict", "-o", "p.tsv", input=proteins, cwd=tmp_path)
    words = "evaluate", "labels.txt", "--model", "strict", "--predictions", "p.tsv"
    model, file = table(cli(*words, cwd=tmp_path)).to_dict("records")
    called = pd.read_csv(tmp_path / "p.tsv", sep="\t")["binding"]
    expected = matthews_corrcoef(joined_labels(chains, UNNAMED), called)
    assert model["call_mcc"] == file["mcc"] == pytest.approx(expected, abs=1e-4) != model["mcc"]
    assert (file["versus"], file["call_mcc_gain_low"], file["call_mcc_gain_high"]) == (
        "strict",
        0,
        0,
    )


def test_trained_on_chains_are_scored_apart(cli, shared, tmp_path, kinase):
    known = shared("data/atp-pred/ATP549.txt").read_text().splitlines()[2:6]
    name, sequence = known[0].split()
    known[0] = f"{name} {sequence.replace('M', 'U', 1)}"
    assert "U" in known[0].split()[1]
    new = [f"new {kinase}W", "new " + ("0" * 6 + "1" * 9).ljust(215, "0")]
    (tmp_path / "chains.txt").write_text("\n".join(known + new))
    done = cli("evaluate", tmp_path / "chains.txt", "--model", "fast")
    assert "trained on 2 of these 3 chains" in done.stderr
    scores = table(done)
    assert scores[["set", "chains"]].values.tolist() == [["unseen", 1], ["trained_on", 2]]
    assert (scores["auc"] > 0.9).all()
