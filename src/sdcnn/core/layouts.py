"""Reading labelled chains from the three published layouts, or from a table."""

import re
from collections.abc import Iterator
from dataclasses import replace

from sdcnn.core.chains import MAX_CHAIN_LENGTH, UNNAMED, Chain
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.text import Line, header_separator, read_lines, table_rows

MAX_RESIDUES = 50_000_000
TABLE_COLUMNS = ("id", "sequence")
SITE_FIELDS = 6

_LABEL_LINE = re.compile(r"\S+\s+[01][01\s]*")
_SEQUENCE_LINE = re.compile(r"\S+\s+[A-Za-z]{30}")
_SITE = re.compile(r"([A-Z]?)(\d{1,9})")

_Found = Iterator[tuple[int, Chain]]


class _LineError(Exception):
    def __init__(self, number: int, message: str) -> None:
        super().__init__(f"line {number}: {message}")


def read_labelled(path: StrPath, ligand: str = UNNAMED) -> list[Chain]:
    """Read a file of labelled chains, whichever layout it has."""
    return parse_labelled(path, read_lines(path), ligand)


def parse_labelled(path: StrPath, numbered: Iterator[Line], ligand: str) -> list[Chain]:
    lines, size = [], 0
    for line in numbered:
        lines.append(line)
        if (size := size + len(line[1])) > 2 * MAX_RESIDUES:
            raise InputError(f"{path}: more than the limit of {MAX_RESIDUES:,} residues.")
    chains: dict[str, Chain] = {}
    try:
        for number, chain in _in_layout(path, lines):
            if chains.setdefault(chain.id, chain) != chain:
                raise _LineError(number, f"two different chains are named {chain.id}. Rename one.")
    except _LineError as error:
        raise InputError(f"{path}, {error}") from None
    if not chains:
        raise InputError(
            f"{path}: no labelled chains. Give a table with the columns id, sequence and either "
            "labels or sites, or three lines a chain: '>id', the sequence, and a 0/1 string, or "
            "lines of pdb;chain;site;ligand;residues;sequence."
        )
    return [replace(c, labels={ligand: c.labels[UNNAMED]}) for c in chains.values()]


def _in_layout(path: StrPath, lines: list[Line]) -> _Found:
    """The first line that fits a layout decides it. Lines above it are a title."""
    filled = [(n, text.strip()) for n, text in lines if text.strip(" \t;,\xa0\x1a")]
    filled = [(n, text) for n, text in filled if not text.startswith("#")]
    for index, (_, text) in enumerate(filled):
        if header_separator(text, TABLE_COLUMNS):
            return _table(path, lines)
        if text.startswith(">"):
            return _three_lines(filled[index:])
        if _site_cells(text):
            return _site_lines(filled[index:])
        if index and (_LABEL_LINE.fullmatch(text) or _SEQUENCE_LINE.match(filled[index - 1][1])):
            return _two_lines(filled[index - 1 :])
    return iter(())


def _chain(number: int, name: str, sequence: str, labels: str) -> Chain:
    sequence, labels = _squeeze(sequence).upper().removesuffix("*"), _squeeze(labels)
    if not name or not sequence:
        raise _LineError(number, "a chain needs both an id and a sequence.")
    if len(sequence) > MAX_CHAIN_LENGTH:
        raise _LineError(number, f"{name} is past the limit of {MAX_CHAIN_LENGTH:,} residues.")
    if stray := re.search("[^A-Z]", sequence):
        raise _LineError(number, f"{name} has {stray[0]!r} in its sequence. Use letters only.")
    if stray := re.search("[^01]", labels):
        raise _LineError(
            number,
            f"{name} has {stray[0]!r} in its labels. Use 0 and 1 only; in a spreadsheet, "
            "format the column as text.",
        )
    if len(labels) != len(sequence):
        raise _LineError(
            number,
            f"{name} has {len(sequence)} residues but {len(labels)} labels. "
            "Give one 0 or 1 for each residue.",
        )
    return Chain(name, sequence, {UNNAMED: labels})


