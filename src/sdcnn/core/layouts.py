"""Reading labelled chains from the three published layouts, or from a table."""

import logging
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from sdcnn.core.chains import MAX_CHAIN_LENGTH, UNNAMED, Chain, united
from sdcnn.core.delimited import SEQUENCE_LIKE, Row, header_separator, split_cells, table_rows
from sdcnn.core.errors import InputError
from sdcnn.core.files import StrPath
from sdcnn.core.text import Line, printable, read_lines

MAX_RESIDUES = 50_000_000
TABLE_COLUMNS = ("id", "sequence")
SITE_FIELDS = 6

_LABEL_LINE = re.compile(r"\S+\s+[01][01\s]*")
_SEQUENCE_LINE = re.compile(r"\S+\s+[A-Za-z]{30}")
_SITE = re.compile(r"([A-Z]?)(\d{1,9})(?:\.0)?")
_RECORD_LIKE = re.compile(rf"{SEQUENCE_LIKE.pattern}|^[01]{{3,}}$|[01]{{10}}|([^;]+;){{4}}")

Codes = Mapping[str, Collection[str]]
"""For each ligand, the codes in a file that count as it."""
_Placed = tuple[str, str]
"""Where a line is, as a message gives it, and its text."""
_Found = Iterator[tuple[str, Chain]]
"""Chains with their places. Each has one ligand: the file's code for it, or else UNNAMED."""

log = logging.getLogger(__name__)


def _fault(place: str, message: str) -> InputError:
    return InputError(printable(f"{place}: {message}"))


def read_labelled(path: StrPath, ligand: str = UNNAMED, codes: Collection[str] = ()) -> list[Chain]:
    """Read a file of labelled chains, whichever layout it has, as the labels of `ligand`.

    Where the file names ligands, `codes` says which count. Without them it may name only one.
    """
    return parse_labelled(path, read_lines(path), {ligand: codes})


def parse_labelled(path: StrPath, numbered: Iterator[Line], codes: Codes) -> list[Chain]:
    lines, size = [], 0
    for line in numbered:
        lines.append(line)
        if (size := size + len(line[1])) > 2 * MAX_RESIDUES:
            raise InputError(f"{path}: more than the limit of {MAX_RESIDUES:,} residues.")
    chains: dict[str, Chain] = {}
    for place, chain in _in_layout(path, lines):
        known = chains.setdefault(chain.id, chain)
        ((code, labels),) = chain.labels.items()
        if known.sequence != chain.sequence or (code == UNNAMED and known != chain):
            raise _fault(place, f"two different chains are named {chain.id}. Rename one.")
        merged = united([known.labels.get(code, labels), labels])
        chains[chain.id] = replace(known, labels={**known.labels, code: merged})
    if not chains:
        raise InputError(
            f"{path}: no labelled chains. Give a table with the columns id, sequence and either "
            "labels or sites, or three lines a chain: '>id', the sequence, and a 0/1 string, or "
            "lines of pdb;chain;site;ligand;residues;sequence."
        )
    return _for_ligands(path, chains.values(), codes)


def _for_ligands(path: StrPath, chains: Collection[Chain], codes: Codes) -> list[Chain]:
    present = {code for chain in chains for code in chain.labels} - {UNNAMED}
    counted = {ligand: {code.upper() for code in own} or present for ligand, own in codes.items()}
    wanted = set().union(*counted.values())
    if (not all(codes.values()) and len(present) > 1) or (present and not present & wanted):
        raise _fault(
            str(path),
            f"it has sites for {', '.join(sorted(present))}. Name the one to use, with `ligand:` "
            "in the data set or with --ligand.",
        )
    kept, dropped = [], []
    for chain in chains:
        if UNNAMED in chain.labels and len(codes) > 1:
            raise _fault(
                str(path),
                f"it does not say which of {', '.join(codes)} binds {chain.id}. "
                "Give a table with a ligand column.",
            )
        found = {
            ligand: [labels for code, labels in chain.labels.items() if code in {*own, UNNAMED}]
            for ligand, own in counted.items()
        }
        if by_ligand := {ligand: united(each) for ligand, each in found.items() if each}:
            kept.append(replace(chain, labels=by_ligand))
        else:
            dropped.append(chain.id)
    if others := ", ".join(sorted(present - wanted)):
        also = f", and so are the chains that have no others: {' '.join(dropped)}" * bool(dropped)
        log.warning("%s", printable(f"{path}: the sites of {others} are left out{also}."))
    return kept


