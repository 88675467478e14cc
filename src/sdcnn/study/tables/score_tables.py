"""Tidy tables of scores: one row a result."""

from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from sdcnn.core.files import StrPath
from sdcnn.core.text import inert
from sdcnn.scoring.metrics import over_seeds, paired_gain, summarise
from sdcnn.study.tables.literature import OTHER_TOOLS_COLUMNS, OTHER_TOOLS_ON_ATP_41, paper_figures

Row = Mapping[str, Any]
"""Labelling columns, `scored_on`, `models`, and `files`: each model's scores or predictions."""


def read_table(path: StrPath) -> pd.DataFrame:
    return pd.read_csv(path, sep="\t", keep_default_na=False, na_values="", dtype={"dataset": str})


def write_tsv(table: pd.DataFrame, path: StrPath) -> None:
    safe = table.map(lambda cell: inert(cell) if isinstance(cell, str) else cell)
    safe.to_csv(path, sep="\t", index=False, float_format="%.6g")


def row_scores(row: Row) -> pd.DataFrame:
    """Scores and replicates. With several models (seeds or draws), their mean."""
    return over_seeds([read_table(file) for file in row["files"]], row["models"][0])


def labelling(row: Row) -> dict[str, Any]:
    shown = {k: value for k, value in row.items() if k not in ("models", "files", "scored_on")}
    return shown | {"seeds": len(row["models"])}


def score_table(rows: Sequence[Row]) -> pd.DataFrame:
    """Each row is compared with the first of its data set and evaluation; in a sweep, the tuned."""
    baselines: dict[tuple[str, str], Row] = {}
    for row in sorted(rows, key=lambda row: "varied" in row and not row["tuned"]):
        baselines.setdefault((row["dataset"], row["evaluation"]), row)
    records = []
    for row in rows:
        scores, baseline = row_scores(row), baselines[row["dataset"], row["evaluation"]]
        record = labelling(row) | summarise(scores) | paper_figures(row)
        if row["models"] != baseline["models"]:
            name = baseline.get("features", "tuned" if "varied" in row else baseline["method"])
            record |= {"versus": name, **paired_gain(scores, row_scores(baseline), "mcc")}
        records.append(record)
    return pd.DataFrame(records)


def with_other_tools(
    table: pd.DataFrame, rows: Sequence[Row], uses: Mapping[str, str]
) -> pd.DataFrame:
    """`rows` are those that `table` was made from, and `uses` says what each method reads."""
    ours = table.assign(uses=table["method"].map(uses), source="ours")
    beside = [row for row in rows if (row["trained_on"], row["scored_on"]) == ("ATP-388", "ATP-41")]
    if not beside:
        return ours
    tools = pd.DataFrame(OTHER_TOOLS_ON_ATP_41, columns=list(OTHER_TOOLS_COLUMNS))
    tools = tools.assign(**{name: beside[0][name] for name in ("dataset", "evaluation", "data")})
    return pd.concat([ours, tools], ignore_index=True)
