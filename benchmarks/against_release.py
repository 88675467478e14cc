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
from repeated import interleaved, with_ratios

from sdcnn.inference.loading import SHIPPED_MODELS
from sdcnn.study.publishing import hardware

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # That release left it on.


def seconds(program, model, fasta):
    start = time.perf_counter()
    subprocess.run([program, "predict", fasta, "--model", model], capture_output=True, check=True)
    return time.perf_counter() - start


def compared(programs, model, sample, repeats):
    with tempfile.TemporaryDirectory() as folder:
        fasta = Path(folder, "proteins.fa")
        fasta.write_text("".join(f">{p.accession}\n{p.sequence}\n" for p in sample.itertuples()))
        runs = interleaved(programs, lambda program: seconds(program, model, fasta), repeats)
    sizes = {"proteins": len(sample), "residues": sample["sequence"].str.len().sum()}
    return with_ratios(runs, ["released"]).assign(**sizes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("released", help="the sdcnn command of b781834, with its weights cached")
    parser.add_argument("--table", default="../shared/data/proteome/labelled.tsv.gz")
    parser.add_argument("--proteins", type=int, nargs=3, default=[80, 80, 20], help="by model")
    parser.add_argument("--repeats", type=int, default=3)
    arguments = parser.parse_args()
    table = pd.read_csv(arguments.table, sep="\t").query("organism != 'E. coli'")
    programs = {"released": arguments.released, "ours": Path(sys.executable).with_name("sdcnn")}
    summaries = {}
    for model, count in zip(SHIPPED_MODELS, arguments.proteins, strict=True):
        sample = table.groupby("organism").sample(count // 2, random_state=0)
        summaries[model] = compared(programs, model, sample, arguments.repeats)
    summary = pd.concat(summaries, names=["model"]).assign(hardware=hardware())
    summary.to_csv(Path(__file__).parent / "results/against_release.tsv", sep="\t")
    print(summary.to_string())


if __name__ == "__main__":
    main()
