"""The residues of a file's first model."""

import math
from array import array
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache, cached_property

import gemmi

from sdcnn.inputs.structures.frames import Frame, ResidueId, StructureFormat

PEPTIDE_BOND, ALPHA_CARBON_STEP = 2.0, 4.3
"""Upper bounds, in ångströms."""
SMALLEST_LIGAND = 8
"""In atoms. Glycerol has six."""
_FORCE_FIELD_NAMES = {
    "H": "HID HIE HIP HSD HSE HSP",
    "C": "CYX CYM",
    "D": "ASH",
    "E": "GLH",
    "K": "LYN LSN",
}
_LETTER_OF = {
    name: letter for letter, names in _FORCE_FIELD_NAMES.items() for name in names.split()
}


@cache
def amino_acid_letter(name: str) -> str:
    """A modified amino acid is read as its parent. Empty if the name is no amino acid's.

    A name of four letters has a protonation state after it (HISE), or a terminus before (NALA).
    """
    if len(name) == 4:
        return amino_acid_letter(name[:3]) or amino_acid_letter(name[1:]) * (name[0] in "NC")
    known = gemmi.find_tabulated_residue(name)
    if name not in _LETTER_OF and known is not None and known.is_amino_acid():
        return known.one_letter_code.upper().replace(" ", "X")
    return _LETTER_OF.get(name, "")


@dataclass(slots=True, eq=False)
class Residue:
    id: ResidueId
    section: int
    """How many times a chain was said to end before it."""
    atoms: dict[str, int] = field(default_factory=dict)
    """The first conformer's, by name. The numbers count the model's atoms from 0."""
    other_atoms: list[int] = field(default_factory=list)
    letter: str = ""
    in_chain: bool = False

    @property
    def all_atoms(self) -> list[int]:
        return [*self.atoms.values(), *self.other_atoms]


def is_nucleotide(residue: Residue) -> bool:
    known = gemmi.find_tabulated_residue(residue.id.name)
    has_sugar = (
        not residue.id.hetero
        and {"C1'", "O3'"} <= residue.atoms.keys()
        and "PB" not in residue.atoms
    )
    return has_sugar or (known is not None and known.is_nucleic_acid())


class FirstModel:
    def __init__(self) -> None:
        self.residues: list[Residue] = []
        self.coordinates = array("d")
        self.elements: list[str] = []
        self.frames: dict[int, range] = {}
        """The atoms that came from each frame, by its signature."""
        self.later_models = 0
        self._section = 0

    def add(self, layout: StructureFormat, frame: Frame) -> None:
        """What only repeats an earlier frame, as in a simulation, is a later model too."""
        if frame.is_later_model or frame.signature in self.frames:
            self.later_models += bool(frame.atom_lines)
        elif frame.atom_lines:
            self._add_atoms(layout, frame)

    def _add_atoms(self, layout: StructureFormat, frame: Frame) -> None:
        """Atoms in a row with one id are a residue, until a name comes again."""
        start = number = len(self.elements)
        residue: Residue | None = None
        for atom in layout.atoms(frame):
            if atom is None:
                self._section, residue = self._section + 1, None
                continue
            its_id, name, location, element, *place = atom
            same_place = residue is not None and its_id[:4] == residue.id[:4]
            same_name = residue is not None and its_id.name == residue.id.name
            if residue and same_place and same_name and name not in residue.atoms:
                residue.atoms[name] = number
            elif residue and same_place and location:
                residue.other_atoms.append(number)
            elif residue and same_place and same_name and "CA" not in residue.atoms:
                residue.atoms[f"{name} {number}"] = number  # Docked ligands repeat atoms' names.
            else:
                self.residues.append(residue := Residue(its_id, self._section, {name: number}))
            self.coordinates.extend(place)
            self.elements.append(element)
            number += 1
        self.frames[frame.signature] = range(start, number)

    @cached_property
    def ligands(self) -> list[Residue]:
        """What is neither water, a buffer's small molecule, nor a part of a polymer."""
        return [
            residue
            for residue in self.residues
            if len(residue.atoms) >= SMALLEST_LIGAND
            and not residue.in_chain
            and not is_nucleotide(residue)
        ]

    def place(self, residue: Residue, name: str = "CA") -> "array[float]":
        """Of that atom, or else of the residue's first."""
        atom = residue.atoms.get(name, next(iter(residue.atoms.values())))
        return self.coordinates[3 * atom : 3 * atom + 3]

    def bonded(self, first: Residue, second: Residue) -> bool:
        return any(
            a in first.atoms
            and b in second.atoms
            and math.dist(self.place(first, a), self.place(second, b)) <= reach
            for a, b, reach in (("C", "N", PEPTIDE_BOND), ("CA", "CA", ALPHA_CARBON_STEP))
        )

    def amino_acids(self, parents: dict[str, str]) -> list[Residue]:
        """In the file's order. Atoms that are listed apart join the nearest residue of their id."""
        found, whole = [], defaultdict(list)
        for residue in self.residues:
            letter = amino_acid_letter(parents.get(residue.id.name, residue.id.name))
            has_backbone = residue.atoms.keys() >= {"N", "CA", "C"}
            # Docking tools call any ligand UNK.
            if has_backbone or (letter and (letter != "X" or "CA" in residue.atoms)):
                residue.letter = letter or "X"
                found.append(residue)
                if "CA" in residue.atoms:
                    whole[residue.id[:5]].append(residue)
        for stray in (r for r in found if "CA" not in r.atoms and r.id[:5] in whole):
            here = self.place(stray)
            home = min(whole[stray.id[:5]], key=lambda r: math.dist(self.place(r), here))
            home.other_atoms += [n for name, n in stray.atoms.items() if name in home.atoms]
            home.other_atoms += stray.other_atoms
            home.atoms, stray.letter, stray.in_chain = stray.atoms | home.atoms, "", True
        return [residue for residue in found if residue.letter]
