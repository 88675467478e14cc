"""CPU time and peak memory of each stage, on random data sets 1 and 10 times ATP-388's size.

Networks train for one epoch, and the encoder has one layer: neither changes how costs grow.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import yaml

from sdcnn.core.alignments import search_all
from sdcnn.core.chains import AMINO_ACIDS, UNNAMED, Chain
from sdcnn.core.synthetic import as_text

LENGTH, QUERIES = 381, 50
CONFIG = {
    "datasets": {"random": {"train": "chains.txt", "split": "chain"}},
    "local_structure": {
        "tracks": dict.fromkeys(["ss3", "rsa", "phi", "psi"], "netsurfp3"),
        "netsurfp3": ["tracks.csv"],
    },
    "network": {"training": {"max_epochs": 1}},
    "heads": {"fast": {"layers": [1]}},
    "head_training": {"max_epochs": 1},
}
TARGETS = [
    "results/classifiers/random/cnn.B+F+PP+E.smote.3-16-32/fold0.npz",
    "results/scores/random/fast.cv.tsv",
]


def random_chains(count):
    rng = np.random.default_rng(0)
    letters = rng.choice(list(AMINO_ACIDS), (count, LENGTH))
    labels = np.where(rng.random((count, LENGTH)) < 0.038, "1", "0")
    return [
        Chain(f"c{n}", "".join(letters[n]), {UNNAMED: "".join(labels[n])}) for n in range(count)
    ]


def costs(size, folder):
    chains = random_chains(388 * size)
    (folder / "chains.txt").write_text(as_text(chains))
    (folder / "config.yaml").write_text(yaml.safe_dump(CONFIG))
    rows = (f"{c.id},{a},{n},.3,H,-70,-40\n" for c in chains for n, a in enumerate(c.sequence, 1))
    (folder / "tracks.csv").write_text("id,seq,n,rsa,q3,phi,psi\n" + "".join(rows))
    command = [Path(sys.executable).with_name("sdcnn"), "run", *TARGETS, "--cores", "1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    logs = folder / "results/logs"
    for log in logs.rglob("*.log"):
        seconds, megabytes = re.findall(r"(\S+) CPU s, (\S+) MB", log.read_text())[-1]
        yield log.relative_to(logs).parts[0], size, float(seconds), int(megabytes)

    sequences, start = [chain.sequence for chain in chains], time.process_time()
    search_all(sequences[:QUERIES], sequences)
    whole = (time.process_time() - start) * len(chains) / QUERIES
    yield f"align, scaled up from {QUERIES} queries", size, round(whole, 1), None


if __name__ == "__main__":
    measured = []
    for size in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            measured += costs(size, Path(folder))
    table = pd.DataFrame(measured, columns=["rule", "size", "cpu_s", "peak_mb"])
    table = table.pivot_table(index="rule", columns="size", aggfunc="max")
    table.columns = [f"{name}_{size}x" for name, size in table.columns]
    table.to_csv(Path(__file__).parent / "results/scaling.tsv", sep="\t", float_format="%g")
    print(table.to_string())
