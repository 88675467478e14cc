"""Each claim of the paper, with our estimate and a verdict computed from its interval."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from sdcnn.methods.registry import printed_name
from sdcnn.scoring.metrics import interval, paired_gain
from sdcnn.study.tables.literature import ALL_FEATURES, paper_figures
from sdcnn.study.tables.printing import METRICS
from sdcnn.study.tables.score_tables import Row, row_scores

FEATURE_CLAIMS = {
    "B+PP": "dihedral angles (PP) help",
    "B+E": "energy groups (E) help",
    "B+F": "propensity factors (F) help",
    ALL_FEATURES: "the three together help",
}
METHOD_CLAIMS = {
    "dcnn": "SMOTE beats no resampling",
    "rus-dcnn": "SMOTE beats undersampling",
    "s-svm": "the network beats the SVM",
    "s-rf": "the network beats the forest",
}


def gain_verdict(*intervals: tuple[float, float]) -> str:
    if all(low > 0 for low, _ in intervals):
        return "supported"
    return "contradicted" if all(high < 0 for _, high in intervals) else "undecided"


def score_verdict(published: float, low: float, high: float, floor: float | None = None) -> str:
    """`floor` is the score for calling nothing."""
    if published > high:
        return "not reached"
    if floor is not None and floor >= low:
        return "no better than calling nothing"
    return "exceeded" if published < low else "reproduced"


def floors(scores: Mapping[Any, float]) -> dict[str, float]:
    """ACC is a mean of Sn and Sp, weighted by the classes' shares, which gives those back."""
    spread = scores["sp"] - scores["sn"]
    return {"sp": 100.0, "acc": 100 * (scores["acc"] - scores["sn"]) / spread if spread else 100.0}


def _record(row: Row, claim: str, measure: str, values: "pd.Series[float]") -> dict[str, Any]:
    estimate, low, high = interval(values)
    names = {column: row[column] for column in ("dataset", "evaluation", "data", "tracks")}
    ours = {"estimate": estimate, "estimate_low": low, "estimate_high": high}
    return {"claim": claim, **names, "seeds": len(row["models"]), "measure": measure, **ours}


def _gain(claim: str, better: Row, worse: Row, measure: str) -> dict[str, Any]:
    scores, baseline = row_scores(better), row_scores(worse)
    record = _record(better, claim, measure, scores["mcc"] - baseline["mcc"])
    record |= paired_gain(scores, baseline, "auprc")
    intervals = [(record[f"{k}_low"], record[f"{k}_high"]) for k in ("estimate", "auprc_gain")]
    return record | {"verdict": gain_verdict(*intervals)}


def _peer(row: Row, rows: Sequence[Row], **wanted: Any) -> Row:
    wanted |= {"dataset": row["dataset"], "evaluation": row["evaluation"]}
    return next(other for other in rows if wanted.items() <= other.items())


def _comparisons(rows: Mapping[str, Sequence[Row]]) -> Iterator[dict[str, Any]]:
    for row in rows["table1"]:
        if row["tuned"]:
            untuned = _peer(row, rows["table1"], features=ALL_FEATURES)
            yield _gain("tuning helps", row, untuned, "MCC, tuned less untuned")
        elif claim := FEATURE_CLAIMS.get(row["features"]):
            basic = _peer(row, rows["table1"], features="B")
            yield _gain(claim, row, basic, f"MCC, {row['features']} less B")
    for row in rows["table2"]:
        if claim := METHOD_CLAIMS.get(row["method"]):
            ours = _peer(row, rows["table2"], method="s-dcnn")
            yield _gain(claim, ours, row, f"MCC, S-DCNN less {printed_name(row['method'])}")
    for row in (row for row in rows["figure5"] if row["tuned"]):
        setting = row["varied"]
        rivals = [
            other
            for other in rows["figure5"]
            if (other["dataset"], other["varied"], other["tuned"])
            == (row["dataset"], setting, False)
        ]
        if rivals:
            best = max(rivals, key=lambda other: row_scores(other)["mcc"].iloc[0])
            measure = f"MCC, {row[setting]} less {best[setting]} (the best other)"
            yield _gain(f"the optimum for {setting} is {row[setting]}", row, best, measure)


def _headlines(rows: Sequence[Row]) -> Iterator[dict[str, Any]]:
    for row in rows:
        scores = row_scores(row)
        for metric, heading in METRICS.items():
            if published := paper_figures(row).get(f"paper_{metric}"):
                claim = f"S-DCNN's {heading} is {published}"
                record = _record(row, claim, heading, scores[metric])
                floor = floors(scores.iloc[0].to_dict()).get(metric)
                ends = record["estimate_low"], record["estimate_high"]
                yield record | {"floor": floor, "verdict": score_verdict(published, *ends, floor)}


def claims_table(rows: Mapping[str, Sequence[Row]]) -> pd.DataFrame:
    """`rows` holds those of table1, table2, figure5 and claims."""
    columns = ["claim", "dataset", "evaluation", "measure", "estimate", "estimate_low"]
    columns += ["estimate_high", "verdict", "tracks", "data", "seeds", "floor"]
    columns += ["auprc_gain", "auprc_gain_low", "auprc_gain_high"]
    return pd.DataFrame([*_comparisons(rows), *_headlines(rows["claims"])], columns=columns)
