"""The rules that remake the package's weights, on a miniature pool."""

import json
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import sdcnn
from sdcnn.core.bundle import read_arrays, read_bundle
from sdcnn.core.chains import read_chains
from sdcnn.core.synthetic import synthetic_chains
from sdcnn.inference.tracks.builtin import ENCODER, LocalStructure

CHAINS = synthetic_chains(130, seed=1)
PROTEOME = {f"P{n}": chain.sequence[:: 1 if n % 2 else -1] for n, chain in enumerate(CHAINS[70:])}


def mutant(chain, name):
    return replace(chain, id=name, sequence=f"WWW{chain.sequence[3:]}")


@pytest.fixture(scope="module")
def study(new_study):
    tiny = {"encoder": "35M", "layers": [1]}
    others = {"ADP": [], "AMP": [], "GDP": [], "GTP": ["gtp.txt"]}
    study = new_study(
        datasets={},
        heads={"fast": tiny, "balanced": tiny, "accurate": tiny | {"partners": ["fast"]}},
        shipped={
            "pool": {"ATP": ["train.txt", "more.txt"], **others},
            "test": "test.txt",
            "local_structure_tables": ".",
            "proteome": "proteome.fa",
            "proteome_labels": "labels.tsv",
            "proteome_share": {"accurate": 0.7},
            "max_epochs": 10,
        },
    )
    relatives = [mutant(study.test[0], "like_test"), mutant(study.train[1], "like_train")]
    study.write("more.txt", [*CHAINS[:20], replace(study.train[0], id="repeat"), *relatives])
    study.write("gtp.txt", CHAINS[20:30])
    proteome = PROTEOME | {"LIKE_TEST": relatives[0].sequence}
    (study.folder / "proteome.fa").write_text(
        "".join(f">sp|{n}|X\n{s}\n" for n, s in proteome.items())
    )
    labels = pd.DataFrame({"accession": list(proteome), "binds_atp": np.arange(len(proteome)) % 2})
    labels.to_csv(study.folder / "labels.tsv", sep="\t", index=False)
    rng = np.random.default_rng(0)
    tracks = {name: ",".join(map(str, rng.random(12).round(2))) for name in ("rsa", "phi", "psi")}
    known = pd.DataFrame(
        {"sequence": c.sequence[:12], "ss3": "HHHHEEEECCCC"} | tracks for c in CHAINS[:8]
    )
    known.to_csv(study.folder / "train.tsv.gz", sep="\t", index=False)
    study.run("shipped_models", "--cores", "2")
    return study


def test_the_pool_has_no_repeats_and_no_relatives_of_the_test_set(study):
    train, dropped = (
        read_chains(study.folder / f"results/chains/_shipped/{part}.tsv")
        for part in ("train", "dropped")
    )
    assert [chain.id for chain in dropped] == ["more.txt:like_test"]
    assert [next(iter(chain.labels)) for chain in train] == ["ATP"] * 61 + ["GTP"] * 10
    proteome = pd.read_csv(study.folder / "results/shipped/proteome.tsv", sep="\t")
    assert proteome["id"].tolist() == list(PROTEOME)
    for fold in json.loads((study.folder / "results/folds/_shipped.json").read_text()):
        for ids in fold.values():
            assert ("more.txt:like_train" in ids) == ("train.txt:synthetic_2" in ids)


@pytest.mark.parametrize("method", ["fast", "balanced", "accurate"])
def test_a_model_has_its_true_settings_and_tells_binders_from_others(study, method):
    bundle = study.folder / f"results/shipped/{method}.sdcnn"
    manifest = read_bundle(bundle).manifest
    assert (manifest["folds"]["family_identity"], manifest["settings"]["max_epochs"]) == (0.4, 10)
    assert manifest["outputs"] == ["ATP", "GTP"]
    chances = [
        sdcnn.predict({c.id: c.sequence[::step] for c in study.test}, bundle)
        .summary["atp_probability"]
        .mean()
        for step in (1, -1)
    ]
    assert chances[0] > chances[1]


def test_the_tables_and_the_local_structure_predictor(study):
    shipped, added, step = (
        pd.read_csv(study.folder / f"results/tables/{name}.tsv", sep="\t")
        for name in ("shipped", "added_data", "protein_step")
    )
    assert shipped["chains"].tolist() == [61, 10] * 3
    assert (shipped["auc"] > 0.8).all()
    assert added[["training_data", "chains"]].values.tolist() == [
        ["train.txt", 40],
        ["all binding data", 40],
    ]
    assert step.query("method == 'fast'")["proteins"].drop(1).tolist() == [60, 61, 10, 10]
    predictor = LocalStructure(read_arrays(study.folder / "results/shipped/local_structure.npz"))
    assert predictor(np.zeros((5, ENCODER.width))).shape == (5, 4)
