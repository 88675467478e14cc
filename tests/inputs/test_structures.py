import gzip
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st
from structure_files import as_mmcif, atom, residues, seqres, text

from sdcnn.core.errors import InputError
from sdcnn.inputs import structure_chains
from sdcnn.inputs.user_files import Inputs

A, B = "MRIILLGAPGAGKGTQAQFI", "IVDRIVGRRVHAPSG"
ION = atom("MG", "MG", "A", 900, 0, 50, kind="HETATM")


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("structures") / "in.pdb"

    def write_and_read(*parts):
        path.write_text(text(*parts))
        return list(Inputs([path]))

    return write_and_read


def sequences(proteins):
    return [protein.sequence for protein in proteins]


def hetero(lines):
    return [line.replace("ATOM  ", "HETATM") for line in lines]


@pytest.mark.parametrize(
    "parts",
    [
        [residues(A, ""), "TER", residues(B, "", 21, y=9)],
        [residues(A, ""), residues(B, "", y=9)],
        [residues(A, ""), residues(B, "", 21, y=9)],
        [residues(A), residues(B, y=9)],
        [residues(A), "TER", residues(B, first=21, y=9)],
        [residues(A, "", segment="PROA"), residues(B, "", 40, y=9, segment="PROB")],
        [residues(A, ""), atom("OXT", "ILE", "", 20, 75, 1), residues(B, "", 21, y=9)],
        [residues(A), "END", residues(B, "B", y=9), "END"],
        ["MODEL 1", residues(A), "ENDMDL", "END", "MODEL 1", residues(B, y=9), "ENDMDL", "END"],
        [residues(A)[:8], residues(B, "B", y=9), residues(A)[8:]],
        [residues(A), residues(B, y=0.3)],
    ],
)
def test_two_molecules(read, parts):
    assert sequences(read(*parts)) == [A, B]


WHOLE = residues(A)


@pytest.mark.parametrize(
    "parts",
    [
        [WHOLE[:8], "TER", WHOLE[8:]],
        [WHOLE[:8], ION, WHOLE[8:]],
        [WHOLE[:8], WHOLE[9:], "TER", hetero(WHOLE[8])],
        [WHOLE[1:], hetero(residues(A, names={0: "MSE"})[0])],
        [atom("H", "LYS", "A", 13, 45, 1), WHOLE],
        [[lines[:3] for lines in WHOLE], [lines[3] for lines in WHOLE]],
        [residues(A, numbers=[1, 2, 3, 3, 3, *range(4, 19)])],
        [residues(A, numbers=[*range(9990, 10_000), *range(10)])],
        [residues(A, names={1: "ARGN", 0: "NMET", 12: "LYSH"})],
        [WHOLE, "END", WHOLE, "END"],
        ["MODEL 1", WHOLE, "ENDMDL", "MODEL 1", residues(B), "ENDMDL"],
        ["MODEL 1", ION, "ENDMDL", "MODEL 2", ION, "ENDMDL", WHOLE],
        [WHOLE, hetero(residues("E", first=301, y=9)[0]), "TER"],
        [WHOLE, "TER", [atom(name, "UNK", "Z", 0, 0, 30) for name in "NCCCO"]],
        [residues(A, tail="    -0.346 OA")],
        [[" ".join(line[:54].split()) + " -0.3 1.8" for lines in WHOLE for line in lines]],
        [WHOLE[:4], residues(A, location="A")[4], residues("MRIIW", location="B")[4], WHOLE[5:]],
    ],
)
def test_one_molecule(read, parts):
    assert sequences(read(*parts)) == [A]


@given(st.data())
def test_every_amino_acid_lands_in_its_molecule_whatever_marks_the_ends(read, data):
    parts, expected = [], []
    for n in range(data.draw(st.integers(1, 4))):
        sequence = data.draw(st.sampled_from([A, B]))[n:]
        chain = data.draw(st.sampled_from(["", "A", "B"]))
        lines = residues(sequence, chain, y=9 * n)
        loop = slice(5, 5 + data.draw(st.integers(0, 4)))
        inside = data.draw(st.sampled_from([[], ION, "TER"] if chain else [[], ION]))
        parts += [
            lines[:5],
            inside,
            lines[loop.stop :],
            data.draw(st.sampled_from([[], "TER", "END"])),
        ]
        expected.append(sequence[:5] + sequence[loop.stop :])
    assert sequences(read(*parts)) == expected


