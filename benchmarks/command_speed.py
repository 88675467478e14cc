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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--proteome", default="../shared/data/proteome/ecoli_k12.fasta.gz")
    parser.add_argument("--titin", default="../shared/samples/fasta/titin_hum.aa")
    arguments = parser.parse_args()
    proteins = list(Inputs([arguments.proteome]))
    with tempfile.TemporaryDirectory() as folder:
        one, tenth, report = (Path(folder, name) for name in ("one.fa", "tenth.fa", "report.html"))
        one.write_text(next(p.sequence for p in proteins if len(p.sequence) == 300))
        tenth.write_text("".join(f">{p.id}\n{p.sequence}\n" for p in proteins[::10]))
        fast = ["--model", "fast", "--report", report]
        cases = {
            "sdcnn --help": ["--help"],
            "one 300-residue protein, balanced": ["predict", one],
            "titin, balanced": ["predict", arguments.titin],
            f"{len(proteins[::10])} proteins, fast, with a report": ["predict", tenth, *fast],
            f"{len(proteins[::10])} proteins, balanced": ["predict", tenth],
            f"{len(proteins)} proteins, fast, with a report": [
                "predict",
                arguments.proteome,
                *fast,
            ],
        }
        measure("predict", one)
        rows = [{"case": case, **measure(*words)} for case, words in cases.items()]
    table = pd.DataFrame(rows).assign(hardware=hardware())
    table.to_csv(Path(__file__).parent / "results/command_speed.tsv", sep="\t", index=False)
    print(table.to_string(index=False))


if __name__ == "__main__":
    main()
