"""The proteins in users' files and folders, whatever their format."""

import itertools
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.inputs.fasta import read_fasta
from sdcnn.inputs.input_file import STRUCTURE_LAYOUTS, InputFile, files_in
from sdcnn.inputs.other_formats import read_table, read_with_biopython
from sdcnn.inputs.proteins import Note, Protein, Record, scorable
from sdcnn.inputs.structure_chains import Structure

KEPT_RESIDUES = 20_000
"""Up to this many are kept from the first reading. Files beyond that are read again."""


def _records(source: InputFile) -> Iterator[Record]:
    if source.layout in STRUCTURE_LAYOUTS:
        return Structure(source).records()
    if source.layout in ("fasta", "bare"):
        return read_fasta(source.origin, source.stem, source.lines())
    return read_table(source) if source.layout == "table" else read_with_biopython(source)


class Inputs:
    """Every file is read through at once, so that a bad one fails before any work is done.

    In a folder, where the user did not name it, a bad file is only skipped.
    """

    def __init__(self, paths: Sequence[StrPath]) -> None:
        self.paths = paths
        self._parts: list[InputFile | list[Record]] = []
        self.sources: list[InputFile] = []
        self.lengths: list[int] = []
        self.notes: list[str] = []
        """All that has been logged, once the proteins have been gone through."""
        self._residues = 0
        for path in paths:
            if not os.path.isdir(path):
                self._add(InputFile(path))
                continue
            for file in files_in(Path(path)):
                try:
                    self._add(InputFile(file))
                except InputError as error:
                    self._parts.append([Note(f"Skipped {error}")])
        if not self.lengths:
            list(self)  # This names what was skipped, and fails.
        self.has_structures = any(source.layout in STRUCTURE_LAYOUTS for source in self.sources)

    def _add(self, source: InputFile) -> None:
        kept, lengths = [], []
        for record in _records(source):
            if isinstance(record, Protein):
                lengths.append(len(record.sequence))
                self._residues += lengths[-1]
            if self._residues <= KEPT_RESIDUES:
                kept.append(record)
        self._parts.append(kept if self._residues <= KEPT_RESIDUES else source)
        self.lengths += lengths
        self.sources += [source] * bool(lengths)

    def __iter__(self) -> Iterator[Protein]:
        parts = (_records(part) if isinstance(part, InputFile) else part for part in self._parts)
        self.notes.clear()
        origin = ", ".join(map(str, self.paths))
        return scorable(itertools.chain.from_iterable(parts), origin, self.notes)
