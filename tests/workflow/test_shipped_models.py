"""The rules that remake the package's weights, on a miniature pool."""

import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

import sdcnn
from sdcnn.core.bundle import read_arrays, read_bundle
from sdcnn.core.chains import UNNAMED, joined_labels, read_chains
from sdcnn.core.synthetic import synthetic_chains
from sdcnn.inference.tracks.builtin import ENCODER, LocalStructure
from sdcnn.study.shipped.loading import subjects_of

CHAINS = synthetic_chains(130, seed=1)
CODES = {"ATP": ["ATP", "ANP"]}


def backwards(chain):
    """Its motif is reversed, which makes it a look-alike."""
    return replace(
        chain, sequence=chain.sequence[::-1], labels={UNNAMED: chain.labels[UNNAMED][::-1]}
    )


def annotated(number, sequence):
    kinds = [
        sequence,
        sequence[::-1],
        "".join(np.random.default_rng(0).permutation(list(sequence))),
    ]
    flags = {"atp": int(number % 3 == 0), "gtp": int(number % 3 == 1)}
    return {"accession": f"P{number}", "organism": "O", **flags, "sequence": kinds[number % 3]}


def mutant(chain, name):
    return replace(chain, id=name, sequence=f"WWW{chain.sequence[3:]}")


@pytest.fixture(scope="module")
def study(new_study):
    tiny = {"encoder": "35M", "layers": [1]}
    unused = {name: [] for name in ("NAD", "FAD", "SAM", "CoA", "AMP")}
    study = new_study(
        datasets={"pair": {"train": "pair.csv", "ligand": ["ATP", "GTP"], "ligand_codes": CODES}},
        heads={"fast": tiny, "balanced": tiny},
        shipped={
            "ligands": ["ATP", "GTP"],
            "pool": {"ATP": ["train.txt"]},
            "added": {"ATP": ["more.txt"], "GTP": ["gtp.txt"], "ADP": ["adp.txt"], **unused},
            "test": "test.txt",
            "local_structure_tables": ".",
            "proteome_labels": "proteins.tsv",
            "other_proteins_share": 1,
            "decoys": 2,
            "units": 96,
            "max_epochs": 10,
        },
    )
    first, second = study.train[:2]
    distant = "".join(a if n % 5 else "W" for n, a in enumerate(second.sequence))
    related = [
        mutant(study.test[0], "like_test"),
        replace(second, id="like_train", sequence=distant),
    ]
    study.write("more.txt", [*CHAINS[:20], mutant(first, "near_copy"), *related])
    study.write("gtp.txt", map(backwards, CHAINS[20:60]))
    study.write("adp.txt", [*CHAINS[60:63], first])
    proteins = [annotated(n, chain.sequence) for n, chain in enumerate(CHAINS[70:])]
    proteins += [annotated(300, related[0].sequence), annotated(303, mutant(first, "").sequence)]
    pd.DataFrame(proteins).to_csv(study.folder / "proteins.tsv", sep="\t", index=False)
    coded = [
        ("ATP", study.train[:20]),
        ("ANP", study.train[20:]),
        ("GTP", map(backwards, CHAINS[20:60])),
    ]
    pd.DataFrame(
        {"id": code + c.id, "sequence": c.sequence, "labels": c.labels[UNNAMED], "ligand": code}
        for code, chains in coded
        for c in chains
    ).to_csv(study.folder / "pair.csv", index=False)
    rng = np.random.default_rng(0)
    tracks = {name: ",".join(map(str, rng.random(12).round(2))) for name in ("rsa", "phi", "psi")}
    known = pd.DataFrame(
        {"sequence": c.sequence[:12], "ss3": "HHHHEEEECCCC"} | tracks for c in CHAINS[:8]
    )
    known.to_csv(study.folder / "train.tsv.gz", sep="\t", index=False)
    study.run("shipped_models", "pair_results", "--cores", "2")
    return study


def test_the_pool_has_no_repeats_and_no_relatives_of_the_test_set(study):
    train, dropped = (
        read_chains(study.folder / f"results/chains/_shipped/{part}.tsv")
        for part in ("train", "dropped")
    )
    assert [chain.id for chain in dropped] == ["more.txt:like_test"]
    assert [next(iter(c.labels)) for c in train] == ["ATP"] * 61 + ["GTP"] * 40 + ["ADP"] * 3
    proteome = pd.read_csv(study.folder / "results/shipped/proteome.tsv", sep="\t")
    assert proteome["id"].tolist() == [*(f"P{n}" for n in [*range(60), 303]), "decoy0", "decoy1"]
    for fold in json.loads((study.folder / "results/folds/_shipped.json").read_text()):
        for ids in fold.values():
            assert ("more.txt:like_train" in ids) == ("train.txt:synthetic_2" in ids)


