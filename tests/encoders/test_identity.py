"""An encoder's names change with what defines it, and with nothing else."""

import shutil
import subprocess
import sys

import pytest

NAMES = """
from sdcnn.encoders.checkpoints import EncoderSpec
spec = EncoderSpec("35M", (1,))
print(spec.graph_id, spec.features_id)
"""


@pytest.mark.parametrize(
    ("module", "addition", "changed"),
    [
        ("encoders/graph.py", "TOKEN_DROPOUT_SCALE = 1", [True, True]),
        ("encoders/tokens.py", "MIN_OVERLAP = 100", [False, True]),
        ("encoders/graph.py", "import os  # A comment.", [False, False]),
        ("core/files.py", "EDITED = 1", [False, False]),
    ],
)
def test_an_edit_renames_the_cached_graph_and_the_store(root, tmp_path, module, addition, changed):
    shutil.copytree(root / "src/sdcnn", tmp_path / "sdcnn", ignore=lambda *_: ["weights"])

    def names():
        return subprocess.check_output([sys.executable, "-c", NAMES], cwd=tmp_path).split()

    before = names()
    with open(tmp_path / "sdcnn" / module, "a") as file:
        print(addition, file=file)
    assert [old != new for old, new in zip(before, names(), strict=True)] == changed
