"""Reading the protein chains of a PDB or mmCIF file."""

from collections.abc import Iterable, Iterator

import gemmi

from sdcnn.core.errors import InputError
from sdcnn.core.text import Line
from sdcnn.predictor.observed import ObservedChain, StructureFile
from sdcnn.predictor.proteins import Protein, Skipped, checked

MAX_CHARACTERS = 1_000_000_000
BACKBONE = ("N", "CA", "C")
NUCLEIC_ACIDS = (gemmi.PolymerType.Dna, gemmi.PolymerType.Rna, gemmi.PolymerType.DnaRnaHybrid)


def _letter(residue: gemmi.Residue, parents: dict[str, str]) -> str | None:
    """A modified amino acid is read as its parent. None for anything else, such as a cap."""
    known = gemmi.find_tabulated_residue(parents.get(residue.name, residue.name))
    if known is not None and known.is_amino_acid():
        return known.one_letter_code.upper().replace(" ", "X")
    return "X" if all(residue.find_atom(name, "*") for name in BACKBONE) else None


def _parse(origin: str, is_mmcif: bool, lines: Iterable[Line]) -> gemmi.Structure:
    kept, size = [], 0
    for _, line in lines:
        kept.append(line)
        if (size := size + len(line)) > MAX_CHARACTERS:
            raise InputError(f"{origin} is past the limit of 1 GB. Split it by chain.")
    # gemmi hands text back as UTF-8, and cuts PDB's columns by bytes.
    text = "\n".join([*kept, ""]).encode("ascii", "replace")
    layout = gemmi.CoorFormat.Mmcif if is_mmcif else gemmi.CoorFormat.Pdb
    try:
        structure = gemmi.read_structure_string(text, format=layout)
    except (RuntimeError, ValueError) as error:
        raise InputError(f"{origin} is truncated or damaged ({error}). Save it again.") from error
    if not len(structure) or not structure[0].count_atom_sites():
        raise InputError(f"{origin} has no atoms. Give a file with coordinates.")
    structure.setup_entities()
    return structure


def read_structure(
    origin: str, stem: str, is_mmcif: bool, lines: Iterable[Line]
) -> Iterator[Protein | Skipped]:
    """Each chain's observed amino acids, in the first model and the first conformer."""
    file = StructureFile(stem, is_mmcif, _parse(origin, is_mmcif, lines))
    parents = {m.res_id.name: m.parent_comp_id for m in file.structure.mod_residues}
    parents |= dict.fromkeys(("HID", "HIE", "HIP", "HSD", "HSE", "HSP"), "HIS")
    parents |= {"CYX": "CYS", "CYM": "CYS", "ASH": "ASP", "GLH": "GLU", "LYN": "LYS"}
    for chain in file.structure[0]:
        polymer = [r for r in chain.first_conformer() if r.entity_type == gemmi.EntityType.Polymer]
        place = f"{origin}, chain {chain.name}"
        found = [(r, letter) for r in polymer if (letter := _letter(r, parents))]
        if polymer and (not found or chain.get_polymer().check_polymer_type() in NUCLEIC_ACIDS):
            yield Skipped(place, "it is a nucleotide chain or another polymer, not a protein")
        elif found:
            numbers = [(r.seqid.num or 0, r.seqid.icode.strip()) for r, _ in found]
            centres = [(r.find_atom("CA", "*") or r[0]).pos.tolist() for r, _ in found]
            name = f"{stem}_{chain.name}" if chain.name else stem
            observed = ObservedChain(file, chain.name, numbers, centres)
            yield checked(Protein(name, "".join(a for _, a in found), "", observed), place)
