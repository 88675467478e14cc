import gzip
import pickle
from urllib.parse import unquote

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import sdcnn
from sdcnn.core.bundle import write_bundle
from sdcnn.inference.grouping import by_distance, by_sequence
from sdcnn.inference.loading import find_bundle

LINKER = "GSEPATSGSETPGTSESATPESGPGSEPAT" * 10


@given(st.sets(st.integers(0, 5000), max_size=60))
def test_sites_along_the_sequence_share_out_the_called_residues_in_order(places):
    groups = by_sequence(np.array(sorted(places), int))
    assert [n for group in groups for n in group] == list(range(len(places)))
    assert all(map(len, groups))


def test_in_a_structure_distance_counts_and_the_order_along_the_chain_does_not():
    centres = np.array([[0, 0, 0], [50, 0, 0], [10, 0, 0], [55, 5, 0], [20, 0, 0]], float)
    assert [group.tolist() for group in by_distance(centres)] == [[0, 2, 4], [1, 3]]


@pytest.fixture(scope="module")
def proteins(kinase):
    return {"=two;a": kinase + LINKER + kinase, "none": LINKER, "one": kinase}


def test_the_frame_of_sites(fast, proteins):
    result = pickle.loads(pickle.dumps(sdcnn.predict(proteins, fast)))
    (_, summary), sites = result, result.sites
    assert sites[["id", "site", "ligand"]].values.tolist() == [
        ["=two;a", 1, "ATP"],
        ["=two;a", 2, "ATP"],
        ["one", 1, "ATP"],
    ]
    assert " ".join(sites["residues"][:2]) == summary["sites"][0]
    assert sites["end"][0] <= 214 < 514 < sites["start"][1]
    assert sites["probability"][2] == summary["atp_probability"][2]
    assert (sites["probability"] > 0.2).all()
    assert list(sdcnn.predict(LINKER, fast).sites) == list(sites)


def test_a_notebook_shows_tracks_and_keeps_ids_as_text(fast, kinase):
    page = sdcnn.predict({"<b>k": kinase, "short": "MEL"}, fast)._repr_html_()
    assert (page.count("<svg"), page.count("&lt;b&gt;k"), "K13" in page) == (2, 2, True)


def test_an_outputs_name_sets_its_format(cli, fast, proteins, tmp_path):
    fasta = "".join(f">{name}\n{sequence}\n" for name, sequence in proteins.items())

    def run(*words, **options):
        return cli("predict", "-", "--model", "fast", *words, input=fasta, cwd=tmp_path, **options)

    run("-o", "r.CSV", "--summary", "p.tsv.gz", "--sites", "s.txt")
    expected = sdcnn.predict(proteins, fast)
    assert pd.read_csv(tmp_path / "r.CSV")["probability"].equals(expected.residues["probability"])
    assert gzip.decompress((tmp_path / "p.tsv.gz").read_bytes()).startswith(b"id\tlength\t")
    written = pd.read_csv(tmp_path / "s.txt", sep="\t")
    assert written.drop(columns="id").equals(expected.sites.drop(columns="id"))

    run("--sites", "s.gff3")
    version, *lines = (tmp_path / "s.gff3").read_text().splitlines()
    assert (version, lines[0]) == ("##gff-version 3", "##sequence-region %3Dtwo%3Ba 1 728")
    cells = [line.split("\t") for line in lines if line[0] != "#"]
    marked = [[unquote(c[0]), n] for c in cells for n in range(int(c[3]), int(c[4]) + 1)]
    assert marked == expected.residues.query("binding == 1")[["id", "position"]].values.tolist()
    assert len({c[8].split(";")[0] for c in cells}) == 3

    for words in (
        ["-o", "x.xlsx"],
        ["--summary", "x.gff3"],
        ["--report", "x.pdf"],
        ["-o", "x.tsv.xz"],
    ):
        assert "is not written as" in run(*words, fails=True).stderr
    assert not list(tmp_path.glob("*x.*"))


def test_a_strong_pocket_that_is_not_called_is_mentioned(cli, kinase, tmp_path):
    strict = find_bundle("fast")
    strict.manifest["cutoff"] = 0.99999
    write_bundle(strict, tmp_path / "strict")
    words = "predict", "-", "--model", tmp_path / "strict"
    assert "under the cutoff of 1.000" in cli(*words, input=kinase).stderr
    assert cli(*words, "--assume-binding", input=kinase).stderr == ""
