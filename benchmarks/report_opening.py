"""How long Chromium takes to show a report of 20,000 proteins, and to sort it.

The proteins are those of E. coli over again, with random scores in place of the encoder's.
"""

import itertools
import logging
import os
import shutil
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
from selenium import webdriver

import sdcnn
from sdcnn.inference.model import Scores
from sdcnn.inputs.user_files import Inputs
from sdcnn.predictor.outputs import Outputs
from sdcnn.predictor.report import Report
from sdcnn.predictor.results import apply_model

PROTEOME, PROTEINS, REPEATS = "../shared/data/proteome/ecoli_k12.fasta.gz", 20_000, 5
FLAGS = "headless disable-gpu disable-quic no-first-run disable-background-networking"
FLAGS += " disable-component-update disable-sync" + " no-sandbox" * (os.geteuid() == 0)
AFTER_PAINT = "requestAnimationFrame(() => setTimeout(arguments[0]))"


def write_report(path):
    logging.disable()
    inputs, model, rng = Inputs([PROTEOME] * 5), sdcnn.load_model("fast"), np.random.default_rng(0)

    def random_scores(protein):
        residues = {ligand: rng.random(len(protein.sequence)) ** 50 for ligand in model.ligands}
        chances = {ligand: rng.random() ** (1 if ligand == "ATP" else 50) for ligand in residues}
        sites = {ligand: np.full(len(protein.sequence), p) for ligand, p in chances.items()}
        return Scores(residues, sites, chances)

    model.score_all = lambda proteins, _: map(random_scores, proteins)
    with Outputs([]) as outputs:
        report = Report(outputs.open(path), model, inputs, False)
        for result in apply_model(model, itertools.islice(inputs, PROTEINS), 1):
            report.add(result)
        report.flush()


def seconds(driver, action, argument):
    start = time.perf_counter()
    action(argument)
    driver.execute_async_script(AFTER_PAINT)
    return time.perf_counter() - start


def main():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in FLAGS.split():
        options.add_argument(f"--{flag}")
    service, times = webdriver.ChromeService(shutil.which("chromedriver")), []
    with tempfile.TemporaryDirectory() as folder, webdriver.Chrome(options, service) as driver:
        write_report(path := Path(folder, "report.html"))
        for _ in range(REPEATS):
            driver.get("about:blank")
            opening = seconds(driver, driver.get, path.as_uri())
            times.append((opening, seconds(driver, driver.execute_script, "sortBy('chance')")))
        print(f"{path.stat().st_size / 1e6:.0f} MB")
    for name, values in zip(("opening", "sorting"), zip(*times, strict=True), strict=True):
        print(f"{name}: {statistics.median(values):.2f} s ({min(values):.2f} to {max(values):.2f})")


if __name__ == "__main__":
    main()
