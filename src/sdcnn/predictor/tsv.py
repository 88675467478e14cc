"""Writing the table of residues and the table of proteins."""

import csv
import itertools
from collections.abc import Iterable
from typing import Any

from sdcnn.core.text import inert
from sdcnn.predictor.outputs import Output
from sdcnn.predictor.results import RESIDUE_COLUMNS, STRUCTURE_COLUMNS, SUMMARY_COLUMNS, Result


class _Table:
    """The header waits for the first row, so a run that scores nothing prints nothing."""

    def __init__(self, file: Output, columns: tuple[str, ...]) -> None:
        self._writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        self._header = [columns]

    def _write(self, rows: Iterable[Iterable[Any]]) -> None:
        self._writer.writerows(itertools.chain(self._header, rows))
        self._header = []


class ResidueTable(_Table):
    def __init__(self, file: Output, with_structure: bool) -> None:
        super().__init__(file, RESIDUE_COLUMNS + STRUCTURE_COLUMNS * with_structure)
        self._with_structure = with_structure

    def add(self, result: Result) -> None:
        columns = result.residue_columns(self._with_structure)
        if result.protein.observed:
            for text_column in (-3, -1):
                columns[text_column] = list(map(inert, columns[text_column]))
        self._write(zip(itertools.repeat(inert(result.protein.id)), *columns))


class SummaryTable(_Table):
    def __init__(self, file: Output) -> None:
        super().__init__(file, SUMMARY_COLUMNS)

    def add(self, result: Result) -> None:
        self._write([[inert(c) if isinstance(c, str) else c for c in result.summary()]])
