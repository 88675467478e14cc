"""The audit's table: what each departure from our protocol does to S-DCNN's score."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from sdcnn.scoring.metrics import over_seeds, paired_gain, score, summarise
from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.tables.literature import paper_figures
from sdcnn.study.tables.score_tables import Row, labelling, row_scores

OURS = "ours: nothing leaks"
PROTOCOLS = {
    "cv": {
        "residue_folds": "leaky: folds split by residue",
        "pwms_on_all": "leaky: PWMs fitted on all data",
        "smote_first_real": "leaky: SMOTE before the split, real rows scored",
        "smote_first_balanced": "leaky: SMOTE before the split, balanced rows scored",
        "authors_script_own": "leaky: the authors' script",
        "authors_script_measured": "leaky: the authors' script, measured statistics",
        "blends_s-dcnn": "probe: blends against real rows, by S-DCNN",
        "blends_dcnn": "probe: the same, by DCNN, which never saw SMOTE",
    },
    "test": {"test_pwms": "leaky: PWMs fitted on the test labels"},
}
SAME_ROWS_AS_OURS = ("residue_folds", "pwms_on_all", "smote_first_real", "test_pwms")


def _records(
    row: Row, runs: Sequence[pd.DataFrame], replicates: int, seed: int
) -> Iterator[dict[str, Any]]:
    ours = row_scores(row)
    yield labelling(row) | {"protocol": OURS} | summarise(ours) | paper_figures(row)
    for variant, protocol in PROTOCOLS[row["evaluation"]].items():
        frames = (run[run["variant"] == variant] for run in runs)
        each = [score(frame, replicates, seed) for frame in frames if len(frame)]
        scores = over_seeds(each, variant)
        record = labelling(row) | {"protocol": protocol, "seeds": len(each)} | summarise(scores)
        if variant in SAME_ROWS_AS_OURS:
            record |= {"versus": "ours", **paired_gain(scores, ours, "mcc")}
        yield record


def audit_table(
    rows: Sequence[Row], files: Mapping[str, Sequence[Sequence[str]]], replicates: int, seed: int
) -> pd.DataFrame:
    """`files` hold the protocols' predictions, by data set and seed."""
    runs = {name: [read_predictions(*run) for run in own] for name, own in files.items()}
    return pd.DataFrame(
        record for row in rows for record in _records(row, runs[row["dataset"]], replicates, seed)
    )
