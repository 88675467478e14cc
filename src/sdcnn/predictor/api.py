"""`sdcnn.predict`."""

import os
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import pandas as pd

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.inference.loading import load_model
from sdcnn.inference.model import Model
from sdcnn.predictor.fasta import read_fasta
from sdcnn.predictor.inputs import Inputs, scorable
from sdcnn.predictor.proteins import Protein, from_text
from sdcnn.predictor.results import RESIDUE_COLUMNS, STRUCTURE_COLUMNS, SUMMARY_COLUMNS, apply_model


class Prediction(NamedTuple):
    residues: pd.DataFrame
    summary: pd.DataFrame


def _proteins(source: StrPath | Mapping[str, str]) -> Iterable[Protein]:
    if isinstance(source, Mapping):
        records = (from_text(str(name), str(text), str(name)) for name, text in source.items())
        return scorable(records, "the mapping")
    if not isinstance(source, str | os.PathLike):
        raise InputError("Give a sequence, a mapping of names to sequences, or a file's path.")
    if isinstance(source, str) and source.lstrip().startswith(">"):
        lines = enumerate(source.splitlines(), 1)
        return scorable(read_fasta("the text", "sequence", lines), "the text")
    if isinstance(source, str) and not (re.search(r"[./\\]", source) or os.path.isfile(source)):
        return _proteins({"sequence": source})
    return Inputs([source])


def predict(
    source: StrPath | Mapping[str, str],
    model: StrPath | Model = "balanced",
    *,
    threads: int | None = None,
    assume_binding: bool = False,
) -> Prediction:
    """Score every residue of a sequence, a mapping of names to sequences, or a file.

    Returns the frames `residues` and `summary`, with the columns of the command's two tables.
    `assume_binding` calls sites whatever a protein's own probability of binding.
    Raises `InputError` if nothing can be scored; skipped records are logged as warnings.
    """
    proteins = _proteins(source)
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
