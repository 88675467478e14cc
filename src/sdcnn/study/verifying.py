"""Comparing a run's tables with the reference run's."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import pandas as pd

from sdcnn.core.errors import InputError
from sdcnn.study.tables.score_tables import read_table

TOLERANCES = "seed_spread.tsv"
LABELS = (
    *("dataset", "evaluation", "method", "ligand", "protocol", "features", "varied", "layers"),
    *("filters", "batch", "identity", "training_data", "chains"),
)


def _differences(
    ours: pd.DataFrame, reference: pd.DataFrame, tolerances: pd.DataFrame
) -> Iterator[tuple[str, bool]]:
    """A line for each score that both have, and whether it is within tolerance."""
    keys = [label for label in LABELS if label in ours and label in reference]
    measured = ours.dropna(subset="mcc_low")  # Other tools' figures are quoted.
    for row in measured.merge(reference, on=keys, suffixes=("", "_reference")).to_dict("records"):
        for _, limit in tolerances[tolerances["evaluation"] == row["evaluation"]].iterrows():
            value, expected = row[limit["metric"]], row[f"{limit['metric']}_reference"]
            name = " ".join(str(row[key]) for key in keys)
            line = f"{name}: {limit['metric']} {value:.3f}, reference {expected:.3f}"
            yield f"{line} ± {limit['tolerance']:.3f}", abs(value - expected) <= limit["tolerance"]


def verify(tables: Sequence[str], reference: Path) -> int:
    """Count the scores compared, or fail naming those that differ."""
    if not (reference / "tables" / TOLERANCES).exists():
        raise InputError(f"The reference run has no {TOLERANCES} yet, so there are no tolerances.")
    tolerances = read_table(reference / "tables" / TOLERANCES)
    compared = []
    for table in map(Path, tables):
        twin = reference / "tables" / table.name
        if twin.exists() and {"evaluation", "mcc_low"} <= set((ours := read_table(table)).columns):
            found = _differences(ours, read_table(twin), tolerances)
            compared += [(f"{table}: {line}", agrees) for line, agrees in found]
    if not compared:
        raise InputError("No finished table has rows in the reference run. Build table4 first.")
    if differing := [line for line, agrees in compared if not agrees]:
        raise InputError("\n  ".join(["These scores differ from the reference run's:", *differing]))
    return len(compared)
