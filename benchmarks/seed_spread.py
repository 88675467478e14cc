"""Sets `verify`'s tolerances from copies of table4.tsv made with different seeds.

Usage: seed_spread.py TABLE4.tsv... > results/reference/tables/seed_spread.tsv
"""

import sys

import pandas as pd

METRICS = ["mcc", "auc", "auprc"]
# Two runs differ by 1.4 standard deviations on average, three seeds say little about that
# deviation, and one `verify` compares a hundred scores.
DEVIATIONS = 6

runs = pd.concat(pd.read_csv(path, sep="\t") for path in sys.argv[1:])
scores = runs.melt("evaluation", METRICS, "metric").groupby(["evaluation", "metric"])["value"]
spread = scores.agg(seeds="size", lowest="min", highest="max", deviation="std")
pooled = (spread["deviation"] ** 2).groupby("evaluation").transform("mean") ** 0.5
print(spread.assign(tolerance=DEVIATIONS * pooled).round(4).to_csv(sep="\t"), end="")
