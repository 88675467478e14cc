"""Bringing a bundle of format 1 to today's form, in memory."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from sdcnn.core.chains import UNNAMED


def from_format_1(
    stored: Mapping[str, Any], members: Sequence[Mapping[str, Any]]
) -> tuple[dict[str, Any], list[Mapping[str, Any]]]:
    """It has one ligand, which it need not name. Its own head counts as much as all partners."""
    pooled = stored.get("dataset") == "_shipped"
    outputs = ["ATP", "ADP", "AMP", "GDP", "GTP"] if pooled else [UNNAMED]
    manifest = {"ligand": outputs[0], "outputs": outputs, **stored}
    ligand = str(manifest.pop("ligand"))
    manifest |= {"ligands": [ligand], "thresholds": {ligand: manifest.pop("threshold", None)}}
    if manifest.get("kind") != "head":
        return manifest, list(members)

    def added(member: Mapping[str, Any]) -> dict[str, Any]:
        partners = sum(name.endswith(".output_bias") for name in member) - 1
        shares = np.array([max(partners, 1)] + [1] * partners, np.float32)
        return {"head_shares": shares / shares.sum(), "other_layers": np.empty((0, 2))}

    return manifest, [{**member, **added(member)} for member in members]
