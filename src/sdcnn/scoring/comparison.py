"""Several methods' scores on the same chains, with paired differences."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from sdcnn.core.chains import Chain
from sdcnn.scoring.metrics import paired_gain, score, summarise
from sdcnn.scoring.predictions import with_labels

REPLICATES = 1000
CALL_METRICS = ("sn", "sp", "acc", "mcc")


def _scores(frame: pd.DataFrame) -> pd.DataFrame:
    """Those of the residue scores at their threshold, and as `call_*` those of the final calls."""
    has_both = "called" in frame and frame["threshold"].notna().all()
    scores = score(frame.drop(columns="called") if has_both else frame, REPLICATES)
    of_calls = score(frame, REPLICATES) if has_both else scores
    return scores.join(of_calls[list(CALL_METRICS)].add_prefix("call_"))


def compare(
    predictions: Mapping[str, pd.DataFrame], chains: Sequence[Chain], ligand: str
) -> Iterator[dict[str, Any]]:
    """A record for each method. Its gains are over the first."""
    scores = {n: _scores(with_labels(frame, chains, ligand)) for n, frame in predictions.items()}
    first = next(iter(scores))
    for name, own in scores.items():
        of_calls = own.filter(like="call_")
        record = {"chains": len(chains), **summarise(own.drop(columns=of_calls.columns))}
        record |= summarise(of_calls)
        gains: dict[str, Any] = {"method": name}
        if name != first:
            gains["versus"] = first
            for metric in ("mcc", "auc", "auprc", "call_mcc"):
                gains |= paired_gain(own, scores[first], metric)
        yield record | gains
