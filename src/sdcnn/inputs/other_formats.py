"""Tables with a sequence column, and the formats that Biopython reads."""

import io
import warnings
from collections.abc import Iterator
from typing import Any

from sdcnn.core.delimited import table_rows
from sdcnn.core.errors import InputError
from sdcnn.inputs.input_file import InputFile
from sdcnn.inputs.proteins import Record, skipped
from sdcnn.inputs.sequences import from_text


def read_table(source: InputFile) -> Iterator[Record]:
    """A row without an id is named after the file and its number."""
    rows = table_rows(source.origin, source.lines(), ["sequence"], ["id"])
    for number, row in enumerate(rows, 1):
        name = " ".join(row.get("id", "").split()) or f"{source.stem}_{number}"
        description = row.get("description") or row.get("protein names", "")
        yield from from_text(name, row["sequence"], f"{row.place}, {name}", description)


def from_seq_record(record: Any, origin: str) -> Iterator[Record]:
    place = f"{origin}, {record.id}"
    if record.seq is None or not record.seq.defined:
        return iter([skipped(place, "it has no sequence")])
    description = record.description.removeprefix(record.id).replace("<unknown description>", "")
    return from_text(record.id, str(record.seq), place, description.strip())


class _LineStream(io.TextIOBase):
    """Biopython reads from a file, but only by lines."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._lines = lines

    def read(self, size: int | None = -1, /) -> str:
        return "" if size == 0 else "".join(self._lines)

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return next(self._lines, "")


def read_with_biopython(source: InputFile) -> Iterator[Record]:
    from Bio import SeqIO  # Slower to load than a protein is to score.

    # Clustal's line of stars is refused once an editor has trimmed its spaces, so it is left out.
    lines = (
        "\n" if source.layout == "clustal" and text[:1].isspace() else f"{text}\n"
        for number, text in source.lines()
        if number >= source.first_line
    )
    records: Any = None
    while True:
        # Biopython only warns of a record that is cut short.
        with warnings.catch_warnings():
            warnings.filterwarnings("error", "Premature end|Expected sequence length")
            try:
                if records is None:
                    records = SeqIO.parse(_LineStream(lines), source.layout)  # type: ignore[no-untyped-call]
                record = next(records, None)
            except (ValueError, AssertionError, LookupError, Warning) as error:
                raise InputError(
                    f"{source.origin} is a truncated or damaged {source.layout} file "
                    f"({error!s:.200}). Save it again, or as FASTA."
                ) from error
        if record is None:
            return
        yield from from_seq_record(record, source.origin)
