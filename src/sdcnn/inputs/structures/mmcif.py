"""The mmCIF format. Atoms are streamed a model at a time, and gemmi reads all the rest."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from operator import itemgetter

import gemmi

from sdcnn.core.errors import InputError
from sdcnn.core.text import Line
from sdcnn.inputs.structures.frames import Atom, Frame, ResidueId, StructureFormat

_VALUE = re.compile(r"""'.*?'(?=\s|$)|".*?"(?=\s|$)|\S+""")
_PREFIX, _B_FACTOR = "_atom_site.", "b_iso_or_equiv"
_RESIDUE_COLUMNS = (
    ("auth_asym_id", "label_asym_id"),
    ("label_asym_id",),
    ("auth_seq_id", "label_seq_id"),
    ("pdbx_pdb_ins_code",),
    ("label_comp_id", "auth_comp_id"),
    ("group_pdb",),
    ("label_seq_id",),
    ("label_entity_id",),
)
_ATOM_COLUMNS = (
    ("label_atom_id", "auth_atom_id"),
    ("label_alt_id",),
    ("type_symbol",),
    *(("cartn_x",), ("cartn_y",), ("cartn_z",)),
)
"""Each is read from the first of its names that the file has."""
_REQUIRED = (_RESIDUE_COLUMNS[2], _RESIDUE_COLUMNS[4], _ATOM_COLUMNS[0], *_ATOM_COLUMNS[3:])


def _values(row: str) -> list[str]:
    return _VALUE.findall(row) if "'" in row or '"' in row else row.split()


def _text(value: str) -> str:
    return "" if value in (".", "?") else value[1:-1].strip() if value[0] in "'\"" else value


class Mmcif(StructureFormat):
    suffix = ".cif"

    def __init__(self, origin: str, lines: Iterable[Line]) -> None:
        self._origin, self._lines = origin, lines
        self._tags: list[str] = []
        self.parents = {}
        self._entity_of: dict[tuple[str, str], str] = {}
        self._sequences: dict[str, dict[str, str]] = {}

    def _damaged(self, cause: object) -> InputError:
        return InputError(f"{self._origin} is truncated or damaged ({cause}). Save it again.")

    def _picker(self, columns: Iterable[tuple[str, ...]]) -> "itemgetter[tuple[int, ...]]":
        """Takes those columns from a row's values, which end in a spare null for absent ones."""
        tags = self._tags
        return itemgetter(*(next((tags.index(n) for n in c if n in tags), -1) for c in columns))

    def _rows(self, others: list[str]) -> Iterator[tuple[str, list[str] | None]]:
        """Each line, with its values if it is an atom's. A wrapped row is made one line."""
        in_loop, pending, values = False, "", list[str]()
        for number, line in self._lines:
            text = line.strip()
            if not text or text[0] == "#":
                yield line, None
            elif text[: len(_PREFIX)].lower() == _PREFIX:
                if self._tags and not in_loop:
                    raise InputError(f"{self._origin} joins several structures. Give each a file.")
                if not self._tags and others[-1].strip().lower() == "loop_":
                    others.pop()
                in_loop = True
                self._tags.append(text[len(_PREFIX) :].lower())
                yield line, None
            elif in_loop and text[0] != "_" and not text.startswith(("loop_", "data_")):
                pending, values = pending + line, values + _values(line)
                if len(values) > len(self._tags):
                    raise self._damaged(f"line {number} does not have one value for each column")
                if len(values) == len(self._tags):
                    yield pending, values
                    pending, values = "", []
                else:
                    pending += " "
            else:
                in_loop = False
                others.append(line)
                yield line, None
        if values:
            raise self._damaged("its last atom is cut off")

    def frames(self) -> Iterator[Frame]:
        """A model's rows need not stand together. What follows the last atom is a frame too."""
        frame, others, identities = Frame(), [""], list[int]()
        first = model = None
        for line, values in self._rows(others):
            if values:
                values.append("?")
                if model is None:
                    self._check_columns()
                    model_of = self._picker([("pdbx_pdb_model_num",)])
                    identity = self._picker([*_RESIDUE_COLUMNS[:5], _ATOM_COLUMNS[0]])
                    first = model = model_of(values)
                if model != model_of(values):
                    yield replace(frame, signature=hash(tuple(identities)))
                    model = model_of(values)
                    frame, identities = Frame(is_later_model=model != first), []
                identities.append(hash(identity(values)))
                frame.atom_lines.append(len(frame.lines))
            frame.lines.append(line)
        self._read_header(others)
        end = max(frame.atom_lines, default=-1) + 1
        yield replace(frame, lines=frame.lines[:end], signature=hash(tuple(identities)))
        yield Frame(lines=frame.lines[end:])

    def _check_columns(self) -> None:
        for names in _REQUIRED:
            if not set(names) & set(self._tags):
                raise InputError(f"{self._origin} has no column {_PREFIX}{names[0]}. Add it.")

    def _read_header(self, lines: list[str]) -> None:
        try:
            # gemmi hands text back as UTF-8, which a damaged file need not be.
            block = gemmi.cif.read_string("\n".join(lines).encode("ascii", "replace").decode())[0]
        except (RuntimeError, ValueError) as error:
            raise self._damaged(error) from error
        for row in block.find("_pdbx_struct_mod_residue.", ["label_comp_id", "parent_comp_id"]):
            self.parents[row.str(0)] = row.str(1)
        for row in block.find("_entity_poly_seq.", ["entity_id", "num", "mon_id"]):
            self._sequences.setdefault(row.str(0), {}).setdefault(row.str(1), row.str(2))

    def atoms(self, frame: Frame) -> Iterator[Atom | None]:
        residue_of, atom_of = self._picker(_RESIDUE_COLUMNS), self._picker(_ATOM_COLUMNS)
        known = None
        for n in frame.atom_lines:
            values = [*_values(frame.lines[n]), "?"]
            try:
                if (columns := residue_of(values)) != known:
                    known, residue = columns, self._residue(*map(_text, columns))
                name, location, element, x, y, z = atom_of(values)
                name, element = _text(name), _text(element).upper()
                element = element or (name if name == residue.name else name[:1])
                yield residue, name, _text(location), element, float(x), float(y), float(z)
            except ValueError as error:
                raise self._damaged(f"{frame.lines[n]!r} lacks a number") from error

    def _residue(self, *values: str) -> ResidueId:
        chain, segment, number, code, name, group, index, entity = values
        self._entity_of.setdefault((chain, segment), entity)
        place = int(index) if index else None
        hetero = group.upper() == "HETATM"
        return ResidueId(
            chain, segment, int(number or index or 0), code, name.upper(), hetero, place
        )

    def full_sequence(self, residue: ResidueId) -> list[str]:
        entity = self._entity_of[residue.chain, residue.segment]
        return list(self._sequences.get(entity, {}).values())

    def painted(self, frame: Frame, values: list[float], opens: int, closes: bool) -> list[str]:
        """A row names its own model, so none is opened or closed."""
        lines = list(frame.lines)
        column = [*self._tags, _B_FACTOR].index(_B_FACTOR)
        for n, value in zip(frame.atom_lines, values, strict=True):
            cells = _values(lines[n])
            cells[column : column + 1] = [f"{value:.4f}"]
            lines[n] = " ".join(cells)
        # Only the frame that has the columns' names has lines above its first atom.
        if _B_FACTOR not in self._tags and min(frame.atom_lines, default=0):
            lines.insert(frame.atom_lines[0], f"{_PREFIX}B_iso_or_equiv")
        return lines
