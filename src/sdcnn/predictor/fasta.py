"""Reading FASTA as people really write it, one record at a time."""

import re
from collections.abc import Iterable, Iterator

from sdcnn.core.chains import MAX_CHAIN_LENGTH
from sdcnn.core.errors import InputError
from sdcnn.core.text import Line
from sdcnn.predictor.proteins import Protein, Skipped, from_text, without_layout

_BARE_SEQUENCE = re.compile(r"[A-Za-z*-]+")
SHORTEST_STRAY_SEQUENCE = 25


def _records(lines: Iterable[Line]) -> Iterator[tuple[int, str | None, list[str]]]:
    """Line number, header and body. The first is the text above any header, and has none."""
    start, size = 1, 0
    header: str | None = None
    body: list[str] = []
    for number, line in lines:
        text = line.strip()
        if text.startswith(">"):
            yield start, header, body
            start, header, body, size = number, text[1:].strip(), [], 0
        # Past the limit the record will be refused, so no more of it is kept.
        elif text and not text.startswith((";", "#")) and size <= MAX_CHAIN_LENGTH + 1:
            body.append(text)
            size += len(without_layout(text))
    yield start, header, body


def read_fasta(origin: str, stem: str, lines: Iterable[Line]) -> Iterator[Protein | Skipped]:
    """A file with no header at all is one protein, named `stem`."""
    records = _records(lines)
    above = next(records)[2]
    bare = bool(above) and all(map(_BARE_SEQUENCE.fullmatch, above))
    count = 0
    for count, (number, header, body) in enumerate(records, 1):
        if count == 1 and bare and len("".join(above)) >= SHORTEST_STRAY_SEQUENCE:
            yield Skipped(f"{origin}, line 1", "a sequence with no '>' header above it")
        name, *description = (header or "").split(maxsplit=1) or ["unnamed"]
        yield from_text(name, "".join(body), f"{origin}, line {number}, {name}", *description)
    if not count and bare:
        yield from_text(stem, "".join(above), origin)
    elif not count:
        problem = "is not FASTA, PDB or mmCIF" if above else "is empty"
        raise InputError(
            f"{origin} {problem}. A FASTA record is a '>name' line, then the sequence."
        )
