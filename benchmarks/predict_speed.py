"""Residues a second for Table 5's three models, end to end, beside E2EATP's encoder alone.

Both sides score the same random proteins with the same threads and their weights loaded.
Needs `snakemake atp388_results`. Writes results/predict_speed.tsv beside this file,
which the speed figure reads.
"""

import argparse
import json
import random
import subprocess
import time
from dataclasses import asdict
from pathlib import Path

import pandas as pd

import sdcnn
from sdcnn.core.parallel import usable_cores
from sdcnn.encoders.checkpoints import CHECKPOINTS, MAX_RESIDUES
from sdcnn.inference.loading import SHIPPED_MODELS
from sdcnn.inputs.user_files import Inputs
from sdcnn.study.publishing import hardware

HERE = Path(__file__).parent
TORCH = ["uv", "run", "--isolated", "--no-project", "--with=torch==2.13.0,transformers", "python"]
BASELINE = "ESM-2 650M alone, fp32 PyTorch"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fasta", nargs="?", default="../shared/data/proteome/ecoli_k12.fasta.gz")
    parser.add_argument("--proteins", type=int, default=24)
    parser.add_argument("--torch-python", help="a Python with torch and transformers installed")
    arguments = parser.parse_args()

    fitting = [p for p in Inputs([arguments.fasta]) if len(p.sequence) <= MAX_RESIDUES]
    sample = {p.id: p.sequence for p in random.Random(0).sample(fitting, arguments.proteins)}
    job = asdict(CHECKPOINTS["650M"]) | {"threads": usable_cores(), "sequences": [*sample.values()]}
    python = [arguments.torch_python] if arguments.torch_python else TORCH
    printed = subprocess.check_output(
        [*python, HERE / "torch_baseline.py"], input=json.dumps(job), text=True
    )
    seconds = {BASELINE: float(printed.split()[-1])}
    for name in SHIPPED_MODELS:
        model = sdcnn.load_model(f"results/bundles/atp388.{name}.sdcnn")
        sdcnn.predict(job["sequences"][0][:50], model)
        start = time.perf_counter()
        sdcnn.predict(sample, model)
        seconds[name] = time.perf_counter() - start

    residues = sum(map(len, sample.values()))
    table = pd.DataFrame(
        {"method": name, "residues_per_s": round(residues / taken)}
        | {
            "ratio": round(seconds[BASELINE] / taken, 1),
            "residues": residues,
            "hardware": hardware(),
        }
        for name, taken in seconds.items()
    )
    table.to_csv(HERE / "results/predict_speed.tsv", sep="\t", index=False)
    print(table.to_string(index=False))


if __name__ == "__main__":
    main()
