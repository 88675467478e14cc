"""Tidy tables of scores: one row a result."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from sdcnn.core.files import StrPath
from sdcnn.core.text import inert
from sdcnn.scoring.metrics import paired_gain, summarise
from sdcnn.study.tables.literature import paper_figures

Row = Mapping[str, Any]
"""Labelling columns, `scored_on`, `models`, and `files`: each model's scores or predictions."""


def read_table(path: StrPath) -> pd.DataFrame:
    return pd.read_csv(path, sep="\t", keep_default_na=False, na_values="", dtype={"dataset": str})


def write_tsv(table: pd.DataFrame, path: StrPath) -> None:
    safe = table.map(lambda cell: inert(cell) if isinstance(cell, str) else cell)
    safe.to_csv(path, sep="\t", index=False, float_format="%.6g")


def write_table(table: pd.DataFrame, markdown: str, tsv_file: StrPath, md_file: StrPath) -> None:
    write_tsv(table, tsv_file)
    Path(md_file).write_text(markdown, encoding="utf-8")


def row_scores(row: Row) -> pd.DataFrame:
    """Scores and replicates. With several models (undersampling's draws), their mean."""
    return pd.concat(map(read_table, row["files"])).groupby(level=0).mean()


def labelling(row: Row) -> dict[str, Any]:
    return {
        column: value
        for column, value in row.items()
        if column not in ("models", "files", "scored_on")
    }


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
