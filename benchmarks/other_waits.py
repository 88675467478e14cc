"""What users wait for besides a proteome, on made-up inputs of the usual size and ten times it.

The structures are copies of the sample entries, with coordinates and all, so their sequences are
scored once. The S-DCNN bundle is from `snakemake atp388_results`. Linux only.
"""

import argparse
import itertools
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from command_speed import measure

from sdcnn.core.chains import UNNAMED, joined_labels
from sdcnn.core.synthetic import as_text, synthetic_chains
from sdcnn.scoring.predictions import prediction_frame
from sdcnn.study.publishing import hardware

LABEL = """
import logging, sys
from sdcnn.inputs.labelled_sets import read_labelled_set
logging.disable()
read_labelled_set([sys.argv[1]], {"ATP": ["ATP"]}, 2)
"""
READ = """
import sys
from sdcnn import InputError
from sdcnn.inputs.user_files import Inputs
try:
    list(Inputs([sys.argv[1]]))
except InputError as error:
    assert "past the limit" in str(error)
"""
LOOP = """
import sys, sdcnn
for _ in range(int(sys.argv[1])):
    sdcnn.predict("MRIILLGAPGAGKGTQAQFIMEKY", "fast")
"""


def python(code, path):
    return measure("-c", code, path, program="python")


def entries(samples, folder, count):
    folder.mkdir()
    files = itertools.cycle([samples / "1ATP.pdb", samples / "7z9t.cif"])
    for number, file in zip(range(count), files, strict=False):
        shutil.copyfile(file, folder / f"{number}{file.suffix}")
    return folder


def ensemble(samples, path, megabytes):
    lines = (samples / "1ATP.pdb").read_text().splitlines(keepends=True)
    atoms = "".join(line for line in lines if line.startswith(("ATOM", "HETATM")))
    with open(path, "w") as file:
        for number in range(megabytes * 10**6 // len(atoms)):
            file.write(f"MODEL {number + 1:8}\n{atoms}ENDMDL\n")
    return path


def predictions(folder, count):
    chains = synthetic_chains(count, 0)
    labels = joined_labels(chains, UNNAMED)
    scores = np.random.default_rng(0).normal(0.2 + 0.3 * labels, 0.15).clip(0, 1)
    (folder / "labels.txt").write_text(as_text(chains))
    prediction_frame(chains, scores, 0.5).to_csv(folder / "scores.tsv", sep="\t", index=False)
    words = "evaluate", folder / "labels.txt", "--predictions", folder / "scores.tsv"
    return f"evaluate --predictions, {len(labels):,} residues", measure(*words)


def scoring(folder, count, bundle):
    chains = synthetic_chains(count, 0)
    (folder / "labels.txt").write_text(as_text(chains))
    (folder / "chains.fa").write_text("".join(f">{c.id}\n{c.sequence}\n" for c in chains))
    size = f"{sum(len(chain.sequence) for chain in chains):,} residues"
    yield f"evaluate, fast, {size}", measure("evaluate", folder / "labels.txt", "--model", "fast")
    yield f"predict, S-DCNN, {size}", measure("predict", folder / "chains.fa", "--model", bundle)


def cases(samples, bundle, folder):
    for count in (100, 1000):
        found = entries(samples, folder / f"entries{count}", count)
        yield f"labels from {count:,} entries", python(LABEL, found)
        painting = "predict", found, "--model", "fast", "--structures", folder / f"painted{count}"
        yield f"--structures, fast, {count:,} entries", measure(*painting)
        yield f"{count:,} calls of sdcnn.predict, fast, 24 residues", python(LOOP, str(count))
    for count in (18, 175):
        yield from scoring(folder, count, bundle)
    for megabytes, what in ((20, "reading"), (200, "reading"), (1100, "refusing")):
        path = ensemble(samples, folder / "ensemble.pdb", megabytes)
        yield f"{what} an ensemble of {megabytes:,} MB", python(READ, path)
    for count in (175, 1750):
        yield predictions(folder, count)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=Path, default="../shared/samples/structures")
    parser.add_argument("--bundle", default="results/bundles/atp388.s-dcnn.sdcnn")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        measured = cases(arguments.samples, arguments.bundle, Path(folder))
        table = pd.DataFrame({"case": case} | costs for case, costs in measured)
    table = table.assign(hardware=hardware())
    table.to_csv(Path(__file__).parent / "results/other_waits.tsv", sep="\t", index=False)
    print(table.to_string(index=False))


if __name__ == "__main__":
    main()
