import io
import json
import zipfile
from pathlib import Path

import numpy as np
import pytest

from sdcnn import InputError, load_model
from sdcnn.core.bundle import Bundle, read_bundle, write_bundle
from sdcnn.core.published_sets import read_published
from sdcnn.inference.loading import WEIGHTS, template_library

MANIFEST = {"kind": "head", "ligands": ["GTP"], "outputs": ["GTP"]}


@pytest.fixture
def file(tmp_path):
    write_bundle(Bundle(MANIFEST, [{"w": np.arange(500.0)}]), tmp_path / "m.sdcnn")
    return tmp_path / "m.sdcnn"


def test_round_trip(file):
    bundle = read_bundle(file)
    assert bundle.manifest == MANIFEST | {"format": 2, "members": 1}
    assert bundle.members[0]["w"].tolist() == list(range(500))


@pytest.mark.parametrize("damage", [lambda b: b[:-40], lambda b: b[:2000] + b"x" + b[2001:], bytes])
def test_a_truncated_changed_or_incomplete_bundle_is_named(file, damage):
    file.write_bytes(damage(file.read_bytes()))
    with pytest.raises(InputError, match=r"m\.sdcnn is truncated, damaged or not"):
        load_model(file)


def test_loading_runs_no_code(file):
    class Touch:
        def __reduce__(self):
            return Path.touch, (file.with_name("ran"),)

    pickled = io.BytesIO()
    np.save(pickled, np.array([Touch()]), allow_pickle=True)
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("0/extra.npy", pickled.getvalue())
    with pytest.raises(InputError, match="allow_pickle"):
        load_model(file)
    assert not file.with_name("ran").exists()


def test_a_fault_of_our_own_is_not_called_damage(monkeypatch):
    monkeypatch.setattr("sdcnn.inference.head_model.Member", lambda: None)
    with pytest.raises(TypeError):
        load_model("fast")


def test_a_later_format_asks_for_an_upgrade(file):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("manifest.json", json.dumps({"format": 3}))
    with pytest.raises(InputError, match="Upgrade sdcnn"):
        load_model(file)


def test_shipped_models_are_small_and_hold_no_published_chains():
    assert sum(file.stat().st_size for file in WEIGHTS.iterdir()) < 60e6
    manifests = [read_bundle(file).manifest for file in WEIGHTS.glob("*.sdcnn")]
    assert {manifest["folds"]["family_identity"] for manifest in manifests} == {0.4}
    assert ["templates" in manifest for manifest in manifests] == [False] * 3


def test_accurates_templates_come_from_the_published_files_and_not_from_atp_41(shared):
    bundle = read_bundle(WEIGHTS / "accurate.sdcnn")
    library = template_library(bundle.manifest, [shared("data")])
    used = [library[number] for member in bundle.members for number in member["templates"]]
    held_out = read_published("ATP-41", shared("data/s-dcnn/dataset.rar"))
    assert all(chain.binding("ATP").any() for chain in used)
    assert len({chain.id for chain in used}) > 900
    assert {chain.sequence for chain in used}.isdisjoint(chain.sequence for chain in held_out)
