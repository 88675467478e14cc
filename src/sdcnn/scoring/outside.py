"""Reading the predictions that another program wrote."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
import pandas as pd

from sdcnn.core.chains import Chain
from sdcnn.core.delimited import Row, table_rows
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.text import inert, printable, read_lines
from sdcnn.scoring.predictions import prediction_frame

COLUMNS = ("id", "position", "probability")
FRACTIONS = ("probability", "threshold", "binding")


def _fraction(row: Row, column: str) -> float:
    text = row[column].lower().replace(",", ".")
    try:
        value = float({"true": "1", "false": "0"}.get(text, text))
    except ValueError:
        value = np.nan
    if not 0 <= value <= 1 or (column == "binding" and value % 1):
        allowed = "0 or 1" if column == "binding" else "a number from 0 to 1"
        raise InputError(f"{row.place}: the {column} is {row[column]!r}. It must be {allowed}.")
    return value


def _position(row: Row, chain: Chain) -> int:
    """From 0."""
    whole = row["position"].removesuffix(".0")
    if not whole.isdecimal() or not 1 <= int(whole[:12]) <= len(chain.sequence):
        raise InputError(
            f"{row.place}: {chain.id} has no position {row['position']!r}. "
            f"Count along its sequence, from 1 to {len(chain.sequence)}."
        )
    letter = chain.sequence[int(whole) - 1]
    if row.get("residue", letter).upper() not in (letter, "", "U" * (letter == "M")):
        raise InputError(
            f"{row.place}: position {whole} of {chain.id} is {letter}, not {row['residue']!r}. "
            "Predict the sequence that has the labels."
        )
    return int(whole) - 1


def read_outside_predictions(path: StrPath, chains: Sequence[Chain]) -> pd.DataFrame:
    """Exactly one row for each residue of `chains`, in their order.

    `threshold` is NaN if the file has none. `called` is there if the file has `binding`.
    """
    *starts, total = accumulate((len(chain.sequence) for chain in chains), initial=0)
    placed = list(zip(chains, starts, strict=True))
    by_id = {spell(c.id): (c, start) for spell in (inert, str) for c, start in placed}
    values = {column: np.full(total, np.nan) for column in FRACTIONS}
    seen = bytearray(total)
    for row in table_rows(path, read_lines(path), COLUMNS):
        if row["id"] not in by_id:
            raise InputError(
                f"{row.place}: no chain to score is named {row['id']!r}. Leave it out."
            )
        chain, start = by_id[row["id"]]
        if seen[index := start + _position(row, chain)]:
            raise InputError(f"{row.place}: {chain.id} has this position twice. Give it once.")
        seen[index] = True
        for column in FRACTIONS:
            if column in row:
                values[column][index] = _fraction(row, column)
    frame = prediction_frame(chains, values["probability"], values["threshold"])
    if (first := seen.find(0)) >= 0:
        name, position = frame["id"][first], frame["position"][first]
        raise InputError(
            f"{path} lacks {seen.count(0):,} of the {total:,} residues, first position {position} "
            f"of {printable(name)}. Predict every residue."
        )
    return frame if np.isnan(values["binding"][0]) else frame.assign(called=values["binding"] > 0)