def _in_layout(path: StrPath, lines: list[Line]) -> _Found:
    """The first line that fits a layout decides it. Lines above it are a title, or an error."""
    filled = [(f"{path}, line {n}", text.strip()) for n, text in lines if text.strip(" \t;,\x1a")]
    filled = [(place, text) for place, text in filled if not text.startswith("#")]
    for index, (_, text) in enumerate(filled):
        if header_separator(text, TABLE_COLUMNS):
            found = _table(path, lines)
        elif text.startswith(">"):
            found = _three_lines(filled[index:])
        elif _site_cells(text):
            found = _site_lines(filled[index:])
        elif index and (_LABEL_LINE.fullmatch(text) or _SEQUENCE_LINE.match(filled[index - 1][1])):
            index -= 1
            found = _two_lines(filled[index:])
        else:
            continue
        for place, above in filled[:index]:
            if _RECORD_LIKE.search(above):
                raise _fault(
                    place,
                    "this looks like a record, but is not laid out like those below. Correct it, "
                    "or start it with '#' if it is a title.",
                )
        return found
    return iter(())


def _chain(place: str, name: str, sequence: str, labels: str) -> Chain:
    sequence, labels = _squeeze(sequence).upper().removesuffix("*"), _squeeze(labels)
    if not name or not sequence:
        raise _fault(place, "a chain needs both an id and a sequence.")
    if len(sequence) > MAX_CHAIN_LENGTH:
        raise _fault(place, f"{name} is past the limit of {MAX_CHAIN_LENGTH:,} residues.")
    if stray := re.search("[^A-Z]", sequence):
        raise _fault(place, f"{name} has {stray[0]!r} in its sequence. Use letters only.")
    if stray := re.search("[^01]", labels):
        raise _fault(
            place,
            f"{name} has {stray[0]!r} in its labels. Use 0 and 1 only; in a spreadsheet, "
            "format the column as text.",
        )
    if len(labels) != len(sequence):
        raise _fault(
            place,
            f"{name} has {len(sequence)} residues but {len(labels)} labels. "
            "Give one 0 or 1 for each residue."
            + " A spreadsheet strips leading zeros, unless the column is formatted as text."
            * (len(labels) < len(sequence) and labels.startswith("1")),
        )
    return Chain(name, sequence, {UNNAMED: labels})


def _squeeze(text: str) -> str:
    return "".join(text.split())


def _with_sites(place: str, chain: Chain, sites: str) -> Chain:
    labels = list(chain.labels[UNNAMED])
    for site in filter(None, re.split(r"[\s,;]+", sites.upper())):
        match = _SITE.fullmatch(site)
        if not match or not 1 <= int(match[2]) <= len(labels):
            raise _fault(
                place,
                f"site {site!r} of {chain.id} is not a letter and a position from 1 to "
                f"{len(labels)}, such as K13.",
            )
        index = int(match[2]) - 1
        if match[1] not in ("", chain.sequence[index]):
            raise _fault(
                place,
                f"site {site} of {chain.id} does not match the sequence, which has "
                f"{chain.sequence[index]} there. Count positions from 1 along the sequence.",
            )
        labels[index] = "1"
    return replace(chain, labels={UNNAMED: "".join(labels)})


