"""Putting a method's fold models together as a bundle."""

from collections.abc import Mapping, Sequence
from importlib.metadata import version
from typing import Any

from sdcnn.core.bundle import Arrays, Bundle
from sdcnn.core.chains import Chain, digest
from sdcnn.inference.paper_model import LOCAL_STRUCTURE_PREFIX
from sdcnn.methods.folds import head_outputs

LIBRARIES = ("numpy", "tensorflow", "keras", "onnxruntime")


def pack(
    description: Mapping[str, Any],
    members: Sequence[Arrays],
    thresholds: Mapping[str, float],
    train: Sequence[Chain],
    local_structure: Arrays,
) -> Bundle:
    """The local structure predictor travels with the first member, so later ones cannot differ."""
    ligands = description["ligands"]
    manifest = {
        **description,
        "outputs": head_outputs(train, ligands),
        "thresholds": thresholds,
        "versions": {library: version(library) for library in LIBRARIES},
        "trained_on": sorted({digest(chain.sequence) for chain in train}),
    }
    if description.get("uses_templates"):
        manifest["templates"] = [[c.id, c.sequence, c.labels.get(ligands[0], "")] for c in train]
    carried = {LOCAL_STRUCTURE_PREFIX + name: array for name, array in local_structure.items()}
    return Bundle(manifest, [{**members[0], **carried}, *members[1:]])
