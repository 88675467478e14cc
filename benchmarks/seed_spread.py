"""Sets `verify`'s tolerances from the seeds of the networks that were trained in this folder.

Usage: seed_spread.py > results/reference/tables/seed_spread.tsv
"""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from sdcnn.methods.paper.recipes import Recipe

METRICS = ["mcc", "auc", "auprc"]
# Two runs differ by 1.4 standard deviations on average, and one `verify` compares hundreds of
# scores.
DEVIATIONS = 6


def run(path):
    name, _, evaluation = path.stem.rpartition(".")
    model = path.parent.name, replace(Recipe.parse(name), repeat=0).name
    return pd.read_csv(path, sep="\t", nrows=1).assign(model=[model], evaluation=evaluation)


runs = pd.concat(map(run, Path("results/scores").glob("*/cnn.*.tsv")))
scores = runs.melt(["model", "evaluation"], METRICS, "metric")
variances = scores.groupby(["evaluation", "metric", "model"])["value"].var().dropna()
spread = variances.groupby(["evaluation", "metric"]).agg(models="size", variance="mean")
deviation = spread.pop("variance") ** 0.5
table = spread.assign(deviation=deviation, tolerance=DEVIATIONS * deviation)
print(table.round(4).to_csv(sep="\t"), end="")
