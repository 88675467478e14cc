"""The shipped models' scores, and what the added data brings."""

from collections.abc import Mapping

import pandas as pd

from sdcnn.scoring.metrics import calibration_error, score, summarise
from sdcnn.study.tables.results import paired_gain

DATASET_NAMES = {"cv": "all binding data", "test": "ATP-41"}


def shipped_table(
    predictions: Mapping[tuple[str, str], pd.DataFrame], replicates: int, seed: int
) -> pd.DataFrame:
    return pd.DataFrame(
        {"dataset": DATASET_NAMES[evaluation], "evaluation": evaluation, "method": method}
        | {"chains": frame["id"].nunique(), "calibration_error": calibration_error(frame)}
        | summarise(score(frame, replicates, seed))
        for (method, evaluation), frame in predictions.items()
    )


def added_data_table(
    pooled: pd.DataFrame, baseline: pd.DataFrame, replicates: int, seed: int
) -> pd.DataFrame:
    """`balanced` with and without the added data, on the same held-out ATP-388 chains."""
    same_chains = pooled[pooled["id"].isin(baseline["id"])]
    before, after = (score(frame, replicates, seed) for frame in (baseline, same_chains))
    names = {"evaluation": "cv", "method": "balanced", "chains": baseline["id"].nunique()}
    gain = {"versus": "ATP-388", **paired_gain(after, before)}
    return pd.DataFrame(
        [
            names | {"training_data": "ATP-388"} | summarise(before),
            names | {"training_data": DATASET_NAMES["cv"]} | summarise(after) | gain,
        ]
    )