def test_the_authors_numbering_is_kept_and_what_is_not_scored_is_named(read, caplog):
    numbers = ["  -1 ", "   5 ", "   5A", "A000 "]
    protein = residues("GMKG", numbers=numbers, names={1: "MSE", 3: "UNK"})
    strand = [atom(name, "DA", "B", n, n, 20) for n in (1, 2, 3) for name in ("P", "C1'")]
    ligand = hetero(residues("E", first=301, y=9)[0])
    (found,) = read("MODEL 1", protein, ligand, strand, "ENDMDL", "MODEL 2", protein, "ENDMDL")
    assert (found.id, found.sequence) == ("in_A", "GMKX")
    assert found.observed.numbers == [(-1, ""), (5, ""), (5, "A"), (10_000, "")]
    for named in ("chain B: it is a nucleotide", "GLU 301", "first of its 2 models"):
        assert named in caplog.text


@pytest.mark.parametrize("convert", [str, as_mmcif])
@pytest.mark.parametrize("numbers", [range(101, 121), [*range(1, 9), *range(5, 17)]])
def test_the_full_sequence_is_scored_where_the_file_has_it(read, convert, numbers):
    lines = residues(A, numbers=numbers)
    (protein,) = read(convert(text(seqres(f"HH{A}W"), lines[:8], lines[12:])))
    assert (protein.sequence, protein.context.sequence) == (A[:8] + A[12:], f"HH{A}W")
    assert protein.context.places == [*range(2, 10), *range(14, 22)]


def test_an_mmcif_that_lists_each_chains_models_together(read):
    both = residues(A), residues(B, "B", y=9)
    models = [[f"MODEL {number:8}", both, "ENDMDL"] for number in (1, 2)]
    lines = as_mmcif(text(models)).splitlines()
    atoms = sorted(
        (line for line in lines if line.startswith("ATOM")), key=lambda line: line.split()[-2]
    )
    assert [line[-3:] for line in atoms[::80]] == ["A 1", "A 2", "B 1", "B 2"]
    assert sequences(read([line for line in lines if line not in atoms], atoms)) == [A, B]


def test_a_fused_domain_and_a_modelled_mutation_stay_in_their_full_sequence(read):
    fused = residues(A, numbers=[*range(1001, 1009), *range(9, 21)])
    assert sequences(read(seqres(A), fused[:8], fused[10:])) == [A[:8] + A[10:]]
    (mutant,) = read(seqres(f"H{A}"), residues(A.replace("K", "A")))
    assert mutant.context.sequence == "H" + A.replace("K", "A")


@pytest.mark.parametrize("header", [[], seqres("W" * 30)])
def test_without_it_gaps_are_filled_with_unknown_residues(read, caplog, header):
    (protein,) = read(header, WHOLE[:8], "TER", WHOLE[12:])
    assert protein.context.sequence == f"{A[:8]}XXXX{A[12:]}"
    assert "chain A is broken after residue 8" in caplog.text


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (text(WHOLE)[:-40], "line 80: this atom has no coordinates"),
        (as_mmcif(text(WHOLE))[:-20], "last atom is cut off"),
        (as_mmcif(text(WHOLE)).replace("Cartn_y", "other"), "no column _atom_site.cartn_y"),
        (as_mmcif(text(WHOLE)) * 2, "joins several structures"),
    ],
    ids=lambda value: value[-20:],
)
def test_damaged_files(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("convert", [str, as_mmcif])
def test_memory_follows_the_first_model_and_a_file_past_the_limit_is_not_kept(
    tmp_path, monkeypatch, convert
):
    def peak(models):
        frames = [[f"MODEL {n + 1:8}", residues(A * 10), "ENDMDL"] for n in range(models)]
        (tmp_path / "in.gz").write_bytes(gzip.compress(convert(text(frames)).encode()))
        tracemalloc.start()
        Inputs([tmp_path / "in.gz"])
        used = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return used

    assert peak(120) < 1.3 * peak(40)
    monkeypatch.setattr(structure_chains, "MAX_BYTES", 10**6)
    with pytest.raises(InputError, match="past the limit"):
        Inputs([tmp_path / "in.gz"])