def _unlabelled(place: str, name: str, sequence: str) -> Chain:
    return _chain(place, name, sequence, "0" * len(_squeeze(sequence).removesuffix("*")))


def _three_lines(lines: list[_Placed]) -> _Found:
    starts = [index for index, (_, text) in enumerate(lines) if text.startswith(">")]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        place, header = lines[start]
        body = [text for _, text in lines[start + 1 : end] if not text.startswith(";")]
        sequence = "".join(text for text in body if not text[0].isdigit())
        labels = "".join(text for text in body if text[0].isdigit())
        yield place, _chain(place, "".join(header[1:].split()[:1]), sequence, labels)


def _two_lines(lines: list[_Placed]) -> _Found:
    for start in range(0, len(lines), 2):
        place, (name, *sequence) = lines[start][0], lines[start][1].split()
        following = lines[start + 1][1].split() if start + 1 < len(lines) else []
        if following[:1] != [name]:
            raise _fault(place, f"the next line must hold the id {name} and its labels.")
        yield place, _chain(place, name, "".join(sequence), "".join(following[1:]))


def _of_ligand(code: str, chain: Chain) -> Chain:
    return replace(chain, labels={code.upper(): chain.labels[UNNAMED]}) if code else chain


def _site_cells(text: str) -> list[str]:
    """The cells of a line in the one-line-a-site layout; none for any other line."""
    for separator in ";\t,":
        if text.count(separator) >= SITE_FIELDS - 1:
            cells = split_cells(text, separator)
            if len(cells) >= SITE_FIELDS and cells[SITE_FIELDS - 1].rstrip("*").isalpha():
                return cells
    return []


def _site_lines(lines: list[_Placed]) -> _Found:
    first_seen: dict[tuple[str, str], tuple[str, Chain]] = {}
    for place, text in lines:
        if not (cells := _site_cells(text)):
            raise _fault(place, "expected pdb;chain;site;ligand;residues;sequence.")
        if cells[5].lower() == "sequence":
            continue
        chain = _unlabelled(place, cells[0] + cells[1], cells[5])
        key = cells[0].lower(), cells[1]  # Case matters in a chain's name, not in a PDB code.
        first, known = first_seen.setdefault(key, (place, chain))
        if known.sequence != chain.sequence:
            raise _fault(place, f"{chain.id} has another sequence at {first}.")
        yield place, _of_ligand(cells[3] or "?", _with_sites(place, known, cells[4]))


def _refuse_spilt_sites(rows: Iterable[Row]) -> None:
    """An unquoted list of sites runs on into the next column, which then reads as a later site."""
    suspects = []
    for row in rows:
        following = next(iter(list(row.values())[list(row).index("sites") + 1 :]), "")
        own, spilt = (_SITE.fullmatch(cell.upper()) for cell in (row["sites"], following))
        if spilt and not own:
            return  # That column has such values of its own.
        if own and spilt and int(own[2]) < int(spilt[2]) < len(row["sequence"]):
            suspects.append(row.place)
    if suspects:
        raise _fault(
            suspects[0],
            "the sites seem to spill into the next column. Separate them with spaces or quote "
            "them; or, if they are right, make sites the last column.",
        )


def _table(path: StrPath, lines: list[Line]) -> _Found:
    rows = list(table_rows(path, lines, TABLE_COLUMNS))
    if rows and "labels" not in rows[0]:
        if "sites" not in rows[0]:
            raise _fault(rows[0].place, "the table needs a column named labels or sites.")
        _refuse_spilt_sites(rows)
    for row in rows:
        name = " ".join(row["id"].split())
        if name.startswith("#") and not row["sequence"]:
            continue
        if "labels" in row:
            chain = _chain(row.place, name, row["sequence"], row.whole("labels").lstrip("'"))
        else:
            chain = _unlabelled(row.place, name, row["sequence"])
            chain = _with_sites(row.place, chain, row.whole("sites"))
        yield row.place, _of_ligand(row.get("ligand", ""), chain)
