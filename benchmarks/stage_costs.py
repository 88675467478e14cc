"""Each rule's jobs, CPU time and peak memory, from the logs of the run in this folder."""

import re
from pathlib import Path

import pandas as pd

LOGS = Path("results/logs")

rows = []
for log in LOGS.rglob("*.log"):
    if cost := re.search(r"cost: \S+ s, (\S+) CPU s, (\S+) MB", log.read_text()):
        rule, *wildcards = log.relative_to(LOGS).with_suffix("").parts
        study = "shipped" if any(part.startswith("_") for part in wildcards) else "study"
        rows.append((study, rule, float(cost[1]) / 60, int(cost[2])))
by_rule = pd.DataFrame(rows, columns=["data", "rule", "cpu", "mb"]).groupby(["data", "rule"])
totals = by_rule.agg(jobs=("cpu", "size"), cpu_minutes=("cpu", "sum"), peak_mb=("mb", "max"))
print(totals.round(1).to_csv(sep="\t"), end="")