def _squeeze(text: str) -> str:
    return "".join(text.split())


def _with_sites(number: int, chain: Chain, sites: str) -> Chain:
    labels = list(chain.labels[UNNAMED])
    for site in filter(None, re.split(r"[\s,;]+", sites.upper())):
        match = _SITE.fullmatch(site)
        if not match or not 1 <= int(match[2]) <= len(labels):
            raise _LineError(
                number,
                f"site {site!r} of {chain.id} is not a letter and a position from 1 to "
                f"{len(labels)}, such as K13.",
            )
        index = int(match[2]) - 1
        if match[1] not in ("", chain.sequence[index]):
            raise _LineError(
                number,
                f"site {site} of {chain.id} does not match the sequence, which has "
                f"{chain.sequence[index]} there. Count positions from 1 along the sequence.",
            )
        labels[index] = "1"
    return replace(chain, labels={UNNAMED: "".join(labels)})


def _unlabelled(number: int, name: str, sequence: str) -> Chain:
    return _chain(number, name, sequence, "0" * len(_squeeze(sequence).removesuffix("*")))


def _three_lines(lines: list[Line]) -> _Found:
    starts = [index for index, (_, text) in enumerate(lines) if text.startswith(">")]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        number, header = lines[start]
        body = [text for _, text in lines[start + 1 : end] if not text.startswith(";")]
        sequence = "".join(text for text in body if not text[0].isdigit())
        labels = "".join(text for text in body if text[0].isdigit())
        yield number, _chain(number, "".join(header[1:].split()[:1]), sequence, labels)


def _two_lines(lines: list[Line]) -> _Found:
    for start in range(0, len(lines), 2):
        number, (name, *sequence) = lines[start][0], lines[start][1].split()
        following = lines[start + 1][1].split() if start + 1 < len(lines) else []
        if following[:1] != [name]:
            raise _LineError(number, f"the next line must hold the id {name} and its labels.")
        yield number, _chain(number, name, "".join(sequence), "".join(following[1:]))


def _site_cells(text: str) -> list[str]:
    """The cells of a line in the one-line-a-site layout; none for any other line."""
    for separator in ";\t,":
        cells = [cell.strip(' \t"') for cell in text.split(separator)]
        if len(cells) >= SITE_FIELDS and cells[SITE_FIELDS - 1].rstrip("*").isalpha():
            return cells
    return []


def _site_lines(lines: list[Line]) -> _Found:
    chains: dict[tuple[str, str], tuple[int, Chain]] = {}
    for number, text in lines:
        if not (cells := _site_cells(text)):
            raise _LineError(number, "expected pdb;chain;site;ligand;residues;sequence.")
        if cells[5].lower() == "sequence":
            continue
        chain = _unlabelled(number, cells[0] + cells[1], cells[5])
        key = cells[0].lower(), cells[1]  # Case matters in a chain's name, not in a PDB code.
        first, known = chains.get(key, (number, chain))
        if known.sequence != chain.sequence:
            raise _LineError(number, f"{chain.id} has another sequence on line {first}.")
        chains[key] = first, _with_sites(number, known, cells[4])
    return iter(chains.values())


def _table(path: StrPath, lines: list[Line]) -> _Found:
    for number, row in table_rows(path, lines, TABLE_COLUMNS):
        name = " ".join(row["id"].split())
        if name.startswith("#") and not row["sequence"]:
            continue
        if "labels" in row:
            yield number, _chain(number, name, row["sequence"], row["labels"].lstrip("'"))
        elif "sites" in row:
            chain = _unlabelled(number, name, row["sequence"])
            yield number, _with_sites(number, chain, row["sites"])
        else:
            raise _LineError(number, "the table needs a column named labels or sites.")
