import sys

import numpy as np
import pytest

from sdcnn.core.errors import InputError
from sdcnn.inference.tracks.anglor import read_anglor, run_anglor
from sdcnn.inference.tracks.form import TRACKS
from sdcnn.inference.tracks.gathering import TrackSources
from sdcnn.inference.tracks.netsurfp import NetSurfP
from sdcnn.methods.local_structure.labels import accuracy

ANGLOR_FILES = {
    "seq.txt": "MKV\n",
    "phi.txt": "1    360.0\n2    -62.0\n3   -120.5\n",
    "psi.txt": "1     36.1\n2    -13.3\n3    360.0\n",
    "seq.dat": "    1   MET    1    9\n    2   LYS    2    5\n    3   VAL    4    7\n",
    "seq.exp.sa": "3\n1 0.85\n2 0.20\n3 0\n",
}
CSV = "id, seq, n, rsa, q3, phi, psi\n>c 1,M,1,.1,H,-1,2\n>c 1,K,2,.2,E,-3,4\n>c 1,V,3,.3,C,-5,6\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "c").mkdir()
    for name, text in ANGLOR_FILES.items():
        (tmp_path / "c" / name).write_text(text)
    (tmp_path / "n.csv").write_text(CSV)
    return tmp_path


def test_anglor_folder(folder):
    expected = [[2, 0.85, np.nan, 36.1], [0, 0.2, -62, -13.3], [1, 0, -120.5, np.nan]]
    np.testing.assert_array_equal(read_anglor(folder, "c", "MKV", TRACKS), expected)


def test_each_track_comes_from_its_named_source(folder):
    named = {"ss3": "netsurfp3", "rsa": "builtin", "phi": "anglor", "psi": "netsurfp3"}
    tracks = TrackSources(named, folder, [folder / "n.csv"]).tracks("c", "MKV", np.full((3, 4), 9))
    assert tracks[1].tolist() == [1, 9, -62, 4]


@pytest.mark.parametrize(
    ("source", "chain", "message"),
    [
        ("anglor", "other", "Chain other has no finished"),
        ("anglor", "c", "not the sequence of chain c"),
        ("netsurfp3", "other", "Chain other is missing from"),
        ("netsurfp3", "c", "Chain c has another sequence"),
    ],
)
def test_a_missing_or_different_chain_is_an_error(folder, source, chain, message):
    sources = TrackSources(dict.fromkeys(TRACKS, source), folder, [folder / "n.csv"])
    with pytest.raises(InputError, match=message):
        sources.tracks(chain, "MKW", np.zeros((3, 4)))


def test_a_truncated_track_is_an_error(folder):
    (folder / "c/phi.txt").write_text("1 360.0\n")
    with pytest.raises(InputError, match=r"phi\.txt has 1 residues and the chain has 3"):
        read_anglor(folder, "c", "MKV", ["phi"])


def test_a_failed_run_is_not_taken_for_a_finished_one(tmp_path):
    half = "import sys; open(sys.argv[1] + '/psi.txt', 'w').write('1 5'); sys.exit({})"
    with pytest.raises(InputError, match="ANGLOR failed on chain a;b"):
        run_anglor(tmp_path, "a;b", "M", [sys.executable, "-c", half.format(1)])
    with pytest.raises(InputError, match="no finished"):
        read_anglor(tmp_path, "a;b", "M", ["psi"])
    run_anglor(tmp_path, "a;b", "M", [sys.executable, "-c", half.format(0)])
    assert read_anglor(tmp_path, "a;b", "M", ["psi"])[0, 3] == 5


def test_real_netsurfp_file(shared):
    path = shared("samples/netsurfp3/01.csv")
    rows = [line.split(",") for line in path.read_text().splitlines()[1:198]]
    tracks = NetSurfP([path]).tracks("2WNS.A.1", "".join(row[1] for row in rows))
    assert tracks.shape == (197, 4)
    assert tracks[0] == pytest.approx([2, 0.8248, -80.0014, 128.266], abs=1e-3)


def test_accuracy_wraps_angles_and_skips_undefined_values():
    truth = np.array([[0, 0.1, 175, np.nan], [1, 0.2, -60, 10], [np.nan, 0.3, -60, 10]])
    guess = np.array([[0, 0.2, -175, 0], [2, 0.4, -80, 20], [1, 0.6, np.nan, 40]])
    expected = {"q3": 0.5, "rsa_r": 1, "phi_mae": 15, "psi_mae": 20}
    assert accuracy([("MKV", truth)], [guess]) == pytest.approx(expected)
