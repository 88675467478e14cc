"""`sdcnn.predict`."""

from typing import Any, NamedTuple

import pandas as pd

from sdcnn.core.files import StrPath
from sdcnn.inference.loading import load_model
from sdcnn.inference.model import Model
from sdcnn.inputs.objects import proteins_in
from sdcnn.inputs.user_files import Inputs
from sdcnn.predictor.results import RESIDUE_COLUMNS, STRUCTURE_COLUMNS, SUMMARY_COLUMNS, apply_model


class Prediction(NamedTuple):
    residues: pd.DataFrame
    summary: pd.DataFrame


def predict(
    source: Any,
    model: StrPath | Model = "balanced",
    *,
    threads: int | None = None,
    assume_binding: bool = False,
) -> Prediction:
    """Score every residue of sequences or files: one, a list, a mapping by name, or a Series.

    Returns the frames `residues` and `summary`, with the columns of the command's two tables.
    `assume_binding` calls sites whatever a protein's own probability of binding.
    Raises `InputError` if nothing can be scored; skipped records are logged as warnings.
    """
    proteins = proteins_in(source)
    with_structure = isinstance(proteins, Inputs) and proteins.has_structures
    names = RESIDUE_COLUMNS + STRUCTURE_COLUMNS * with_structure
    loaded = model if isinstance(model, Model) else load_model(model)
    frames, summaries = [], []
    for result in apply_model(loaded, proteins, threads, assume_binding):
        columns = [result.protein.id, *result.residue_columns(with_structure)]
        frames.append(pd.DataFrame(dict(zip(names, columns, strict=True))))
        summaries.append(result.summary())
    summary = pd.DataFrame(summaries, columns=list(SUMMARY_COLUMNS))
    return Prediction(
        pd.concat(frames, ignore_index=True), summary.astype({"atp_probability": float})
    )
