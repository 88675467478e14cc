"""The protein chains of a PDB or mmCIF file."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

from sdcnn.core.errors import InputError
from sdcnn.inputs.input_file import InputFile
from sdcnn.inputs.proteins import Note, Protein, Record, checked, skipped
from sdcnn.inputs.structures.frames import ResidueId, StructureFormat
from sdcnn.inputs.structures.gaps import in_full_sequence, with_fillers
from sdcnn.inputs.structures.mmcif import Mmcif
from sdcnn.inputs.structures.molecules import Molecule, molecules
from sdcnn.inputs.structures.observed import ObservedChain
from sdcnn.inputs.structures.pdb import Pdb
from sdcnn.inputs.structures.residues import FirstModel, amino_acid_letter, is_nucleotide

MAX_BYTES = 10**9


def open_structure(source: InputFile) -> StructureFormat:
    return (Mmcif if source.layout == "mmcif" else Pdb)(source.origin, source.lines())


class Structure:
    def __init__(self, source: InputFile) -> None:
        if source.is_larger_than(MAX_BYTES):
            raise InputError(
                f"{source.origin} is past the limit of 1 GB. Keep only its first model."
            )
        self.source, self.model = source, FirstModel()
        self._layout = open_structure(source)
        for frame in self._layout.frames():
            self.model.add(self._layout, frame)
        if not self.model.residues:
            raise InputError(f"{source.origin} has no atoms. Give a file with coordinates.")

    def _label(self, residue: ResidueId) -> str:
        return residue.chain or residue.segment * (self.source.layout == "pdb")

    def _place(self, residue: ResidueId) -> str:
        return f"{self.source.origin}, chain {self._label(residue) or 'without an id'}"

    def _breaks(self, molecule: Molecule) -> list[bool]:
        return [not self.model.bonded(a, b) for a, b in pairwise(molecule)]

    def _full_sequence(self, molecule: Molecule) -> str:
        parents, names = self._layout.parents, self._layout.full_sequence(molecule[0].id)
        letters = [amino_acid_letter(parents.get(name, name)) for name in names]
        # What is no amino acid at either end is a cap.
        return "".join(letter or " " for letter in letters).strip().replace(" ", "X")

    def _rejoined(self, parts: list[Molecule]) -> list[Molecule]:
        """Numbers may fall inside one molecule, at a fused domain. Its full sequence shows that."""
        by_chain = defaultdict(list)
        for part in parts:
            by_chain[part[0].id[:2]].append(part)
        for first, *others in by_chain.values():
            full = self._full_sequence(first) if others else ""
            for part in others:
                whole = first + part
                if len(part) > 1 and len(whole) <= len(full):
                    context = in_full_sequence(whole, self._breaks(whole), full)
                    if context and context.sequence == full:
                        first += part
                        part.clear()
        return [part for part in parts if part]

    def _protein(self, molecule: Molecule) -> Iterator[Record]:
        first, breaks = molecule[0].id, self._breaks(molecule)
        context = in_full_sequence(molecule, breaks, self._full_sequence(molecule))
        if not context and any(breaks):
            context = with_fillers(molecule, breaks)
            after = [
                f"{r.id.number}{r.id.code}" for r, b in zip(molecule, breaks, strict=False) if b
            ]
            yield Note(
                f"{self._place(first)} is broken after residue {', '.join(after[:10])}"
                f"{' and more' * (len(after) > 10)}, and the file lacks its full sequence. It is "
                "scored as one protein, with unknown residues in the gaps."
            )
        name = "_".join(filter(None, (self.source.stem, self._label(first))))
        sequence = "".join(residue.letter for residue in molecule)
        observed = ObservedChain(self.source, self.model, molecule, breaks)
        yield checked(Protein(name, sequence, "", context, observed), self._place(first))

    def records(self) -> Iterator[Record]:
        if self.model.later_models:
            reason = f"only the first of its {self.model.later_models + 1} models is read"
            yield skipped(f"the later models of {self.source.origin}", reason)
        amino_acids = self.model.amino_acids(self._layout.parents)
        found = self._rejoined(molecules(self.model, amino_acids))
        for molecule in found:
            for residue in molecule:
                residue.in_chain = len(molecule) > 1
        for molecule in found:
            if len(molecule) > 1:
                yield from self._protein(molecule)
            else:
                lone = molecule[0].id
                place = f"{self._place(lone)}, {lone.name} {lone.number}{lone.code}"
                yield skipped(place, "it is bonded to no amino acid, so it is taken for a ligand")
        strands = Counter(
            self._place(r.id) for r in self.model.residues if not r.letter and is_nucleotide(r)
        )
        for place, length in strands.items():
            if length > 1:
                yield skipped(f"{length} residues of {place}", "it is a nucleotide chain")
