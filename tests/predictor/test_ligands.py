import io
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

import sdcnn
from sdcnn.inference.model import Scores
from sdcnn.inputs.proteins import Protein
from sdcnn.predictor.sites import called, find_sites

LINKER = "GSEPATSGSETPGTSESATPESGPGSEPAT" * 20


def test_each_pocket_gets_its_likeliest_ligand_and_is_told_once():
    pockets = {
        "ATP": {0: 0.9, 1000: 0.4, 2000: 0.1, 3000: 0.1},
        "GTP": {0: 0.5, 1000: 0.8, 2000: 0.7, 3000: 0.2},
        "NAD": {2000: 0.6, 4000: 0.9},
    }
    sites = {ligand: np.zeros(5000) for ligand in pockets}
    for ligand, chances in pockets.items():
        for start, chance in chances.items():
            sites[ligand][start : start + 6] = chance
    scores = Scores({ligand: np.ceil(chances) for ligand, chances in sites.items()}, sites)
    thresholds = dict.fromkeys(pockets, 0.5)
    model = SimpleNamespace(ligand="ATP", cutoff=0.3, thresholds=thresholds, site_sizes={})
    found = find_sites(model, Protein("p", "A" * 5000), scores, called(model, scores, "ATP"))
    assert [[(s.positions[0], s.ligand, s.probability) for s in each] for each in found] == [
        [(0, "ATP", 0.9), (1000, "GTP", 0.8)],
        [(2000, "GTP", 0.7), (3000, "ATP", 0.1), (4000, "NAD", 0.9)],
    ]


def test_a_gtpase_has_no_atp_site_and_the_user_is_told_how_to_see_its_own(cli, ras):
    words = "predict", "-", "--model", "fast"
    default, asked = (cli(*words, *more, input=ras) for more in ([], ["--ligand", "gtp"]))
    atp, gtp = (pd.read_csv(io.StringIO(done.stdout), sep="\t") for done in (default, asked))
    assert (atp["binding"].sum(), gtp["binding"][15], asked.stderr) == (0, 1, "")
    assert "looks like a site for GTP" in default.stderr
    assert "--ligand GTP" in default.stderr
    assert "ATP, GTP, NAD" in cli(*words, "--ligand", "zinc", input=ras, fails=True).stderr


def test_each_domain_of_a_fusion_is_called_for_its_own_ligand(fast, kinase, ras):
    atp, gtp = (sdcnn.predict(ras + LINKER + kinase, fast, ligand=name) for name in (None, "GTP"))
    assert (set(atp.sites["ligand"]), set(gtp.sites["ligand"])) == ({"ATP"}, {"GTP"})
    assert gtp.sites["end"].max() <= len(ras) < atp.sites["start"].min()
    assert atp.summary.drop(columns="sites").equals(gtp.summary.drop(columns="sites"))
    assert sdcnn.predict(ras, fast, assume_binding=True).sites["ligand"].tolist() == ["GTP"]
    with pytest.raises(sdcnn.InputError, match="no ligand ZN"):
        sdcnn.predict(ras, fast, ligand="ZN")


def test_labels_for_an_analogue_are_scored_as_its_ligands(cli, ras, tmp_path):
    labels = "0" * 10 + "1" * 8 + "0" * (len(ras) - 18)
    (tmp_path / "ras.txt").write_text(f">ras\n{ras}\n{labels}\n")
    done = cli("evaluate", tmp_path / "ras.txt", "--ligand", "gnp", "--model", "fast")
    assert "Its scores are those for GTP" in done.stderr
