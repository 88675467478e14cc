import copy
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
import yaml
from filelock import FileLock

from sdcnn.core.chains import UNNAMED
from sdcnn.core.synthetic import as_text, synthetic_chains

SMALL = {
    "folds": {"count": 2, "validation_fraction": 0.2},
    "network": {"training": {"max_epochs": 4}},
    "head_training": {"max_epochs": 12},
    "bootstrap_replicates": 50,
}


class StudyFolder:
    """A synthetic study in a folder of its own."""

    def __init__(self, folder, workflow, **config):
        self.folder, self.workflow = folder, workflow
        chains = synthetic_chains(50, seed=0)
        self.train, self.test = chains[:40], chains[40:]
        folder.mkdir(exist_ok=True)
        self.write("train.txt", self.train)
        self.write("test.txt", self.test)
        self.config = SMALL | config
        self.configure()

    def shuffle_labels(self, held_out=None):
        """Those of the test chains, and of the training chains named, or else of all."""
        rng = np.random.default_rng(0)

        def shuffled(chain):
            return replace(
                chain, labels={UNNAMED: "".join(rng.permutation(list(chain.labels[UNNAMED])))}
            )

        kept = [c for c in self.train if held_out is not None and c.id not in held_out]
        self.write("train.txt", [c if c in kept else shuffled(c) for c in self.train])
        self.write("test.txt", map(shuffled, self.test))

    def write(self, name, chains):
        (self.folder / name).write_text(as_text(chains))

    def backdate(self, name, content):
        """As `mv` does with an older file."""
        (self.folder / name).write_text(content)
        os.utime(self.folder / name, (0, 0))

    def copy(self, folder):
        """As `cp -a study/* copy/` does, which leaves .snakemake behind."""
        twin = copy.copy(self)
        twin.folder = shutil.copytree(self.folder, folder, ignore=lambda *_: [".snakemake"])
        return twin

    def configure(self, **changes):
        (self.folder / "config.yaml").write_text(yaml.safe_dump(self.config | changes))

    def options(self, *words, prefix=()):
        snakemake = [sys.executable, "-m", "snakemake", "--snakefile", self.workflow / "Snakefile"]
        environment = os.environ | {"PYTHONPATH": str(self.workflow / "src")}
        return {"args": [*prefix, *snakemake, *words], "cwd": self.folder, "env": environment}

    def run(self, *words, fails=False, prefix=()):
        done = subprocess.run(**self.options(*words, prefix=prefix), capture_output=True, text=True)
        output = done.stdout + done.stderr
        assert (done.returncode != 0) == fails, output[-8000:]
        return output

    def pending(self, *targets):
        """The rules that a run would start."""
        output = self.run(*targets, "--dry-run", "--cores", "2")
        return set(re.findall(r"^ *(?:local)?rule (\w+):", output, re.MULTILINE))

    def results(self, pattern):
        found = sorted((self.folder / "results").glob(pattern))
        assert found, pattern
        return {str(file.relative_to(self.folder)): file.read_bytes() for file in found}


@pytest.fixture(scope="module")
def workflow(root, tmp_path_factory):
    """A copy of the workflow and the library, which tests may edit."""
    copy = tmp_path_factory.mktemp("workflow")
    for name in ("rules", "workflow_scripts", "envs", "src", "profiles", "benchmarks/results"):
        shutil.copytree(root / name, copy / name)
    for name in ("Snakefile", "config.yaml"):
        shutil.copy(root / name, copy)
    return copy


@pytest.fixture(scope="module")
def new_study(workflow, tmp_path_factory):
    def make(methods=("s-dcnn", "fast"), analyses=(), **config):
        dataset = {"train": "train.txt", "test": "test.txt"}
        dataset |= {"methods": list(methods), "analyses": list(analyses)}
        config = {"datasets": {"synthetic": dataset}} | config
        return StudyFolder(tmp_path_factory.mktemp("study"), workflow, **config)

    return make


@pytest.fixture(scope="module")
def local(new_study, tmp_path_factory, worker_id):
    """A finished study, run once for all the workers. Copy it to change it."""
    own = tmp_path_factory.getbasetemp()
    study, finished = new_study(), (own if worker_id == "master" else own.parent) / "local"
    with FileLock(finished.with_suffix(".lock")):
        if not finished.exists():
            study.run("synthetic_results", "--cores", "2")
            study.folder.rename(finished)
    study.folder = finished
    return study
