"""Reading FASTA as people really write it, one record at a time."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sdcnn.core.chains import MAX_CHAIN_LENGTH
from sdcnn.core.delimited import SEQUENCE_LIKE
from sdcnn.core.errors import InputError
from sdcnn.core.text import Line
from sdcnn.inputs.proteins import Note, Record, skipped
from sdcnn.inputs.sequences import BLOCK, from_bare_lines, from_lines, without_layout

_NOT_PROTEINS = {
    re.compile(r"(ss|sa|aa)_(pred|conf|dssp)$"): "it is an annotation of an HH-suite alignment",
    re.compile(r"[^|]*\|(ccd|smiles)(\||$)|(ligand|glycan)\|", re.IGNORECASE): "it is a ligand",
}
_PIR_HEADER = re.compile(r"[PF]1;")
"""In PIR, the line below the header is a description."""
_QUOTED_CELL = re.compile(r'"(.*)"[,;\t]*')


def _pieces(lines: Iterable[Line]) -> Iterator[Line]:
    """Lines without a spreadsheet's quotes, split where one file ran into the next one's header."""
    for number, line in lines:
        text = line.strip()
        if quoted := _QUOTED_CELL.fullmatch(text):
            text = quoted[1].replace('""', '"')
        before, arrow, after = text.partition(">")
        if before and arrow and re.fullmatch(r"[A-Za-z*.-]*[A-Za-z*]\ufeff?", before):
            yield number, before.rstrip("\ufeff")
            text = arrow + after
        if text.strip(",") and not text.startswith((";", "#")):
            yield number, text.rstrip(",;\t")


def _records(lines: Iterable[Line]) -> Iterator[tuple[int, str, list[str]]]:
    """Line number, header and body. The first is the text above any header, and has none."""
    start, size, header = 1, 0, ""
    body: list[str] = []
    for number, text in _pieces(lines):
        if text.startswith(">"):
            yield start, header, body
            start, header, body, size = number, text[1:].strip(), [], 0
        elif size <= MAX_CHAIN_LENGTH + 1:
            body.append(text)
            # Past the limit the record will be refused, so only its size is kept.
            if (size := size + len(without_layout(text))) > MAX_CHAIN_LENGTH + 1:
                body = ["X" * size]
    yield start, header, body


def _record(place: str, header: str, body: list[str]) -> Iterator[Record]:
    name, *description = header.split(maxsplit=1) or ["unnamed"]
    place = f"{place}, {name}"
    if _PIR_HEADER.match(name) and len(body) > 1 and not SEQUENCE_LIKE.match(body[0]):
        description, body = body[:1], body[1:]
    if reasons := [reason for pattern, reason in _NOT_PROTEINS.items() if pattern.match(name)]:
        yield skipped(place, reasons[0])
        return
    for line, following in pairwise(body[1:]):
        if line.isalpha() and line.isupper() and len(line) < BLOCK < len(following) / 4:
            yield Note(
                f"{place}: {line} is read as sequence. If it is a header, start it with '>'."
            )
    yield from from_lines(name, body, place, *description)


def read_fasta(origin: str, stem: str, lines: Iterable[Line]) -> Iterator[Record]:
    """A file with no header at all may be one protein, named `stem`."""
    records = _records(lines)
    above = next(records)[2]
    count = 0
    for count, (number, header, body) in enumerate(records, 1):
        if count == 1 and any(
            SEQUENCE_LIKE.search("".join(line.split()) if line.isupper() else line)
            for line in above
        ):
            yield skipped(f"{origin}, above line {number}", "a sequence with no '>' header")
        yield from _record(f"{origin}, line {number}", header, body)
    if not count and not above:
        raise InputError(f"{origin} is empty. A FASTA record is a '>name' line, then the sequence.")
    if not count:
        yield from from_bare_lines(stem, above, origin)
