"""The proteins in users' files, whatever their format."""

import itertools
import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.text import STDIN, Line, read_lines
from sdcnn.predictor.fasta import read_fasta
from sdcnn.predictor.proteins import Protein, Skipped

MAX_PREAMBLE_LINES = 500_000
_OPENING = re.compile(r"(?P<fasta>\s*>)|(?P<mmcif>data_\S*\s*$)|(?P<pdb>(ATOM  |HETATM).{48})")

log = logging.getLogger(__name__)


def _recognise(lines: Iterator[Line]) -> tuple[str, Iterator[Line]]:
    """The format, by the first line that only one of them can have, and all the lines again."""
    seen = []
    for line in itertools.islice(lines, MAX_PREAMBLE_LINES):
        seen.append(line)
        if match := _OPENING.match(line[1]):
            return str(match.lastgroup), itertools.chain(seen, lines)
    return "fasta", itertools.chain(seen, lines)


def scorable(records: Iterable[Protein | Skipped], origin: str) -> Iterator[Protein]:
    """Name the skipped records, keep repeated ids apart, and fail if nothing is left."""
    uses: Counter[str] = Counter()
    for record in records:
        if isinstance(record, Skipped):
            log.warning("Skipped %s: %s.", printable(record.place), record.reason)
            continue
        name = given = printable(record.id)
        while uses[name]:
            uses[given] += 1
            name = f"{given}_{uses[given]}"
        uses[name] = 1
        if name != given:
            log.warning("The id %s is repeated; this one is written as %s.", given, name)
        yield replace(record, id=name)
    if not uses:
        raise InputError(f"{origin}: no protein that can be scored.")


def printable(text: str) -> str:
    """Tabs would shift a table's columns, and escape codes would reach the terminal."""
    return "".join(letter if letter.isprintable() else "_" for letter in text)


class Inputs:
    """Every file is opened at once, so that a wrong name fails before any work is done."""

    def __init__(self, paths: Sequence[StrPath]) -> None:
        self._sources: list[tuple[StrPath, str, Iterator[Line] | None]] = []
        for path in paths:
            layout, lines = _recognise(read_lines(path))
            # A pipe can be read only once; a file is opened again, to spare descriptors.
            is_file = path != STDIN and Path(path).is_file()
            self._sources.append((path, layout, None if is_file else lines))
        self.has_structures = any(layout != "fasta" for _, layout, _ in self._sources)

    def _records(self) -> Iterator[Protein | Skipped]:
        for path, layout, piped in self._sources:
            origin = "stdin" if path == STDIN else str(path)
            stem = Path(re.sub(r"\.(gz|bz2|xz|zst)$", "", origin)).stem
            lines = piped or read_lines(path)
            if layout == "fasta":
                yield from read_fasta(origin, stem, lines)
            else:
                from sdcnn.predictor.structures import read_structure

                yield from read_structure(origin, stem, layout == "mmcif", lines)

    def __iter__(self) -> Iterator[Protein]:
        return scorable(self._records(), ", ".join(str(path) for path, _, _ in self._sources))
