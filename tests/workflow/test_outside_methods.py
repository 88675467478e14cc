"""Anyone's method, on labels that come from structures."""

import json
import shutil
import sys

import h5py
import numpy as np
import pandas as pd
import pytest
from structure_files import STEP, atom, residues, text

from sdcnn.core.chains import AMINO_ACIDS, UNNAMED, Chain, read_chains
from sdcnn.core.errors import InputError
from sdcnn.encoders.store import EmbeddingStore
from sdcnn.methods.outside_embeddings import import_embeddings


def with_ligand(chain):
    ligand = [
        atom("O", "ANP", "L", 1, n * STEP + x, 4.45, kind="HETATM")
        for n in np.flatnonzero(chain.binding(UNNAMED))
        for x in (1.1, 1.3)
    ]
    return text(residues(chain.sequence), "TER", ligand)


def one_hot(chain):
    return np.eye(20)[[AMINO_ACIDS.index(letter) for letter in chain.sequence]]


@pytest.fixture(scope="module")
def study(new_study, root):
    dataset = {"train": "structures", "test": ["a.pdb", "b.pdb"], "ligand": "ATP"}
    dataset |= {"ligand_codes": ["ATP", "ANP"], "methods": ["letters", "profile"]}
    outside = {
        "profile": {"command": [sys.executable, "my {method}; x.py"]},
        "letters": {"embeddings": "letters.h5"},
    }
    study = new_study(
        datasets={"mine": dataset}, outside_methods=outside, head_training={"max_epochs": 30}
    )
    shutil.copy(root / "examples/window_profile.py", study.folder / "my {method}; x.py")
    (study.folder / "structures").mkdir()
    named = {f"structures/{c.id}": c for c in study.train} | dict(
        zip("ab", study.test, strict=False)
    )
    with h5py.File(study.folder / "letters.h5", "w") as file:
        for name, chain in named.items():
            (study.folder / f"{name}.pdb").write_text(with_ligand(chain))
            file[f"{name.removeprefix('structures/')}_A"] = one_hot(chain)
    study.run("mine_results", "mine_folds", "--cores", "2")
    return study


def test_the_structures_give_back_the_labels(study):
    found = read_chains(study.folder / "results/chains/mine/train.tsv")
    assert {c.sequence: c.labels["ATP"] for c in found} == {
        c.sequence: c.labels[UNNAMED] for c in study.train
    }


def test_both_are_in_the_table_paired_and_with_fitted_thresholds(study):
    scores = pd.read_csv(study.folder / "results/tables/mine_scores.tsv", sep="\t")
    assert scores["method"].tolist() == ["letters", "profile"] * 2
    assert (scores["auc"] > 0.85).all()
    assert scores["mcc_gain"][1] == pytest.approx(scores["mcc"][1] - scores["mcc"][0], abs=1e-5)
    assert (scores["threshold"] != 0.5).all()
    assert len(study.results("figures/mine_curves.*")) == 2


def test_a_command_sees_no_held_out_or_test_label(study):
    fold = json.loads((study.folder / "results/folds/mine.json").read_text())[0]
    for role, ids in fold.items():
        written = read_chains(study.folder / f"results/fold_chains/mine/fold0/{role}.tsv")
        assert [chain.id for chain in written] == ids
    fit, validation, to_score = (
        pd.read_csv(study.folder / f"results/outside/mine/fold0/{name}.tsv", sep="\t")
        for name in ("fit", "validation", "to_score")
    )
    assert (fit["id"].tolist(), validation["id"].tolist()) == (fold["fit"], fold["validation"])
    assert list(to_score) == ["id", "sequence"]
    assert to_score["id"].tolist() == [*fold["validation"], *fold["held_out"], "a_A", "b_A"]


def test_a_changed_program_or_structure_reruns_and_a_short_answer_is_an_error(study, tmp_path):
    twin = study.copy(tmp_path / "twin")
    assert twin.pending("mine_results") == set()
    twin.backdate(
        "my {method}; x.py", "import sys; open(sys.argv[4], 'w').write('id,position,probability')"
    )
    assert twin.pending("mine_results") & {"run_command", "train_head"} == {"run_command"}
    assert "Predict every residue" in twin.run("mine_results", "--cores", "1", fails=True)
    twin.backdate("structures/synthetic_1.pdb", with_ligand(study.test[5]))
    assert "chains" in twin.pending("mine_results")


def test_the_chains_can_be_had_before_their_embeddings_exist(study, tmp_path):
    twin = study.copy(tmp_path / "twin")
    shutil.rmtree(twin.folder / "results")
    (twin.folder / "letters.h5").unlink()
    assert "chains" in twin.pending("mine_folds")
    refusal = twin.run("mine_results", "--cores", "1", fails=True)
    assert "letters.h5" in refusal
    assert "Traceback" not in refusal


@pytest.mark.parametrize(
    ("arrays", "message"),
    [
        ({"a": np.ones((1, 3, 4)), "b": np.ones((2, 4))}, None),
        ({"a": np.ones((3, 4))}, "no array named b"),
        ({"a": np.ones((5, 4))}, "not 3 residues .* start and end tokens"),
        ({"a": np.ones(4)}, r"the shape \(4,\)"),
        ({"a": np.ones((3, 4)), "b": np.ones((2, 5))}, "2 residues by 4 features"),
        ({"a": np.full((3, 4), np.nan)}, "NaN"),
    ],
)
def test_embeddings_in_npz_are_checked(tmp_path, arrays, message):
    np.savez(tmp_path / "e.npz", **arrays)
    words = (
        tmp_path / "e.npz",
        [Chain("a", "MKV", {}), Chain("b", "MK", {})],
        EmbeddingStore(tmp_path),
    )
    if message:
        with pytest.raises(InputError, match=message):
            import_embeddings(*words)
    else:
        import_embeddings(*words)
        assert words[2]["MKV"].tolist() == [[1] * 4] * 3
