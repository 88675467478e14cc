"""Reading users' text files, and writing tables that spreadsheets open safely."""

import csv
import io
import sys
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from xopen import xopen

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath

STDIN = "-"
MAX_LINE_LENGTH = 10_000_000
SEPARATORS = "\t,;|"

Line = tuple[int, str]


def read_lines(path: StrPath) -> Iterator[Line]:
    """Numbered lines without their endings, from a plain or compressed file or standard input."""
    try:
        source = sys.stdin.buffer if path == STDIN else Path(path)
        with xopen(source, "rb", threads=0) as raw:
            text = io.TextIOWrapper(raw, encoding="utf-8-sig", errors="replace")
            for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH), ""), 1):
                if "\0" in line:
                    raise InputError(
                        f"{path}, line {number}: this is UTF-16 or a binary file. "
                        "Save it as plain text (UTF-8)."
                    )
                if len(line) == MAX_LINE_LENGTH:
                    raise InputError(
                        f"{path}, line {number}: longer than the limit of {MAX_LINE_LENGTH:,} "
                        "characters. Give protein sequences, not a genome."
                    )
                # Joined files keep a byte order mark at the start of each part.
                yield number, line.rstrip("\n").lstrip("\ufeff")
    except InputError:
        raise
    except Exception as error:  # Each decompressor that xopen may choose has its own.
        reason = getattr(error, "strerror", None) or error
        raise InputError(f"{path}: cannot be read ({reason}). Check the file.") from error


def header_separator(line: str, columns: Collection[str]) -> str | None:
    """The separator under which `line` names all of `columns`, if there is one."""
    for separator in SEPARATORS:
        if set(columns) <= {cell.strip(" \"'\xa0").lower() for cell in line.split(separator)}:
            return separator
    return None


def table_rows(
    path: StrPath, lines: Iterable[Line], columns: Collection[str]
) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows below the first line that names `columns`, keyed by lower-case column name."""
    remaining = iter(lines)
    found = ((n, line, sep) for n, line in remaining if (sep := header_separator(line, columns)))
    header_number, header, separator = next(found, (0, "", ""))
    if not separator:
        raise InputError(f"{path}: no header row names the columns {', '.join(columns)}.")
    names = [cell.strip(" \"'\xa0").lower() for cell in header.split(separator)]
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise InputError(f"{path}, line {header_number}: two columns are named {repeated[0]!r}.")
    csv.field_size_limit(MAX_LINE_LENGTH)
    reader = csv.reader(
        (f"{line}\n" for _, line in remaining), delimiter=separator, skipinitialspace=True
    )
    for row in reader:
        number, cells = header_number + reader.line_num, [cell.strip() for cell in row]
        if not any(cells) or [cell.lower() for cell in cells] == names:
            continue
        if any(cells[len(names) :]):
            raise InputError(
                f"{path}, line {number}: more cells than the header has. "
                f"Put quotes around a value that holds {separator!r}."
            )
        yield number, dict(zip(names, cells + [""] * len(names), strict=False))


def inert(cell: str) -> str:
    """Keep a spreadsheet from running users' text as a formula.

    >>> inert("=1+1"), inert("P69441")
    ("'=1+1", 'P69441')
    """
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
