"""Bundles that release 0.1.0 trained give the probabilities that it gave."""

import json
import pickle
import zipfile

import pandas as pd
import pytest

import sdcnn


@pytest.mark.parametrize("method", ["s-dcnn", "accurate"])
def test_format_1(root, method):
    stored = root / "tests/fixtures/format_1"
    residues, _ = sdcnn.predict(stored / "proteins.fasta", stored / f"small.{method}.sdcnn")
    expected = pd.read_csv(stored / f"{method}.residues.tsv", sep="\t")
    assert expected["probability"].std() > 0.05
    # Another processor rounds a few activations the other way, which can move an angle's bin.
    difference = (residues["probability"] - expected["probability"]).abs()
    assert difference.mean() < (0.02 if method == "s-dcnn" else 0.005)
    assert (residues["binding"] == expected["binding"]).mean() > 0.95


@pytest.mark.parametrize("method", ["s-dcnn", "accurate"])
def test_a_loaded_model_survives_pickling(root, method):
    stored = root / "tests/fixtures/format_1"
    model = sdcnn.load_model(stored / f"small.{method}.sdcnn")
    first, again = (
        sdcnn.predict(stored / "proteins.fasta", m)
        for m in (model, pickle.loads(pickle.dumps(model)))
    )
    assert first.residues.equals(again.residues)
    assert first.summary.equals(again.summary)


def test_format_1s_protein_step_still_judges(root, tmp_path):
    """With weight on the mean of the best three alone, the step gives that mean."""
    stored = root / "tests/fixtures/format_1"
    step = {"weights": [1, 0, 0, 0], "bias": 0, "cutoff": 0.99999}
    with (
        zipfile.ZipFile(stored / "small.accurate.sdcnn") as old,
        zipfile.ZipFile(tmp_path / "stepped", "w") as new,
    ):
        manifest = json.loads(old.read("manifest.json")) | {"ligand": "ATP", "outputs": ["ATP"]}
        new.writestr("manifest.json", json.dumps(manifest | {"protein_step": step}))
        for name in set(old.namelist()) - {"manifest.json"}:
            new.writestr(name, old.read(name))
    residues, summary = sdcnn.predict(stored / "proteins.fasta", tmp_path / "stepped")
    best = residues.groupby("id", sort=False)["probability"].agg(lambda p: p.nlargest(3).mean())
    assert summary["atp_probability"].tolist() == pytest.approx(best.tolist(), abs=2e-4)
    assert not residues["binding"].any()
