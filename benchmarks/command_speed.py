"""Wall time and peak memory of whole `sdcnn` processes, with weights cached. Linux only."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from sdcnn.inputs.user_files import Inputs
from sdcnn.study.publishing import hardware


def measure(*words, program="sdcnn"):
    command = [Path(sys.executable).with_name(program), *words]
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    return {"seconds": round(time.perf_counter() - start, 2), "peak_mb": usage.ru_maxrss // 1024}


def median_of(repeats, *words):
    return pd.DataFrame(measure(*words) for _ in range(repeats)).median().to_dict()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--proteome", default="../shared/data/proteome/ecoli_k12.fasta.gz")
    parser.add_argument("--titin", default="../shared/samples/fasta/titin_hum.aa")
    parser.add_argument("--every", type=int, default=100, help="1 takes the whole proteome")
    arguments = parser.parse_args()
    proteins = list(Inputs([arguments.proteome]))
    longest = {p.id for p in sorted(proteins, key=lambda p: len(p.sequence))[-3:]}
    drawn = [p for n, p in enumerate(proteins) if n % arguments.every == 0 or p.id in longest]
    size = f"{len(drawn)} proteins, {sum(len(p.sequence) for p in drawn):,} residues"
    with tempfile.TemporaryDirectory() as folder:
        one, many, report = (Path(folder, name) for name in ("one.fa", "many.fa", "report.html"))
        one.write_text(next(p.sequence for p in proteins if len(p.sequence) == 300))
        many.write_text("".join(f">{p.id}\n{p.sequence}\n" for p in drawn))
        fast = "--model", "fast", "--report", report
        cases = {
            "sdcnn --help": (5, "--help"),
            "one 300-residue protein, balanced": (5, "predict", one),
            "the same, with --assume-binding": (5, "predict", one, "--assume-binding"),
            f"{size}, fast, with a report": (1, "predict", many, *fast),
            f"{size}, balanced": (1, "predict", many),
            "titin, fast, with a report": (1, "predict", arguments.titin, *fast),
        }
        rows = [{"case": k, "runs": case[0], **median_of(*case)} for k, case in cases.items()]
    table = pd.DataFrame(rows).assign(hardware=hardware())
    results = Path(__file__).parent / "results/command_speed.tsv"
    table.to_csv(results, sep="\t", index=False, float_format="%g")
    print(table.to_string(index=False))


if __name__ == "__main__":
    main()
