"""`sdcnn.predict`."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from sdcnn.core.files import StrPath
from sdcnn.inference.loading import SHIPPED_MODELS, load_model
from sdcnn.inference.model import Model
from sdcnn.inputs.objects import proteins_in
from sdcnn.inputs.user_files import Inputs
from sdcnn.predictor.notebook import as_html
from sdcnn.predictor.results import (
    RESIDUE_COLUMNS,
    SITE_COLUMNS,
    STRUCTURE_COLUMNS,
    apply_model,
)


class _Tables(NamedTuple):
    residues: pd.DataFrame
    summary: pd.DataFrame


class Prediction(_Tables):
    """It unpacks as `residues, summary`, and has `sites` besides."""

    sites: pd.DataFrame

    def _repr_html_(self) -> str:
        return as_html(self.residues, self.summary, self.sites)


def _frame(rows: Sequence[tuple[Any, ...]], names: tuple[str, ...]) -> pd.DataFrame:
    """A probability that the model cannot give is NaN."""
    columns = {name: [row[n] for row in rows] for n, name in enumerate(names)}
    return pd.DataFrame(
        {k: np.array(v, float) if k.endswith("probability") else v for k, v in columns.items()}
    )


_load_shipped = lru_cache(maxsize=1)(load_model)
"""For calls in a loop. A user's bundle is loaded each time, as it may have been trained again."""


def _loaded(model: StrPath | Model) -> Model:
    if isinstance(model, Model):
        return model
    return _load_shipped(model) if model in SHIPPED_MODELS else load_model(model)


def predict(
    source: Any,
    model: StrPath | Model = "balanced",
    *,
    ligand: str | None = None,
    threads: int | None = None,
    assume_binding: bool = False,
) -> Prediction:
    """Score every residue of sequences or files: one, a list, a mapping by name, or a Series.

    Returns the frames `residues`, `summary` and `sites`, with the columns of the command's tables.
    `ligand` says whose residues are reported: by default the model's first, which is ATP.
    `assume_binding` skips the first pass, and calls sites whatever their own probability.
    Raises `InputError` if nothing can be scored; skipped records are logged as warnings.
    """
    proteins = proteins_in(source)
    with_structure = isinstance(proteins, Inputs) and proteins.has_structures
    names = RESIDUE_COLUMNS + STRUCTURE_COLUMNS * with_structure
    loaded = _loaded(model).reporting(ligand)
    columns: list[list[Any]] = [[] for _ in names]
    summaries, sites = [], list[tuple[Any, ...]]()
    for result in apply_model(loaded, proteins, threads, assume_binding):
        ids = [result.protein.id] * len(result.binding)
        for column, values in zip(
            columns, [ids, *result.residue_columns(with_structure)], strict=True
        ):
            column += values
        summaries.append(result.summary())
        sites += result.site_rows()
    prediction = Prediction(
        pd.DataFrame(dict(zip(names, columns, strict=True))),
        _frame([tuple(summary.values()) for summary in summaries], tuple(summaries[0])),
    )
    prediction.sites = _frame(sites, SITE_COLUMNS)
    return prediction
