"""The shipped models' scores, and what the added data brings."""

from collections.abc import Mapping

import pandas as pd

from sdcnn.scoring.metrics import calibration_error, paired_gain, score, summarise

POOL = "all binding data"


def shipped_table(
    predictions: Mapping[tuple[str, str], pd.DataFrame], test: str, replicates: int, seed: int
) -> pd.DataFrame:
    names = {"cv": POOL, "test": test}
    return pd.DataFrame(
        {"dataset": names[evaluation], "evaluation": evaluation, "method": method}
        | {"chains": frame["id"].nunique(), "calibration_error": calibration_error(frame)}
        | summarise(score(frame, replicates, seed))
        for (method, evaluation), frame in predictions.items()
    )


def added_data_table(
    pooled: pd.DataFrame, baseline: pd.DataFrame, baseline_set: str, replicates: int, seed: int
) -> pd.DataFrame:
    """`balanced` with and without the added data, on the same held-out chains of one set."""
    same_chains = pooled[pooled["id"].isin(baseline["id"])]
    before, after = (score(frame, replicates, seed) for frame in (baseline, same_chains))
    names = {"evaluation": "cv", "method": "balanced", "chains": baseline["id"].nunique()}
    gain = {"versus": baseline_set, **paired_gain(after, before, "mcc")}
    return pd.DataFrame(
        [
            names | {"training_data": baseline_set} | summarise(before),
            names | {"training_data": POOL} | summarise(after) | gain,
        ]
    )
