"""The models end to end, beside E2EATP's encoder alone, in interleaved repeats.

All score the same random proteins with the same threads and their weights loaded. The smaller
encoders in PyTorch show how much of a ratio is the model's size. Table 5's `accurate` needs
`snakemake atp388_results`. The speed figure reads the result.
"""

import argparse
import json
import random
import subprocess
import time
from dataclasses import asdict
from pathlib import Path

from repeated import interleaved, with_ratios

import sdcnn
from sdcnn.core.parallel import usable_cores
from sdcnn.encoders.checkpoints import CHECKPOINTS, MAX_RESIDUES
from sdcnn.inference.loading import SHIPPED_MODELS
from sdcnn.inputs.user_files import Inputs
from sdcnn.study.publishing import hardware

HERE = Path(__file__).parent
TORCH = ["uv", "run", "--isolated", "--no-project", "--with=torch==2.13.0,transformers", "python"]
ENCODERS = [("650M", "fp32"), ("650M", "int8"), ("150M", "int8"), ("35M", "int8")]


def in_torch(python, size, precision, sequences):
    job = {"threads": usable_cores(), "sequences": sequences, "int8": precision == "int8"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    process = subprocess.Popen([*python, HERE / "torch_baseline.py"], **pipes)

    def ask(line):
        print(line, file=process.stdin, flush=True)
        return process.stdout.readline()

    ask(json.dumps(asdict(CHECKPOINTS[size]) | job))
    return lambda: float(ask(""))


def ours(name, sample, **options):
    model = sdcnn.load_model(name)
    sdcnn.predict(next(iter(sample.values()))[:50], model, assume_binding=True)

    def seconds():
        start = time.perf_counter()
        sdcnn.predict(sample, model, **options)
        return time.perf_counter() - start

    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fasta", nargs="?", default="../shared/data/proteome/ecoli_k12.fasta.gz")
    parser.add_argument("--proteins", type=int, default=24)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--torch-python", help="a Python with torch and transformers installed")
    parser.add_argument("--table5", default="results/bundles/atp388.accurate.sdcnn")
    arguments = parser.parse_args()

    fitting = [p for p in Inputs([arguments.fasta]) if len(p.sequence) <= MAX_RESIDUES]
    sample = {p.id: p.sequence for p in random.Random(0).sample(fitting, arguments.proteins)}
    python = [arguments.torch_python] if arguments.torch_python else TORCH
    rivals = {
        f"ESM-2 {size} alone, {precision} PyTorch": in_torch(
            python, size, precision, [*sample.values()]
        )
        for size, precision in ENCODERS
    }
    rivals |= {name: ours(name, sample, assume_binding=True) for name in ("fast", "balanced")}
    rivals["accurate"] = ours(arguments.table5, sample)
    rivals |= {f"shipped {name}, by default": ours(name, sample) for name in SHIPPED_MODELS[1:]}
    runs = interleaved(rivals, lambda seconds: seconds(), arguments.repeats)
    table, residues = with_ratios(runs, list(rivals)[:2]), sum(map(len, sample.values()))
    table.insert(0, "residues_per_s", (residues / runs.median()).round().astype(int))
    table = table.assign(residues=residues, hardware=hardware())
    table.to_csv(HERE / "results/predict_speed.tsv", sep="\t")
    print(table.to_string())


if __name__ == "__main__":
    main()
