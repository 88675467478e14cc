import io
import os
import shutil
import subprocess

import gemmi
import pandas as pd
import pytest
from structure_files import as_mmcif, atom, residues, text

import sdcnn

OTHER = "MQIFVKTLTGKTITLEVEPSDTIENVKAKIQDKEG"
ATP = atom("PG", "ATP", "B", 500, 0, 40, kind="HETATM")


def files(kinase):
    hybrid = [f"A0{n // 36}{'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'[n % 36]} " for n in range(214)]
    twice = text(residues(kinase), residues(kinase, "B", y=9))
    return {
        "negative.pdb": text("REMARK   1 kept", residues(kinase, first=-19), "END", ATP, "END"),
        "blank.pdb": text(residues(OTHER, ""), residues(kinase, "", y=9)),
        "hybrid.pdb": text(residues(kinase, numbers=hybrid)),
        "docking.pdbqt": text(residues(kinase, tail="    -0.346 OA")),
        "charges.pqr": text(residues(kinase)).replace("  1.00 50.00", " -0.3460 1.8240"),
        "models.pdb": text(
            *("MODEL 1", residues(kinase), "ENDMDL", "MODEL 1", residues(kinase, y=1), "ENDMDL"),
            *("MODEL 2", residues(OTHER), "ENDMDL"),
        ),
        "plain.cif": as_mmcif(twice).replace("B_iso_or_equiv", "other") + "_note.text 'kept'\n",
        "assembly.cif": as_mmcif(twice, {"B": "A-2"}) + "_note.text 'kept'\n",
    }


@pytest.fixture(scope="module")
def painted(cli, kinase, tmp_path_factory):
    """The folder of painted files, and each one's residues."""
    folder = tmp_path_factory.mktemp("painted")
    for name, content in files(kinase).items():
        (folder / name).write_text(content)
    done = cli("predict", *files(kinase), "--model", "fast", "--structures", "out", cwd=folder)
    table = pd.read_csv(io.StringIO(done.stdout), sep="\t", keep_default_na=False)
    return folder / "out", dict(list(table.groupby(table["id"].str.split("_").str[0])))


def b_factors(model):
    return [site.atom.b_iso for site in model.all() if site.residue.name != "ATP"]


@pytest.mark.parametrize(
    "name", ["negative", "hybrid", "docking", "charges", "plain", "models", "assembly"]
)
def test_each_atom_has_its_own_residues_probability(painted, name):
    folder, tables = painted
    (file,) = folder.glob(f"{name}.sdcnn.[pc][di][bf]")
    model = gemmi.read_structure(str(file))[0]
    assert b_factors(model) == pytest.approx(tables[name]["probability"].repeat(4), abs=0.0051)
    assert {site.residue.segment for site in model.all()} == {""}


def test_molecules_that_share_their_numbers_have_their_own_values(painted):
    folder, tables = painted
    lines = (folder / "blank.sdcnn.pdb").read_text().splitlines()[:-1]
    expected = tables["blank"]["probability"].repeat(4)
    assert [float(line[60:66]) for line in lines] == pytest.approx(expected, abs=0.0051)


def test_all_else_is_kept_and_another_protein_is_not_painted(painted):
    folder, _ = painted
    assert "REMARK   1 kept" in (folder / "negative.sdcnn.pdb").read_text()
    assert gemmi.read_structure(str(folder / "negative.sdcnn.pdb"))[0]["B"][0].name == "ATP"
    assert gemmi.cif.read(str(folder / "assembly.sdcnn.cif"))[0].find_value("_note.text")
    first, again, other = gemmi.read_structure(str(folder / "models.sdcnn.pdb"))
    assert (b_factors(again), set(b_factors(other))) == (b_factors(first), {0})
    assert '::chain_id=="A-2" & :' in (folder / "assembly.sdcnn.cxc").read_text()


def pymol(script, commands, folder):
    if not shutil.which("pymol"):
        pytest.skip("PyMOL is not installed")
    # Debian's launcher starts the first python3 on the path, which must be Debian's own.
    path = {"PATH": f"{os.path.dirname(shutil.which('pymol'))}:{os.defpath}"}
    (folder / "after.pml").write_text(commands)
    words = ["pymol", "-cq", script, "after.pml"]
    done = subprocess.run(words, capture_output=True, text=True, cwd=folder, env=path)
    assert "Error" not in done.stdout + done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize("name", ["negative", "blank", "hybrid", "models", "assembly"])
def test_pymol_selects_every_site_and_nothing_else(painted, tmp_path, name):
    folder, tables = painted
    lines = pymol(
        folder / f"{name}.sdcnn.pml", "iterate sites, print('site', oneletter, b)", tmp_path
    )
    selected = [line.split()[1:] for line in lines if line.startswith("site ")]
    called = tables[name].query("binding == 1")
    assert [letter for letter, _ in selected] == called["residue"].repeat(4).tolist() != []
    assert [float(b) for _, b in selected] == pytest.approx(
        called["probability"].repeat(4), abs=0.0051
    )


def test_an_awkward_name_and_pymols_mmcif_export(cli, fast, kinase_structure, tmp_path):
    cli("predict", kinase_structure, "--model", "fast", "--structures", tmp_path)
    pymol("my__kinase___x.sdcnn.pml", "save export.cif", tmp_path)
    before, after = (
        sdcnn.predict(f, fast).residues for f in (kinase_structure, tmp_path / "export.cif")
    )
    assert before.drop(columns="id").equals(after.drop(columns="id"))
