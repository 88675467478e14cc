"""The config, the ANGLOR rule, and the installed package."""

import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import yaml
from packaging.requirements import Requirement

from sdcnn.core.chains import UNNAMED, Chain
from sdcnn.core.errors import InputError
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.study.config import complete_config
from sdcnn.study.shipped.proteome import draw_proteins, read_annotated

REPLAY = """
import pathlib, shutil, sys
samples, folder = map(pathlib.Path, sys.argv[1:])
for sample in samples.iterdir():
    if (sample / "seq.txt").read_text().split() == (folder / "seq.txt").read_text().split():
        for name in ("phi.txt", "psi.txt"):
            shutil.copyfile(sample / name, folder / name)
"""


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"sead": 1}, "'sead' was unexpected"),
        ({"network": {"tuned": {"layer": 3}}}, "network.tuned: .*'layer' was unexpected"),
        ({"datasets": {"x": {"train": "ATP-388", "methods": ["svm"]}}}, "'svm' is not one of"),
        ({"datasets": {"x": {"train": "absent.csv"}}}, "absent.csv is neither a file nor"),
        ({"datasets": {"../x": {"train": "ATP-388"}}}, "does not match"),
        ({"datasets": {"x": {"train": "ATP-388", "analyses": ["figure7"]}}}, "need a test part"),
        ({"seed": "1e-3"}, "seed: 0.001 is not of type 'integer'"),
        ({"folds": [5]}, "folds: .* is not of type 'object'"),
        ({"heads": {"fast": {"layers": [13]}}}, "only 12 layers"),
        ({"datasets": {"a": {"train": "GTP-56", "ligand": ["A", "B"]}}}, "has one ligand"),
        ({"datasets": {"a": {"train": ".", "ligand": ["A", "B"], "methods": ["s-rf"]}}}, "several"),
        ({"datasets": {"a": {"train": ".", "ligand": ["A", "B"], "ligand_codes": ["C"]}}}, "whose"),
        ({"datasets": {"a": {"train": ".", "ligand_codes": {"A": ["C"]}}}}, "A is not under"),
    ],
)
def test_config_mistakes_are_named(root, config, message):
    with pytest.raises(InputError, match=message):
        complete_config(config, root / "config.yaml")


def test_a_users_set_is_split_by_family_for_two_methods(root):
    config = complete_config(
        {"datasets": {"a": None, "b": {"train": "GTP-56"}}}, root / "config.yaml"
    )
    assert list(config["datasets"]) == ["b"]
    assert config["datasets"]["b"].items() >= {"split": "family", "test": None}.items()
    assert config["datasets"]["b"]["methods"] == ["s-dcnn", "fast"]


def test_numbers_may_have_exponents(root):
    given = yaml.safe_load("{head_training: {learning_rate: 1e-3}, bootstrap_replicates: 1e3}")
    config = complete_config(given, root / "config.yaml")
    assert (
        repr([config["head_training"]["learning_rate"], config["bootstrap_replicates"]])
        == "[0.001, 1000]"
    )


def test_a_target_that_is_left_out_and_a_wrong_encoding_get_messages(new_study):
    study = new_study()
    output = "".join(
        study.run(t, "-n", fails=True) for t in ("table4", "results/tables/x_scores.md")
    )
    (study.folder / "config.yaml").write_text("seed: 2", encoding="utf-16")
    output += study.run("all", "-n", fails=True)
    for message in ("datasets.NAME.analyses", "Add datasets.x", "Save the file as UTF-8"):
        assert message in output
    assert "Traceback" not in output


def test_the_workflow_finds_sources_where_the_command_does(
    new_study, shared, tmp_path, monkeypatch
):
    monkeypatch.setenv("SDCNN_CACHE", str(tmp_path))
    for data in (shared("data"), tmp_path / "absent"):  # The second time, it is in the cache.
        monkeypatch.setenv("SDCNN_DATA", str(data))
        study = new_study(sources={"local_folders": []})
        study.run("results/sources/s-dcnn/dataset.rar", "--cores", "1")
        assert list(study.results("sources/*/*").values()) == [
            shared("data/s-dcnn/dataset.rar").read_bytes()
        ]


def test_bad_input_stops_the_workflow_before_training_and_without_a_traceback(new_study):
    study = new_study()
    study.write(
        "train.txt",
        [
            Chain(
                str(n),
                study.train[0].sequence + "W" * n,
                {UNNAMED: study.train[0].labels[UNNAMED] + "0" * n},
            )
            for n in range(6)
        ],
    )
    output = study.run("all", "--cores", "2", fails=True)
    assert "train.txt: 1 families of related chains" in output
    assert "rule train_" not in output
    study.configure(sead=1)
    output += study.run("all", "--cores", "2", fails=True)
    assert "'sead' was unexpected" in output
    assert "Traceback" not in output


