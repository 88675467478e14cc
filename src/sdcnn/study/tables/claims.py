"""Each claim of the paper, with our estimate and a verdict computed from its interval."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pandas as pd

from sdcnn.scoring.metrics import interval
from sdcnn.study.tables.literature import ALL_FEATURES, paper_figures
from sdcnn.study.tables.markdown import HEADINGS, plain_markdown, with_interval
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


def gain_verdict(low: float, high: float) -> str:
    return "supported" if low > 0 else "contradicted" if high < 0 else "undecided"


def score_verdict(published: float, low: float, high: float) -> str:
    return "not reached" if published > high else "exceeded" if published < low else "reproduced"


def _record(row: Row, claim: str, measure: str, values: "pd.Series[float]") -> dict[str, Any]:
    estimate, low, high = interval(values)
    names = {column: row[column] for column in ("dataset", "evaluation", "tracks")}
    ours = {"estimate": estimate, "estimate_low": low, "estimate_high": high}
    return {"claim": claim, **names, "measure": measure, **ours}


def _gain(claim: str, better: Row, worse: Row, measure: str) -> dict[str, Any]:
    record = _record(better, claim, measure, row_scores(better)["mcc"] - row_scores(worse)["mcc"])
    return record | {"verdict": gain_verdict(record["estimate_low"], record["estimate_high"])}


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
            yield _gain(claim, ours, row, f"MCC, s-dcnn less {row['method']}")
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
        for metric, heading in HEADINGS.items():
            if published := paper_figures(row).get(f"paper_{metric}"):
                claim = f"S-DCNN's {heading} is {published}"
                record = _record(row, claim, heading, row_scores(row)[metric])
                verdict = score_verdict(published, record["estimate_low"], record["estimate_high"])
                yield record | {"verdict": verdict}


def claims_table(rows: Mapping[str, Sequence[Row]]) -> pd.DataFrame:
    """`rows` holds those of table1, table2, figure5 and claims."""
    columns = ["claim", "dataset", "evaluation", "measure", "estimate", "estimate_low"]
    columns += ["estimate_high", "verdict", "tracks"]
    return pd.DataFrame([*_comparisons(rows), *_headlines(rows["claims"])], columns=columns)


def claims_markdown(table: pd.DataFrame) -> str:
    shown = table.assign(estimate=with_interval(table, "estimate"))
    return plain_markdown(shown.drop(columns=["estimate_low", "estimate_high"])) + (
        "\nIn brackets: 95% intervals from a bootstrap over chains, paired for differences. They "
        "leave out the spread between training runs, and are not corrected for their number. A "
        "difference is *supported* or *contradicted* if its interval excludes 0. A published "
        "score is *reproduced* if it lies within our interval.\n"
    )
