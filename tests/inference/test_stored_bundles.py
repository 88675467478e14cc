"""Bundles that release 0.1.0 trained give the probabilities that it gave."""

import pickle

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
