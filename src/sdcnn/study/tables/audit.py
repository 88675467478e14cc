"""The audit's table: what each departure from our protocol does to S-DCNN's score."""

from collections.abc import Mapping, Sequence

import pandas as pd

from sdcnn.scoring.metrics import paired_gain, score, summarise
from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.tables.literature import paper_figures
from sdcnn.study.tables.markdown import scores_markdown
from sdcnn.study.tables.score_tables import Row, labelling, row_scores

OURS = "ours: nothing leaks"
PROBE = "probe: blends of non-binding rows against real ones"
PROTOCOLS = {
    "residue_folds": "leaky: folds split by residue",
    "pwms_on_all": "leaky: PWMs fitted on all data",
    "smote_first_real": "leaky: SMOTE before the split, real rows scored",
    "smote_first_balanced": "leaky: SMOTE before the split, balanced rows scored",
    "authors_script": "leaky: all that the authors' script does",
    "in_between": PROBE,
}
SAME_ROWS_AS_OURS = ("residue_folds", "pwms_on_all", "smote_first_real")


def audit_table(
    rows: Sequence[Row], leaky_files: Mapping[str, Sequence[str]], replicates: int, seed: int
) -> pd.DataFrame:
    """`leaky_files` holds the protocols' predictions, by data set."""
    records = []
    for row in rows:
        ours, published = row_scores(row), {"paper_mcc": paper_figures(row)["paper_mcc"]}
        records.append(labelling(row) | {"protocol": OURS} | summarise(ours) | published)
        predictions = read_predictions(*leaky_files[row["dataset"]])
        for variant, protocol in PROTOCOLS.items():
            scores = score(predictions[predictions["variant"] == variant], replicates, seed)
            record = labelling(row) | {"protocol": protocol} | summarise(scores)
            if variant in SAME_ROWS_AS_OURS:
                record |= {"versus": "ours", **paired_gain(scores, ours, "mcc")}
            records.append(record if protocol == PROBE else record | published)
    return pd.DataFrame(records)


def audit_markdown(table: pd.DataFrame) -> str:
    return scores_markdown(table) + (
        "\nThe leaky rows measure leaks, not prediction. In the probe no row binds: our own fold "
        "models score SMOTE blends of held-out non-binding rows, and the real rows. Its Sn is the "
        "share of blends called binding, 100 less its Sp is the share of real rows so called, and "
        "an AUC above 0.5 means that the network takes being a blend as a sign of binding.\n"
    )
