"""Reading NetSurfP-3's CSV output."""

from collections.abc import Iterable

import numpy as np

from sdcnn.core.delimited import table_rows
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.text import read_lines
from sdcnn.inference.tracks.form import STATES, Tracks

COLUMNS = ("id", "seq", "n", "q3", "rsa", "phi", "psi")


class NetSurfP:
    """Chains are found by sequence, since NetSurfP's server rewrites ids."""

    def __init__(self, paths: Iterable[StrPath]) -> None:
        self._paths = [str(path) for path in paths]
        self._by_sequence: dict[str, Tracks] = {}
        self._ids: set[str] = set()
        for path in self._paths:
            self._add(path)

    def _add(self, path: str) -> None:
        letters: list[str] = []
        values: list[tuple[float, ...]] = []
        for row in table_rows(path, read_lines(path), COLUMNS):
            try:
                starts_chain = int(row["n"]) == 1
                state = list(STATES).index(row["q3"].upper())
                residue = (state, *(float(row[name]) for name in ("rsa", "phi", "psi")))
            except ValueError:
                raise InputError(
                    f"{row.place}: n, rsa, phi and psi must be numbers with a decimal "
                    "point, and q3 one of H, E and C. Use the file as NetSurfP-3 wrote it."
                ) from None
            if starts_chain:
                self._by_sequence["".join(letters)] = np.array(values)
                self._ids.update(row["id"].lstrip(">").split()[:1])
                letters, values = [], []
            letters.append(row["seq"].upper())
            values.append(residue)
        self._by_sequence["".join(letters)] = np.array(values)

    def tracks(self, chain_id: str, sequence: str) -> Tracks:
        if sequence not in self._by_sequence:
            problem = "has another sequence in" if chain_id in self._ids else "is missing from"
            raise InputError(
                f"Chain {chain_id} {problem} {', '.join(self._paths)}. Run NetSurfP-3 on it."
            )
        return self._by_sequence[sequence]
