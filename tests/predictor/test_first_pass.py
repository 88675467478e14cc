import pickle

import pytest

import sdcnn
from sdcnn.inference.loading import bundle_path


@pytest.fixture(scope="module")
def balanced():
    return pickle.loads(pickle.dumps(sdcnn.load_model("balanced")))


def scores(result, name):
    return result.residues.query("id == @name")["probability"].tolist()


def test_a_clear_non_binder_keeps_the_first_scores_and_a_binder_gets_the_full_ones(
    balanced, fast, kinase, ras
):
    proteins = {"ras": ras, "kinase": kinase}
    default, first = (sdcnn.predict(proteins, model) for model in (balanced, fast))
    full = sdcnn.predict(proteins, balanced, assume_binding=True)
    flags = [result.summary["first_pass_only"].tolist() for result in (default, first, full)]
    assert flags == [[1, 0], [0, 0], [0, 0]]
    assert scores(default, "ras") == scores(first, "ras") != scores(full, "ras")
    assert scores(default, "kinase") == scores(full, "kinase") != scores(first, "kinase")
    assert default.sites["id"].tolist() == ["kinase"]


def test_a_bundle_that_is_given_by_its_path_stands_alone(ras):
    assert sdcnn.predict(ras, bundle_path("balanced")).summary["first_pass_only"][0] == 0


def test_another_ligand_always_gets_the_full_model(balanced, ras):
    assert sdcnn.predict(ras, balanced, ligand="SAM").summary["first_pass_only"][0] == 0


def test_the_command_says_that_a_protein_stopped(cli, ras):
    assert "stopped at the first pass" in cli("predict", "-", input=ras).stderr
