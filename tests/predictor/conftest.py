import math

import gemmi
import pytest

BACKBONE = ("N", "CA", "C", "O")


def pdb_text(residues):
    """`residues` are (chain, number, insertion code, name, atoms), laid along a helix."""
    lines = []
    for index, (chain, number, code, name, atoms) in enumerate(residues):
        kind = "ATOM  " if gemmi.find_tabulated_residue(name).is_standard() else "HETATM"
        for step, atom in enumerate(atoms):
            turn = index + step / 3
            x, y, z = 2.3 * math.cos(turn * 1.75), 2.3 * math.sin(turn * 1.75), 1.5 * turn
            lines.append(
                f"{kind}{len(lines) + 1:5}  {atom:<3} {name:>3} {chain}{number:4}{code:1}   "
                f"{x:8.3f}{y:8.3f}{z:8.3f}  1.00 50.00           {atom[0]}"
            )
    return "\n".join([*lines, "END", ""])


@pytest.fixture
def small_structure(tmp_path):
    """A negative number, a modified and an unknown residue, an insertion code, water and DNA."""
    protein = [(-1, "", "GLY"), (5, "", "MSE"), (5, "A", "LYS"), (6, "", "UNK")]
    residues = [("A", *residue, BACKBONE) for residue in protein] + [("A", 90, "", "HOH", "O")]
    residues += [("B", number, "", "DA", ("P", "C1'", "O3'")) for number in (1, 2, 3)]
    (tmp_path / "small.pdb").write_text(pdb_text(residues))
    return tmp_path / "small.pdb"


@pytest.fixture
def kinase_structure(tmp_path, kinase):
    """Adenylate kinase as one helix, numbered from -9, in a file with an awkward name."""
    names = gemmi.expand_one_letter_sequence(kinase, gemmi.ResidueKind.AA)
    path = tmp_path / "my 'kinase'; x.pdb"
    path.write_text(pdb_text([("A", n, "", name, BACKBONE) for n, name in enumerate(names, -9)]))
    return path
