"""One of a user's files, whose format is known and which can be read more than once."""

import itertools
import os
import re
import shutil
import sys
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path

from sdcnn.core.delimited import header_separator
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.text import STDIN, Line, open_bytes, read_lines

MAX_PREAMBLE_LINES = 500_000
STRUCTURE_LAYOUTS = ("pdb", "mmcif")
_OPENING = re.compile(
    r"""(?P<fasta>\s*"?>)
    |(?P<mmcif>data_\S*\s*$)
    |(?P<pdb>(ATOM[ \d]{2}|HETATM).*?\d\.\d+\s*-?\d+\.\d+\s*-?\d+\.\d)
    |(?P<genbank>LOCUS\ {3,})
    |(?P<swiss>ID\ {3}\S+\s.*\ AA\.)
    |(?P<clustal>(CLUSTAL|MUSCLE|PROBCONS|MSAPROBS|Kalign)\ .*(alignment|version|T-COFFEE))
    |(?P<stockholm>\#\ STOCKHOLM\ 1)""",
    re.VERBOSE,
)
"""Each format's first line that no other can have. Those past `pdb` are Biopython's names."""
_PDB_RECORD = re.compile(r"(TITLE|COMPND|SOURCE|KEYWDS|JRNL|REMARK) ")


def _recognise(lines: Iterator[Line]) -> tuple[str, int]:
    """The format and the line where it starts. A table's header could be another's title."""
    header = 0
    for number, text in itertools.islice(lines, MAX_PREAMBLE_LINES):
        if match := _OPENING.match(text):
            return str(match.lastgroup), number
        if header and text.strip():
            break
        if (
            "seq" in text.lower()
            and header_separator(text, ["sequence"])
            and not _PDB_RECORD.match(text)
        ):
            header = number
    return ("table", header) if header else ("bare", 1)


class InputFile:
    def __init__(self, path: StrPath) -> None:
        self.origin = "stdin" if path == STDIN else str(path)
        self.stem = Path(re.sub(r"\.(gz|bz2|xz|zst)$", "", self.origin)).stem
        is_pipe = path == STDIN or (os.path.exists(path) and not os.path.isfile(path))
        self.path = self._copy_of(path) if is_pipe else Path(path)
        self.layout, self.first_line = _recognise(self.lines())

    def _copy_of(self, pipe: StrPath) -> Path:
        """A pipe can be read only once."""
        with (
            nullcontext(sys.stdin.buffer) if pipe == STDIN else open(pipe, "rb") as stream,
            tempfile.NamedTemporaryFile(prefix="sdcnn-", delete=False) as copy,
        ):
            weakref.finalize(self, os.unlink, copy.name)
            shutil.copyfileobj(stream, copy)
        return Path(copy.name)

    def lines(self) -> Iterator[Line]:
        return read_lines(self.path, self.origin)

    def is_larger_than(self, limit: int) -> bool:
        """Once unpacked. Nothing is kept in memory."""
        with open_bytes(self.path, self.origin) as raw:
            sizes = itertools.accumulate(map(len, iter(lambda: raw.read(2**20), b"")))
            return self.path.stat().st_size > limit or any(size > limit for size in sizes)


def files_in(folder: Path) -> list[Path]:
    """At any depth and in order, but for hidden ones."""
    found = sorted(
        file
        for file in folder.rglob("*")
        if file.is_file() and not any(part[0] == "." for part in file.relative_to(folder).parts)
    )
    if not found:
        raise InputError(f"{folder} is a folder with no files in it.")
    return found