def test_no_member_or_judge_scores_a_family_that_it_was_fitted_on(study):
    results = study.folder / "results"
    subjects = subjects_of(
        SimpleNamespace(
            bundle=results / "bundles/_shipped.fast.sdcnn",
            train=results / "chains/_shipped/train.tsv",
            folds=results / "folds/_shipped.json",
            hits=results / "alignments/_shipped.npz",
            proteins=results / "shipped/proteome.tsv",
            protein_hits=results / "shipped/proteome.hits.npz",
            embeddings=[],
        )
    )
    relative, stranger = (list(subjects.table["id"]).index(name) for name in ("P303", "P0"))
    unseen = [subjects.train[0] not in fold.fit for fold in subjects.folds]
    assert subjects.scorers[[0, relative, stranger]].tolist() == [unseen, unseen, [True, True]]
    assert subjects.judge_folds[0] == subjects.judge_folds[relative]


@pytest.mark.parametrize("method", ["fast", "balanced", "accurate"])
def test_a_model_has_its_true_settings_and_tells_its_ligands_apart(study, method):
    bundle = study.folder / f"results/shipped/{method}.sdcnn"
    stored = read_bundle(bundle)
    manifest, units = stored.manifest, len(stored.members[0]["head0.block0_bias"])
    assert (manifest["folds"]["family_identity"], manifest["settings"]["max_epochs"]) == (0.4, 10)
    assert (manifest["ligands"], manifest["settings"]["units"], units) == (["ATP", "GTP"], 96, 96)
    atp, gtp = (
        sdcnn.predict({c.id: c.sequence[::step] for c in study.test}, bundle).summary.mean(
            numeric_only=True
        )
        for step in (1, -1)
    )
    assert atp["atp_probability"] > 0.5 > gtp["atp_probability"]
    assert gtp["gtp_probability"] > 0.5 > atp["gtp_probability"]


def test_the_first_pass_stops_more_of_a_proteome_than_of_the_chains_with_a_site(study):
    """A fold's gate may rest on a handful of sites here, too few to bound what it loses."""
    costs = pd.read_csv(study.folder / "results/tables/first_pass.tsv", sep="\t")
    assert costs["method"].tolist() == ["balanced", "accurate"]
    assert (costs["residues_stopped"] > 0.3).all()
    assert (costs["residues_stopped"] > costs["chains_losing_a_site"]).all()
    manifest = read_bundle(study.folder / "results/shipped/balanced.sdcnn").manifest
    assert 0 < manifest["first_pass_gates"]["ATP"] <= manifest["cutoff"]


def test_a_users_data_set_with_two_ligands_gets_one_bundle(study):
    table = pd.read_csv(study.folder / "results/tables/pair_ligands.tsv", sep="\t")
    assert table[["ligand", "chains"]].values.tolist() == [["ATP", 40], ["GTP", 40]]
    assert (table["auc"] > 0.8).all()
    model = sdcnn.load_model(study.folder / "results/bundles/pair.fast.sdcnn")
    chains = list(map(backwards, study.test))
    result = sdcnn.predict({c.id: c.sequence for c in chains}, model, ligand="gtp")
    assert roc_auc_score(joined_labels(chains, UNNAMED), result.residues["probability"]) > 0.8
    assert (set(result.sites["ligand"]), model.ligand) == ({"GTP"}, "ATP")


def test_the_tables_and_the_local_structure_predictor(study):
    shipped, added, calls, ligands = (
        pd.read_csv(study.folder / f"results/tables/{name}.tsv", sep="\t")
        for name in ("shipped", "added_data", "site_calls", "ligands")
    )
    assert shipped.query("evaluation != 'reserve'")["chains"].tolist() == [40, 10] * 3
    assert (shipped["auc"] > 0.8).all()
    assert added["chains"].tolist() == [40, 40]
    assert calls.query("method == 'fast'")["proteins"].tolist() == [21, 40, 20, 40, 20, 2]
    assert ligands["chains"].tolist() == [61, 40] * 3
    predictor = LocalStructure(read_arrays(study.folder / "results/shipped/local_structure.npz"))
    assert predictor(np.zeros((5, ENCODER.width))).shape == (5, 4)