def test_anglor_rule_with_a_stand_in_that_replays_real_output(new_study, shared):
    samples = shared("samples/anglor")
    anglor = {"command": [sys.executable, "-c", REPLAY, str(samples)], "shards": 2}
    study = new_study(
        datasets={"two": {"train": "train.txt"}},
        local_structure={"tracks": {"phi": "anglor", "psi": "anglor"}, "anglor": anglor},
    )
    sequences = {name: (samples / name / "seq.txt").read_text().strip() for name in ("e02", "e03")}
    study.write(
        "train.txt", [Chain(n, s, {UNNAMED: "1".ljust(len(s), "0")}) for n, s in sequences.items()]
    )
    study.run("results/tracks/two.npz", "--cores", "2")
    for name, tracks in read_tracks(study.folder / "results/tracks/two.npz").items():
        np.testing.assert_array_equal(tracks[1:, 2], np.loadtxt(samples / name / "phi.txt")[1:, 1])
        assert np.isnan(tracks).sum(axis=0).tolist() == [0, 0, 1, 1]
    assert study.pending("results/tracks/two.npz") == set()
    study.backdate("anglor/e02/phi.txt", (samples / "e02/psi.txt").read_text())
    assert study.pending("results/tracks/two.npz") == {"tracks"}


def test_the_conda_environment_has_the_projects_pins(root):
    project = tomllib.loads((root / "pyproject.toml").read_text())
    needed = (
        project["project"]["dependencies"] + project["project"]["optional-dependencies"]["study"]
    )
    environment = yaml.safe_load((root / "envs/sdcnn.yaml").read_text())["dependencies"][-1]["pip"]
    assert {pin.split(";")[0] for pin in environment} <= set(
        project["tool"]["uv"]["constraint-dependencies"]
    )
    names = {Requirement(line).name for line in needed if not line.startswith("snakemake")}
    assert {Requirement(pin).name for pin in environment} == names


def test_a_config_of_release_0_1_0_opens_whole(root, monkeypatch):
    monkeypatch.chdir(root / "tests/fixtures/format_1")
    stored = yaml.safe_load(Path("config.yaml").read_text())
    flat = [
        pd.json_normalize(c).iloc[0].to_dict()
        for c in (stored, complete_config(stored, root / "config.yaml"))
    ]
    assert flat[0].items() <= flat[1].items()
    stored["shipped"]["proteome_share"] = {"fast": 0.5, "accurate": 0.1}
    assert complete_config(stored, root / "config.yaml")["shipped"]["other_proteins_share"] == 0.5


def test_a_proteome_may_be_a_fasta_file_with_a_table_of_atp_binders(tmp_path, kinase):
    (tmp_path / "p.fa").write_text(f">sp|P1|KAD\n{kinase}\n")
    (tmp_path / "p.tsv").write_text("accession\tbinds_atp\nP1\t1\n")
    settings = {"ligands": ["ATP", "GTP"], "other_proteins_share": 0.1, "decoys": 1}
    table = draw_proteins(read_annotated(tmp_path / "p.tsv", tmp_path / "p.fa"), settings, 0)
    assert table[["ATP", "GTP"]].fillna(-1).values.tolist() == [[1, -1], [0, 0]]
    assert table["sequence"][0] == kinase
    assert table["sequence"].str.contains("G....GK[ST]")[1]


@pytest.mark.skipif(not shutil.which("uv"), reason="building the wheel needs uv")
def test_the_wheel_predicts_and_runs_the_workflow_outside_the_checkout(root, tmp_path, cli):
    subprocess.run(["uv", "build", "--wheel", "--quiet", "-o", tmp_path, root], check=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    installed = {"env": {"PYTHONPATH": str(tmp_path / "site")}}
    assert "\tM\t" in cli("predict", "-", "--model", "fast", input=">a\nMEL", **installed).stdout
    cli("init", "--demo", tmp_path / "demo", **installed)
    assert "exists" in cli("init", tmp_path / "demo", fails=True, **installed).stderr
    plan = cli("run", "--dry-run", "all", cwd=tmp_path / "demo", **installed).stdout
    assert "site/sdcnn/workflow/Snakefile" in plan
    cli("run", "--cores", "1", "results/folds/synthetic.json", cwd=tmp_path / "demo", **installed)
    assert "synthetic_1" in (tmp_path / "demo/results/folds/synthetic.json").read_text()
