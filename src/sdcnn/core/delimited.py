"""Reading tables as people and spreadsheets save them."""

import csv
import re
from collections.abc import Collection, Iterable, Iterator

from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.text import MAX_LINE_LENGTH, Line

SEPARATORS = "\t,;|"
OTHER_NAMES = {
    "id": ("name", "entry", "accession", "protein id", "identifier", "protein", "gene"),
    "sequence": ("seq", "protein sequence", "aa sequence", "amino acid sequence"),
}
"""The first of these that a table has stands in for a column that it lacks."""
SEQUENCE_LIKE = re.compile(r"[A-Z]{20}|[a-z]{30}")


class Row(dict[str, str]):
    """A row's cells by lower-case column name. Those past a short row's end are empty."""

    def __init__(self, place: str, names: list[str], cells: list[str]) -> None:
        super().__init__(zip(names, cells + [""] * len(names), strict=False))
        self.place, self._cut_off = place, names[len(cells) :]

    def whole(self, name: str) -> str:
        """A cell that may be empty, but that the row must reach."""
        if name in self._cut_off:
            raise InputError(
                f"{self.place}: the row ends before its {name} column, so it may be cut off. "
                "Complete it, or add the separator if that cell is empty."
            )
        return self[name]


def column_names(cells: Iterable[str], wanted: Collection[str]) -> list[str]:
    names = [cell.strip(" \"'").lower() for cell in cells]
    spaced = [name.replace("_", " ") for name in names]
    for column in wanted:
        if column not in names and (
            found := [n for n in OTHER_NAMES.get(column, ()) if n in spaced]
        ):
            names[spaced.index(found[0])] = column
    return names


def header_separator(line: str, columns: Collection[str]) -> str | None:
    """The separator under which `line` names all of `columns`, if there is one."""
    fitting = (s for s in SEPARATORS if set(columns) <= set(column_names(line.split(s), columns)))
    return next(fitting, None)


def split_cells(line: str, separator: str) -> list[str]:
    csv.field_size_limit(MAX_LINE_LENGTH)
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _swallows_rows(cell: str, separator: str, width: int) -> bool:
    """A quoted cell may go on over lines, but not over lines that are rows themselves."""
    return any(
        line.count(separator) >= max(width - 1, 2)
        or (separator in line and SEQUENCE_LIKE.search(line))
        for line in cell.split("\n")[1:]
    )


def table_rows(
    origin: StrPath, lines: Iterable[Line], columns: Collection[str], optional: Collection[str] = ()
) -> Iterator[Row]:
    """The rows below the first line that names `columns`."""
    remaining = iter(lines)
    found = ((n, line, sep) for n, line in remaining if (sep := header_separator(line, columns)))
    header_number, header, separator = next(found, (0, "", ""))
    if not separator:
        raise InputError(f"{origin}: no header row names the columns {', '.join(columns)}.")
    header_cells = [cell.lower() for cell in split_cells(header, separator)]
    names = column_names(header_cells, [*columns, *optional])
    if repeated := [name for name in names if name and names.count(name) > 1]:
        raise InputError(f"{origin}, line {header_number}: two columns are named {repeated[0]!r}.")
    reader = csv.reader(
        (f"{line}\n" for _, line in remaining), delimiter=separator, skipinitialspace=True
    )
    while True:
        place = f"{origin}, line {header_number + reader.line_num + 1}"
        try:
            if (row := next(reader, None)) is None:
                return
            if any(_swallows_rows(cell, separator, len(names)) for cell in row if "\n" in cell):
                raise csv.Error
        except csv.Error:
            raise InputError(
                f"{place}: a quote is not closed, and takes in the rows below. Close or remove it."
            ) from None
        cells = [cell.strip() for cell in row]
        is_comment = cells and cells[0].startswith("#") and not any(cells[1:])
        if not any(cells) or is_comment or [cell.lower() for cell in cells] == header_cells:
            continue
        if any(cells[len(names) :]):
            raise InputError(
                f"{place}: more cells than the header has. "
                f"Put quotes around a value that holds {separator!r}."
            )
        yield Row(place, names, cells)
