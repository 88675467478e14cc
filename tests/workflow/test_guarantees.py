"""The same results however a study is run."""

import os
import shutil
import signal
import subprocess
import time

import pandas as pd
import pytest

from sdcnn.core.bundle import read_bundle

TABLE = "results/tables/synthetic_scores.tsv"


def test_results_follow_content_and_settings_in_a_copy_too(local, tmp_path):
    twin = local.copy(tmp_path / "twin")
    assert twin.pending(TABLE) == set()
    twin.configure(seed=2)
    assert twin.pending(TABLE) & {"chains", "folds", "train_head"} == {"folds", "train_head"}
    twin.configure()
    original = (twin.folder / "train.txt").read_text()
    twin.backdate("train.txt", original.replace("01", "10", 1))
    assert twin.pending(TABLE) >= {"chains", "train_head", "score_table"}
    twin.backdate("train.txt", original)
    assert twin.pending(TABLE) == set()
    # As in a copy of the results of release 0.1.0, nothing says how these were made.
    shutil.rmtree(twin.folder / "results/records")
    assert twin.pending(TABLE) >= {"chains", "train_head", "score_table"}


def test_a_run_killed_in_training_resumes_on_one_core_to_the_same_tables(local, new_study):
    study = new_study()
    quiet = {"stderr": subprocess.DEVNULL, "start_new_session": True}
    run = subprocess.Popen(**study.options(TABLE, "--cores", "1"), **quiet)
    logs = study.folder / "results/logs"
    while not any("epoch 1:" in log.read_text() for log in logs.glob("train_*/*/*/*.log")):
        assert run.poll() is None
        time.sleep(0.02)
    os.killpg(run.pid, signal.SIGKILL)
    run.wait()
    study.run("--unlock")
    study.run(TABLE, "--cores", "1", "--rerun-incomplete")
    assert study.results("tables/*_scores.*") == local.results("tables/*_scores.*")


def test_shuffled_labels_cannot_be_learnt(new_study):
    study = new_study()
    study.shuffle_labels()
    study.run(TABLE, "--cores", "2")
    assert pd.read_csv(study.folder / TABLE, sep="\t")["auc"].tolist() == pytest.approx(
        [0.5] * 4, abs=0.1
    )


def test_a_set_without_a_test_part_on_imported_tracks(new_study, cli):
    tracks = dict.fromkeys(["ss3", "rsa", "phi", "psi"], "netsurfp3")
    study = new_study(
        datasets={"mine": {"train": "train.txt", "methods": ["s-dcnn"]}},
        local_structure={"tracks": tracks, "netsurfp3": ["n.csv"]},
    )
    rows = [
        f"{c.id},{a},{n},0.3,H,-70,-40\n" for c in study.train for n, a in enumerate(c.sequence, 1)
    ]
    (study.folder / "n.csv").write_text("".join(["id,seq,n,rsa,q3,phi,psi\n", *rows]))
    assert "embed" not in study.run("mine_results", "--cores", "2")
    scores = pd.read_csv(study.folder / "results/tables/mine_scores.tsv", sep="\t")
    assert scores[["evaluation", "tracks"]].values.tolist() == [["cv", "netsurfp3"]]
    bundle = study.folder / "results/bundles/mine.s-dcnn.sdcnn"
    assert read_bundle(bundle).manifest["tracks"] == tracks
    words, protein = ("predict", "-", "--model", bundle), {"input": study.train[0].sequence}
    assert "Give them with --netsurfp3" in cli(*words, **protein, fails=True).stderr
    done = cli(*words, "--netsurfp3", study.folder / "n.csv", **protein)
    assert len(done.stdout.splitlines()) == 1 + len(study.train[0].sequence)
    study.backdate("n.csv", (study.folder / "n.csv").read_text().replace("0.3", "0.7"))
    assert study.pending("mine_results") >= {"tracks", "train_classifier"}
