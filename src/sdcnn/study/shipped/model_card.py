"""The shipped models' scores, and what the added data brings."""

from collections.abc import Iterable, Mapping

import pandas as pd

from sdcnn.methods.registry import HEAD_METHODS
from sdcnn.scoring.metrics import calibration_error, paired_gain, score, summarise

BASELINE = "ATP sets alone"


def shipped_table(
    predictions: Mapping[tuple[str, str], pd.DataFrame], test: str, replicates: int, seed: int
) -> pd.DataFrame:
    """Scores are the residues' own, but for `default_mcc`, which counts only the sites called."""
    names = {"cv": "ATP sets", "reserve": "all ATP data", "test": test}
    printed = {"cv": "ATP sets, CV", "reserve": "the reserve", "test": test}
    return pd.DataFrame(
        {"dataset": names[evaluation], "evaluation": evaluation, "method": method}
        | {"data": printed[evaluation]}
        | {"chains": frame["id"].nunique(), "calibration_error": calibration_error(frame)}
        | {"default_mcc": score(frame)["mcc"][0] if "called" in frame else None}
        | summarise(score(frame.drop(columns="called", errors="ignore"), replicates, seed))
        for (method, evaluation), frame in predictions.items()
    )


def added_data_table(
    pooled: pd.DataFrame, baseline: pd.DataFrame, replicates: int, seed: int
) -> pd.DataFrame:
    """`balanced` with and without the added data and wider head, on the same chains and folds."""
    before, after = (score(frame, replicates, seed) for frame in (baseline, pooled))
    names = {"evaluation": "cv", "method": "balanced", "chains": baseline["id"].nunique()}
    gain = {"versus": BASELINE, **paired_gain(after, before, "mcc")}
    return pd.DataFrame(
        [
            names | {"training_data": BASELINE} | summarise(before),
            names | {"training_data": "all binding data"} | summarise(after) | gain,
        ]
    )


def by_method(tables: Iterable[pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables, keys=HEAD_METHODS, names=["method"]).reset_index("method")
