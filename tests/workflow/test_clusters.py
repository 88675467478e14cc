"""The two profiles, on a real one-node SLURM."""

import os
import shutil
import subprocess
import sys
import uuid

import pytest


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
        sandbox,
    ]
    subprocess.run([*prefix, "up"], check=True)
    yield [*prefix, "run"]
    subprocess.run([*prefix, "down"], check=True)
    shutil.rmtree(state)


@pytest.mark.parametrize(("profile", "method"), [("slurm", "s-dcnn"), ("cluster", "fast")])
def test_a_cluster_gives_the_local_scores_and_a_failed_job_names_its_log(
    slurm, local, new_study, profile, method
):
    study = new_study([method])
    words = [
        "results/tables/synthetic_scores.tsv",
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
    assert study.results("scores/*/*").items() < local.results("scores/*/*").items()


OVERRUNS_AT_FIRST = """
rule overrun:
    output: "attempt.txt"
    resources: mem_mb=100, runtime=lambda wildcards, attempt: attempt
    shell: "test -e tried || {{ touch tried; sleep 600; }}; echo {resources.runtime} > {output}"
"""


def test_a_job_that_is_killed_for_time_is_tried_again_with_more(root, slurm, tmp_path):
    (tmp_path / "Snakefile").write_text(OVERRUNS_AT_FIRST)
    words = [sys.executable, "-m", "snakemake", "--profile", root / "profiles/cluster"]
    subprocess.run([*slurm, *words], cwd=tmp_path, check=True, timeout=400, capture_output=True)
    states = subprocess.check_output([*slurm, "squeue", "-h", "-t", "all", "-o", "%T"], text=True)
    assert "TIMEOUT" in states
    assert (tmp_path / "attempt.txt").read_text() == "2\n"
