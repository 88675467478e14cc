import gemmi
import pytest
from structure_files import STEP, as_mmcif, atom, residues, seqres, text

from sdcnn.core.chains import Chain
from sdcnn.core.errors import InputError
from sdcnn.inputs import labelled_sets
from sdcnn.inputs.labelled_sets import read_labelled_set

A = "MRIILLGAPGAGKGTQAQFI"


def ligand(places, name="ATP", y=0, atoms=("O1", "O2"), height=4.45):
    """Two atoms over each alpha carbon, 3.6 Å from it and out of reach of all else."""
    return [
        atom(
            f"{kind}{n}"[:3], name, "L", 500 + y, n * STEP + 1.2 + shift, y + height, kind="HETATM"
        )
        for n in places
        for kind, shift in zip(atoms, (-0.1, 0.1), strict=False)
    ]


def read(folder, files, codes=("atp",), threads=1):
    for name, content in files.items():
        (folder / name).write_text(content)
    return read_labelled_set([str(folder)], {"ATP": codes}, threads).chains


def bound(chain):
    return [n for n, label in enumerate(chain.labels["ATP"]) if label == "1"]


@pytest.mark.parametrize("convert", [str, as_mmcif])
def test_a_site_needs_two_residues_with_two_heavy_atom_contacts_each(tmp_path, caplog, convert):
    files = {
        "site.pdb": [
            residues(A),
            "TER",
            ligand([3, 9]),
            ligand([12], atoms=["O1"]),
            ligand([15], atoms=["H1", "H2"]),
        ],
        "far.pdb": [residues(A[1:]), "TER", ligand([3, 9], height=4.6)],
        "one_residue.pdb": [residues(A[2:]), "TER", ligand([3])],
        "other.pdb": [residues(A[3:]), "TER", ligand([3, 9], "GTP")],
    }
    found = read(tmp_path, {name: convert(text(parts)) for name, parts in files.items()})
    assert found == [Chain("site_A", A, {"ATP": "00010000010000000000"})]
    for note in (
        "far_A: it touches no ATP",
        "one_residue_A: it touches",
        "other.pdb: it has no ATP",
    ):
        assert note in caplog.text


@pytest.mark.parametrize("header", [[], [seqres(A), seqres(A, "B")]])
def test_copies_are_merged_although_each_lacks_other_residues(tmp_path, header):
    first, second = residues(A), residues(A, "B", y=20)
    parts = header, first[:5], first[8:], second[:17], ligand([1, 2]), ligand([2, 6], "ANP", y=20)
    (chain,) = read(tmp_path, {"two.pdb": text(parts)}, ["ATP", "ANP"])
    assert (chain.id, chain.sequence, bound(chain)) == ("two_A", A, [1, 2, 6])


def test_copies_in_other_files_are_merged_by_several_processes(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(labelled_sets, "FILES_WORTH_PROCESSES", 1)
    files = {f"{n}.pdb": text(residues(A, first=10 * n), ligand([n, 9])) for n in (1, 2)}
    (chain,) = read(tmp_path, files | {"notes.txt": "Some words"}, threads=2)
    assert bound(chain) == [1, 2, 9]
    assert "2_A is a copy of 1_A" in caplog.text
    assert "notes.txt is not a PDB or mmCIF" in caplog.text


def test_structures_need_the_ligands_code(tmp_path):
    with pytest.raises(InputError, match="--ligand ATP"):
        read(tmp_path, {"a.pdb": text(residues(A))}, [])


def test_1atp_against_every_pair_of_atoms_in_gemmi(shared):
    path = shared("samples/structures/1ATP.pdb")
    model = gemmi.read_structure(str(path))[0]
    (atp,) = (residue for chain in model for residue in chain if residue.name == "ATP")

    def contacts(residue):
        return sum(
            a.pos.dist(b.pos) <= a.element.vdw_r + b.element.vdw_r + 0.5
            for a in residue
            for b in atp
            if not a.is_hydrogen() and not b.is_hydrogen()
        )

    polymer = list(model["E"].get_polymer())
    expected = [n for n, residue in enumerate(polymer) if contacts(residue) >= 2]
    chain = read_labelled_set([str(path)], {"ATP": ["ATP"]}, 1).chains[0]
    assert (chain.id, len(chain.sequence), bound(chain)) == ("1ATP_E", 336, expected)
    # The catalytic lysine and the DFG aspartate, as the literature has them.
    assert {72, 184} <= {polymer[n].seqid.num for n in expected}


def test_one_reading_labels_several_ligands(tmp_path):
    both = text(residues(A), "TER", ligand([3, 9]), ligand([12, 14], "GNP", y=1, height=3.45))
    (tmp_path / "both.pdb").write_text(both)
    codes = {"ATP": ["ATP"], "GTP": ["GTP", "GNP"], "NAD": ["NAD"]}
    (chain,) = read_labelled_set([str(tmp_path)], codes, 1).chains
    sites = {name: chain.binding(name).nonzero()[0].tolist() for name in chain.labels}
    assert sites == {"ATP": [3, 9], "GTP": [12, 14]}
