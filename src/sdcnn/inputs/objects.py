"""The proteins in what a Python program has in hand."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import pandas as pd

from sdcnn.core.delimited import column_names
from sdcnn.core.errors import InputError
from sdcnn.inputs.fasta import read_fasta
from sdcnn.inputs.other_formats import from_seq_record
from sdcnn.inputs.proteins import Protein, Record, scorable
from sdcnn.inputs.sequences import from_text
from sdcnn.inputs.user_files import Inputs

_COMPLEX = re.compile(r"[A-Z]{20,}(/[A-Z]{10,})+")


def _is_path(item: object) -> bool:
    if not isinstance(item, str):
        return isinstance(item, os.PathLike)
    is_text = item.lstrip().startswith(">") or "\n" in item or _COMPLEX.fullmatch(item)
    return os.path.isfile(item) or (
        not is_text and (os.path.isdir(item) or bool(re.search(r"[./\\]", item)))
    )


def _is_biopython(item: object, *classes: str) -> bool:
    """By name, which spares loading Biopython."""
    return any(
        c.__name__ in classes and c.__module__.startswith("Bio.") for c in type(item).__mro__
    )


def _text(item: object, place: str) -> str:
    item = getattr(item, "seq", item)
    if not isinstance(item, str) and not _is_biopython(item, "Seq", "MutableSeq"):
        raise InputError(
            f"{place} is {item!r:.40}, not a sequence. Give sequences or files: one, a list, a "
            "mapping by name, a Series or Biopython records, with no missing values."
        )
    return str(item)


def _unnamed(name: str, item: object, place: str) -> Iterator[Record]:
    if _is_biopython(item, "SeqRecord"):
        return from_seq_record(item, place)
    return read_fasta(place, name, enumerate(_text(item, place).splitlines(), 1))


def _named(pairs: Iterable[tuple[Any, Any]]) -> list[Record]:
    texts = ((str(name), _text(item, str(name))) for name, item in pairs)
    return [record for name, text in texts for record in from_text(name, text, name)]


def _column(frame: pd.DataFrame) -> "pd.Series[Any]":
    frame = frame.set_axis(column_names(map(str, frame.columns), ["id", "sequence"]), axis=1)
    if "sequence" not in frame:
        raise InputError("The data frame needs a column named sequence.")
    return (frame.set_index(frame["id"].astype(str)) if "id" in frame else frame)["sequence"]


def proteins_in(source: Any) -> Inputs | list[Protein]:
    """A list's items are named by their place from 1, and a Series's by its index."""
    if isinstance(source, pd.DataFrame):
        source = _column(source)
    is_one = isinstance(source, str | bytes) or _is_biopython(
        source, "Seq", "MutableSeq", "SeqRecord"
    )
    if isinstance(source, pd.Series) and pd.api.types.is_integer_dtype(source.index):
        records = [r for n, item in source.items() for r in _unnamed(str(n), item, f"row {n}")]
    elif isinstance(source, Mapping | pd.Series):
        records = _named(source.items())
    else:
        items = list(source) if isinstance(source, Iterable) and not is_one else [source]
        if items and all(map(_is_path, items)):
            return Inputs(items)
        records = []
        for number, item in enumerate(items, 1):
            name, place = (
                ("sequence", "the input")
                if item is source
                else (f"sequence_{number}", f"item {number}")
            )
            records += _unnamed(name, item, place)
    notes: list[str] = []
    try:
        return list(scorable(records, "The input", notes))
    except InputError as error:
        raise InputError(" ".join([str(error), *notes[:3]])) from None
