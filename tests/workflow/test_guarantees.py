"""The same results however a study is run."""

import os
import shutil
import signal
import subprocess
import time
import uuid

import pandas as pd
import pytest

from sdcnn.core.bundle import read_bundle

TABLE = "results/tables/synthetic_scores.tsv"


@pytest.fixture(scope="module")
def local(new_study):
    study = new_study()
    study.run("synthetic_results", "--cores", "2")
    return study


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


@pytest.fixture(scope="module")
def slurm(shared):
    """The words that run a command on a real one-node SLURM."""
    sandbox = shared("tools/slurm-sandbox")
    if os.geteuid() or not all(map(shutil.which, ("slurmctld", "munged", "ip"))):
        pytest.skip("starting a SLURM needs root, slurm-wlm, munge and iproute2")
    state = f"/tmp/slurm-{uuid.uuid4().hex[:8]}"
    prefix = [
        "env",
        f"SLURM_SANDBOX={state}",
        "SLURM_SANDBOX_CPUS=8",
        "SLURM_SANDBOX_MB=32000",
        sandbox,
    ]
    subprocess.run([*prefix, "up"], check=True)
    yield [*prefix, "run"]
    subprocess.run([*prefix, "down"], check=True)
    shutil.rmtree(state)


@pytest.mark.parametrize("profile", ["slurm", "cluster"])
def test_a_cluster_gives_the_local_tables_and_a_failed_job_names_its_log(
    local, new_study, slurm, profile
):
    study = new_study()
    words = [
        TABLE,
        "--profile",
        study.workflow / "profiles" / profile,
        "--seconds-between-status-checks",
        "1",
    ]
    if profile == "slurm":
        words += ["--slurm-init-seconds-before-status-checks", "1"]
    (study.folder / "train.txt").write_text(">a\nMKV\n01\n")
    output = study.run(*words, "--retries", "0", "--until", "chains", prefix=slurm, fails=True)
    log = "results/logs/chains/synthetic.log"
    assert log in output
    assert "train.txt, line 1: a has 3 residues but 2 labels" in (study.folder / log).read_text()
    study.write("train.txt", study.train)
    study.run(*words, "--retries", "0", prefix=slurm)
    assert study.results("tables/*_scores.*") == local.results("tables/*_scores.*")
