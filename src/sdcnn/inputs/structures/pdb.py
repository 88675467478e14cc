"""The PDB format, and its dialects PDBQT and PQR.

gemmi's reader stops at the first END, joins chains that share an id, and refuses repeated models.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from sdcnn.core.errors import InputError
from sdcnn.core.text import Line
from sdcnn.inputs.structures.frames import Atom, Frame, ResidueId, StructureFormat

_DECIMAL = r"(-?\d+\.\d+)"
_SHIFTED = re.compile(
    r"(ATOM|HETATM) *(\S+) +(\S+) +(\S+) +(?:(\S*?[^\s\d-]) *|(\S+) +)??(-?\d+)([A-Za-z]?) +"
    rf"{_DECIMAL} *{_DECIMAL} *{_DECIMAL}(.*)"
)
_DOCKING_TAIL = re.compile(r" *[+-]?\d\.\d{3,} +(\w+) *")
"""PDBQT has a charge and an atom type where PDB has a segment and an element."""
_CHARGE_AND_RADIUS = re.compile(r" *-?\d\.\d{3,} +\d\.\d{3,}|\s*$")
"""What PQR has, if anything, in place of the occupancy and the B-factor."""
_DOCKING_ELEMENTS = {"A": "C", "HD": "H", "HS": "H", "NA": "N", "NS": "N", "OA": "O", "SA": "S"}
_ALWAYS_THREE_LETTERS = ("ALA", "GLY", "ILE", "LEU", "VAL")
HYBRID_36_OFFSET = 10_000 - int("A000", 36)


def _number(text: str) -> int:
    """Past 9999, hybrid-36 goes on from A000, and after ZZZZ from a000.

    >>> _number("  -3"), _number("A000"), _number("a000"), _number("****")
    (-3, 10000, 1223056, 0)
    """
    try:
        if text[:1].isalpha():
            return int(text, 36) + HYBRID_36_OFFSET + text[0].islower() * 26 * 36**3
        return int(text)
    except ValueError:
        return 0


def _in_columns(line: str) -> str:
    """An atom's line in PDB's own columns. A chain id too long for them becomes a segment id."""
    if line[34:35] == line[42:43] == line[50:51] == ".":
        if len(line) > 76 and line[72] == "." and (tail := _DOCKING_TAIL.fullmatch(line, 66)):
            return f"{line[:66]}{_DOCKING_ELEMENTS.get(tail[1], tail[1].upper()):>12}"
        return line
    if not (match := _SHIFTED.match(line)):
        raise ValueError
    kind, serial, atom, residue, joined, apart, number, code, *xyz, rest = match.groups()
    chain, last = joined or apart or "", "".join(rest.split()[-1:])
    segment, chain = (chain, "") if len(chain) > 1 else ("", chain)
    return (
        f"{kind:6}{serial[-5:]:>5} {f'{atom:3}':>4.4} {f'{residue:>3}':4.4}{chain:1}"
        f"{number + (code or ' '):>5}   {''.join(f'{float(value):8.3f}' for value in xyz)}"
        f"  1.00  0.00      {segment:4.4}{last if last.isalpha() else '':>2.2}"
    )


def _element(line: str, residue: str) -> str:
    if (given := line[76:78].strip()).isalpha():
        return given.upper()
    name = line[12:16].strip()
    return name if name == residue else name.lstrip("0123456789")[:1]


def _residue(line: str, wide_chains: bool) -> ResidueId:
    split = 20 if wide_chains else 21
    number, code = (line[22:27], "") if line[26].isdigit() else (line[22:26], line[26].strip())
    names = line[split:22].strip(), line[72:76].strip()
    return ResidueId(*names, _number(number), code, line[17:split].strip().upper(), line[0] == "H")


class Pdb(StructureFormat):
    suffix, ending = ".pdb", ("END",)

    def __init__(self, origin: str, lines: Iterable[Line]) -> None:
        self._origin, self._lines = origin, lines
        self.parents = {}
        self._seqres: defaultdict[str, list[str]] = defaultdict(list)

    def _note_header(self, line: str) -> None:
        if line.startswith("MODRES"):
            self.parents[line[12:15].strip()] = line[24:27].strip()
        elif line.startswith("SEQRES"):
            names = self._seqres[line[10:12].strip()]
            if line[7:10].strip() == "1":
                names.clear()
            names += line[19:70].split()

    def frames(self) -> Iterator[Frame]:
        """Each of the files that were joined at an END has a first model of its own."""
        frame, models, inside = Frame(), 0, False
        for number, line in self._lines:
            if line.startswith(("ATOM", "HETATM")):
                try:
                    line = _in_columns(line)
                except ValueError:
                    raise InputError(
                        f"{self._origin}, line {number}: this atom has no coordinates. The file is "
                        "truncated or damaged. Save it again."
                    ) from None
                frame.atom_lines.append(len(frame.lines))
            elif (record := "".join(line[:6].split()[:1])) in ("MODEL", "ENDMDL", "END"):
                if frame.atom_lines:
                    models += inside or record == "ENDMDL"
                    yield _signed(frame)
                    frame = Frame()
                inside, models = record == "MODEL", 0 if record == "END" else models
                frame.is_later_model = inside and models > 0
                continue
            else:
                self._note_header(line)
            frame.lines.append(line)
        yield _signed(frame)

    def atoms(self, frame: Frame) -> Iterator[Atom | None]:
        lines = frame.lines
        # Column 21 ends a residue name of four letters, or starts a chain id of two.
        wide_chains = any(
            lines[n][20] != " " and lines[n][17:20] in _ALWAYS_THREE_LETTERS
            for n in frame.atom_lines
        )
        known = None
        yield None
        for line in lines:
            if line.startswith(("ATOM", "HETATM")):
                if (columns := line[17:27] + line[72:76]) != known:
                    known, residue = columns, _residue(line, wide_chains)
                name, element = line[12:16].strip(), _element(line, residue.name)
                try:
                    x, y, z = float(line[30:38]), float(line[38:46]), float(line[46:54])
                except ValueError:
                    raise InputError(
                        f"{self._origin}: the coordinates of {line[:27]!r} are not numbers. "
                        "Save the file again."
                    ) from None
                yield residue, name, line[16].strip(), element, x, y, z
            elif line.startswith("TER"):
                yield None

    def full_sequence(self, residue: ResidueId) -> list[str]:
        return self._seqres[residue.chain]

    def painted(self, frame: Frame, values: list[float], opens: int, closes: bool) -> list[str]:
        lines = list(frame.lines)
        for n, value in zip(frame.atom_lines, values, strict=True):
            line = f"{lines[n][:54]}  1.00" if _CHARGE_AND_RADIUS.match(lines[n], 54) else lines[n]
            lines[n] = f"{line[:60]:60}{value:6.2f}{line[66:]}"
        if closes and frame.atom_lines:
            end = frame.atom_lines[-1] + 1
            while end < len(lines) and lines[end].startswith(("ANISOU", "TER")):
                end += 1
            lines.insert(end, "ENDMDL")
        if opens and frame.atom_lines:
            lines.insert(frame.atom_lines[0], f"MODEL     {opens:4}")
        return lines


def _signed(frame: Frame) -> Frame:
    lines = frame.lines
    frame.signature = hash(tuple(lines[n][12:27] + lines[n][72:76] for n in frame.atom_lines))
    return frame
