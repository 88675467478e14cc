"""An outside method: naive Bayes on the letters around each residue. See docs/benchmark.md."""

import csv
import math
import sys
from collections import Counter

REACH = 4


def read(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def windows(sequence):
    padded = "-" * REACH + sequence + "-" * REACH
    return [list(enumerate(padded[n : n + 2 * REACH + 1])) for n in range(len(sequence))]


fit, _validation, to_score, output = sys.argv[1:]
counts, totals = Counter(), Counter()
for chain in read(fit):
    for window, label in zip(windows(chain["sequence"]), chain["labels"], strict=True):
        counts.update((label, cell) for cell in window)
        totals[label] += 1

with open(output, "w", newline="", encoding="utf-8") as file:
    writer = csv.writer(file, delimiter="\t")
    writer.writerow(["id", "position", "probability"])
    for chain in read(to_score):
        for position, window in enumerate(windows(chain["sequence"]), 1):
            binding, other = (
                totals[k] * math.prod((counts[k, cell] + 1) / (totals[k] + 21) for cell in window)
                for k in "10"
            )
            writer.writerow([chain["id"], position, binding / (binding + other)])
