"""Writing the tables of residues, proteins and sites."""

import csv
import itertools
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

import numpy as np

from sdcnn.core.files import StrPath
from sdcnn.core.text import inert
from sdcnn.predictor.formats import format_of
from sdcnn.predictor.outputs import Outputs
from sdcnn.predictor.results import (
    RESIDUE_COLUMNS,
    SITE_COLUMNS,
    STRUCTURE_COLUMNS,
    Result,
)

SEPARATORS = {"tsv": "\t", "csv": ","}


def _inert_row(row: Iterable[Any]) -> list[Any]:
    return [inert(cell) if isinstance(cell, str) else cell for cell in row]


class _Table:
    """The header waits for the first protein, so a run that scores nothing prints nothing."""

    def __init__(self, outputs: Outputs, path: StrPath, columns: tuple[str, ...]) -> None:
        file, separator = outputs.open(path), SEPARATORS[format_of(path, SEPARATORS)]
        self._writer = csv.writer(file, delimiter=separator, lineterminator="\n")
        self._header = [columns]

    def _write(self, rows: Iterable[Iterable[Any]]) -> None:
        self._writer.writerows(itertools.chain(self._header, rows))
        self._header = []


class ResidueTable(_Table):
    def __init__(self, outputs: Outputs, path: StrPath, with_structure: bool) -> None:
        super().__init__(outputs, path, RESIDUE_COLUMNS + STRUCTURE_COLUMNS * with_structure)
        self._with_structure = with_structure

    def add(self, result: Result) -> None:
        columns = result.residue_columns(self._with_structure)
        if result.protein.observed:
            for text_column in (-3, -1):
                columns[text_column] = list(map(inert, columns[text_column]))
        self._write(zip(itertools.repeat(inert(result.protein.id)), *columns))


class SummaryTable(_Table):
    def __init__(self, outputs: Outputs, path: StrPath) -> None:
        super().__init__(outputs, path, ())

    def add(self, result: Result) -> None:
        summary = result.summary()
        self._header = [tuple(summary) for _ in self._header]  # Its columns follow the model.
        self._write([_inert_row(summary.values())])


class SiteTable(_Table):
    def __init__(self, outputs: Outputs, path: StrPath) -> None:
        super().__init__(outputs, path, SITE_COLUMNS)

    def add(self, result: Result) -> None:
        self._write(map(_inert_row, result.site_rows()))


class SiteFeatures:
    """GFF3. A site is one feature, with a line for each run of neighbouring residues."""

    def __init__(self, outputs: Outputs, path: StrPath) -> None:
        self._file, self._header = outputs.open(path), "##gff-version 3\n"

    def add(self, result: Result) -> None:
        name = quote(result.protein.id, safe=".:^*$@!+_?-|").replace("~", "%7E")
        lines = [f"##sequence-region {name} 1 {len(result.binding)}\n"] * bool(result.sites)
        for site, (_, number, ligand, chance, residues, *_) in zip(
            result.sites, result.site_rows(), strict=True
        ):
            labels = {"ID": f"{result.protein.id}.site{number}", "Name": f"{ligand} site {number}"}
            labels |= {"ligand": ligand, "residues": residues}
            attributes = ";".join(f"{k}={quote(v, safe=' .:|/')}" for k, v in labels.items())
            for run in np.split(
                site.positions + 1, np.flatnonzero(np.diff(site.positions) > 1) + 1
            ):
                score = "." if chance is None else f"{chance:.4f}"
                cells = name, "sdcnn", "binding_site", run[0], run[-1], score, ".", ".", attributes
                lines.append("\t".join(map(str, cells)) + "\n")
        self._file.write(self._header + "".join(lines))
        self._header = ""


def site_writer(outputs: Outputs, path: StrPath) -> SiteTable | SiteFeatures:
    is_table = format_of(path, [*SEPARATORS, "gff3"]) in SEPARATORS
    return (SiteTable if is_table else SiteFeatures)(outputs, path)
