"""Labelled chains from structures that have the ligand bound."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from sdcnn.core.errors import InputError
from sdcnn.core.layouts import Codes
from sdcnn.inputs.input_file import STRUCTURE_LAYOUTS, InputFile
from sdcnn.inputs.proteins import Note, Protein, skipped
from sdcnn.inputs.structure_chains import Structure
from sdcnn.inputs.structures.contacts import Atoms, sites
from sdcnn.inputs.structures.gaps import Context

MIN_SHARED = 0.5
"""Of the shorter chain's residue numbers, for two chains with no full sequence to be copies."""

Key = tuple[int, str]


@dataclass
class BoundChain:
    """Residues are known by their place in the full sequence, or else by their numbers."""

    id: str
    context: Context | None
    letters: dict[Key, str]
    bound: set[tuple[Key, str]]
    """Each residue that binds, with the ligand's name."""

    @property
    def full_sequence(self) -> str:
        return self.context.sequence if self.context and self.context.is_listed else ""

    @property
    def sequence(self) -> str:
        return "".join(letter for _, letter in sorted(self.letters.items()))

    @property
    def labels(self) -> dict[str, str]:
        return {
            ligand: "".join("01"[(key, ligand) in self.bound] for key in sorted(self.letters))
            for ligand in sorted({ligand for _, ligand in self.bound})
        }

    def lines_up_with(self, other: "BoundChain") -> bool:
        if self.full_sequence or other.full_sequence:
            return self.full_sequence == other.full_sequence
        shared = self.letters.keys() & other.letters.keys()
        enough = len(shared) >= MIN_SHARED * min(len(self.letters), len(other.letters))
        return enough and all(self.letters[key] == other.letters[key] for key in shared)

    def absorb(self, copy: "BoundChain") -> None:
        """A residue is observed, or binds, if it does in either."""
        if not self.lines_up_with(copy):  # They have one sequence, under other numbers.
            own_key = dict(zip(sorted(copy.letters), sorted(self.letters), strict=True))
            self.bound |= {(own_key[key], ligand) for key, ligand in copy.bound}
            return
        grows = not copy.letters.keys() <= self.letters.keys()
        self.letters |= copy.letters
        self.bound |= copy.bound
        if grows:
            places = [place for place, _ in sorted(self.letters)]
            self.context = Context(self.full_sequence, places) if self.full_sequence else None


def _bound_chain(
    protein: Protein, numbers: list[Key], bound: Iterable[tuple[int, str]]
) -> BoundChain:
    if protein.context and protein.context.is_listed:
        numbers = [(place, "") for place in protein.context.places]
    elif any(a >= b for a, b in pairwise(numbers)):
        numbers = [(place, "unnumbered") for place in range(len(numbers))]
    letters = dict(zip(numbers, protein.sequence, strict=True))
    return BoundChain(
        protein.id, protein.context, letters, {(numbers[n], name) for n, name in bound}
    )


def _chains_of(source: InputFile, codes: Codes) -> tuple[list[BoundChain], list[Note]]:
    structure = Structure(source)
    proteins = [record for record in structure.records() if isinstance(record, Protein)]
    counted = {name: {code.upper() for code in own} for name, own in codes.items()}
    molecules = [
        (name, residue)
        for residue in structure.model.residues
        for name, own in counted.items()
        if residue.id.name in own and not residue.in_chain
    ]
    ligands = [Atoms(structure.model, [residue]) for _, residue in molecules]
    named = " or ".join(sorted(set().union(*counted.values())))
    if not ligands or not proteins:
        return [], [skipped(source.origin, f"it has no {named if proteins else 'protein'}")]
    chains: list[BoundChain] = []
    for protein in proteins:
        assert protein.observed
        found = sites(Atoms(structure.model, protein.observed.residues), ligands)
        bound = ((n, molecules[molecule][0]) for molecule, site in found for n in site)
        chain = _bound_chain(protein, protein.observed.numbers, bound)
        if original := next(filter(chain.lines_up_with, chains), None):
            original.absorb(chain)
        else:
            chains.append(chain)
    notes = [
        skipped(f"{source.origin}, {c.id}", f"it touches no {named}") for c in chains if not c.bound
    ]
    return [chain for chain in chains if chain.bound], notes


def bound_chains(path: Path, was_named: bool, codes: Codes) -> tuple[list[BoundChain], list[Note]]:
    """One file's chains that bind, with their copies merged. In a folder, a bad file is skipped."""
    try:
        if (source := InputFile(path)).layout not in STRUCTURE_LAYOUTS:
            raise InputError(f"{path} is not a PDB or mmCIF file.")
        return _chains_of(source, codes)
    except InputError as error:
        if was_named:
            raise
        return [], [Note(f"Skipped {error}")]


def without_copies(chains: Iterable[BoundChain]) -> Iterable[BoundChain | Note]:
    """Across files, copies are the chains with one full sequence, or with one observed."""
    kept = list(chains)
    for attribute in ("full_sequence", "sequence"):
        originals: dict[object, BoundChain] = {}
        for chain in kept:
            original = originals.setdefault(getattr(chain, attribute) or id(chain), chain)
            if original is not chain:
                original.absorb(chain)
                yield Note(f"{chain.id} is a copy of {original.id}, and is merged into it.")
        kept = list(originals.values())
    yield from kept
