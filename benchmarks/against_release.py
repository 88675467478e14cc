"""Whole `sdcnn predict` processes beside those of release 0.1.0, in interleaved repeats.

The proteins are drawn at random, half from B. subtilis and half from yeast.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from sdcnn.inference.loading import SHIPPED_MODELS
from sdcnn.study.publishing import hardware

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # That release left it on.


def seconds(program, model, fasta):
    start = time.perf_counter()
    subprocess.run([program, "predict", fasta, "--model", model], capture_output=True, check=True)
    return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", help="the sdcnn command of b781834, with its weights cached")
    parser.add_argument("--table", default="../shared/data/proteome/labelled.tsv.gz")
    parser.add_argument("--proteins", type=int, default=100)
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    table = pd.read_csv(arguments.table, sep="\t").query("organism != 'E. coli'")
    sample = table.groupby("organism").sample(arguments.proteins // 2, random_state=0)
    programs = {"released": arguments.released, "ours": Path(sys.executable).with_name("sdcnn")}
    with tempfile.TemporaryDirectory() as folder:
        fasta = Path(folder, "proteins.fa")
        fasta.write_text("".join(f">{p.accession}\n{p.sequence}\n" for p in sample.itertuples()))
        runs = pd.DataFrame(
            {"model": model} | {name: seconds(p, model, fasta) for name, p in programs.items()}
            for _ in range(arguments.repeats)
            for model in SHIPPED_MODELS
        )
    runs["ratio"] = runs["released"] / runs["ours"]
    summary = runs.groupby("model", sort=False).agg(["median", "min", "max"]).round(2)
    summary.columns = ["_".join(column) for column in summary.columns]
    summary = summary.assign(residues=sample["sequence"].str.len().sum(), hardware=hardware())
    summary.to_csv(Path(__file__).parent / "results/against_release.tsv", sep="\t")
    print(summary.to_string())


if __name__ == "__main__":
    main()
