"""Where the files behind a table's rows lie. Rules and their scripts must agree on it."""

from collections.abc import Iterable, Mapping
from typing import Any

SCORES = "results/scores/{dataset}/{model}.{evaluation}.tsv"
PREDICTIONS = "results/predictions/{dataset}/{model}.{evaluation}.tsv.gz"
NEAREST = "results/tables/{dataset}_nearest.tsv"


def _files(pattern: str, rows: Iterable[Mapping[str, Any]]) -> list[str]:
    return [pattern.format(model=model, **row) for row in rows for model in row["models"]]


def score_files(rows: Iterable[Mapping[str, Any]]) -> list[str]:
    return _files(SCORES, rows)


def prediction_files(rows: Iterable[Mapping[str, Any]]) -> list[str]:
    return _files(PREDICTIONS, rows)
