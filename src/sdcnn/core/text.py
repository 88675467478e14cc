"""Reading users' text files, and making their text safe to write."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from xopen import xopen

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath

STDIN = "-"
MAX_LINE_LENGTH = 10_000_000
NOT_TEXT = {
    rb"PK\x03\x04.*(\[Content_Types\]|_rels/|xl/|docProps/|opendocument)|\xd0\xcf\x11\xe0": (
        "an Excel workbook or another office document. Save it as CSV or plain text"
    ),
    rb"PK\x03\x04|Rar!\x1a|7z\xbc\xaf|.{257}ustar[\0 ]": (
        "an archive (zip, tar, RAR or 7z). Unpack it, and give its files or their folder"
    ),
    rb"%PDF-|\{\\rtf": "a PDF or rich text document. Save it as plain text",
}

Line = tuple[int, str]


@contextmanager
def open_bytes(path: StrPath, origin: StrPath) -> Iterator[Any]:
    """A plain or compressed file. Any failure to read it becomes a message about `origin`."""
    try:
        with xopen(Path(path), "rb", threads=0) as raw:
            yield raw
    except InputError:
        raise
    except Exception as error:  # Each decompressor that xopen may choose has its own.
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"{origin}: cannot be read ({reason}). Check the file.") from error


def _refuse_if_not_text(path: StrPath, origin: StrPath) -> None:
    with open_bytes(path, origin) as raw:
        start = raw.read(2048)
    for signature, advice in NOT_TEXT.items():
        if re.match(signature, start, re.DOTALL):
            raise InputError(f"{origin} is {advice}.")


def read_lines(path: StrPath, origin: StrPath | None = None) -> Iterator[Line]:
    """Numbered lines without their endings. Messages call the file `origin`, if that is given."""
    origin = origin or path
    if Path(path).is_file():
        _refuse_if_not_text(path, origin)
    with open_bytes(path, origin) as raw:
        text = io.TextIOWrapper(raw, encoding="utf-8-sig", errors="replace")
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH), ""), 1):
            # MMseqs2 and HH-suite end each alignment with one NUL, on the next one's first line.
            if "\0" in line[1:]:
                raise InputError(
                    f"{origin}, line {number}: this is UTF-16 or a binary file. "
                    "Save it as plain text (UTF-8)."
                )
            if len(line) == MAX_LINE_LENGTH:
                raise InputError(
                    f"{origin}, line {number}: longer than the limit of {MAX_LINE_LENGTH:,} "
                    "characters. Give protein sequences, not a genome."
                )
            # Joined files keep a byte order mark at the start of each part.
            yield number, line.rstrip("\n").lstrip("\0\ufeff").replace("\xa0", " ")


def require_utf8(path: StrPath) -> None:
    """For a file that another program will read strictly. One that is absent is left to it."""
    content = Path(path).read_bytes() if Path(path).is_file() else b""
    try:
        content.replace(b"\0", b"\xff").decode()
    except UnicodeDecodeError as error:
        line = 1 + content.count(b"\n", 0, error.start)
        raise InputError(
            f"{path}, line {line}: this is not UTF-8. Save the file as UTF-8."
        ) from None


def printable(text: str) -> str:
    """Tabs would shift a table's columns, and escape codes would reach the terminal."""
    return "".join(letter if letter.isprintable() else "_" for letter in text)


def inert(cell: str) -> str:
    """Keep a spreadsheet from running users' text as a formula.

    >>> inert("=1+1"), inert("P69441")
    ("'=1+1", 'P69441')
    """
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
