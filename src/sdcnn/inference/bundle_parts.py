"""What a bundle must hold. Once that is checked, any failure to load it is our own."""

import numpy as np

from sdcnn.core.bundle import Bundle, require
from sdcnn.encoders.checkpoints import ENCODER_NAME
from sdcnn.inference.head import ARRAY_NAMES
from sdcnn.inference.paper_features import GROUP_OF
from sdcnn.inference.site_judge import JUDGE_WEIGHTS

MANIFEST_TYPES = {"kind": str, "ligands": list, "trained_on": list, "encoders": list}


def _array_names(bundle: Bundle) -> list[str]:
    if bundle.manifest["kind"] == "paper":
        require(bundle.manifest, {"tracks": dict})
        return ["shape", "weight0", "propensity", *(f"pwm_{track}" for track in GROUP_OF)]
    return ["stack_weights", "stack_bias", "other_layers", "head_shares", "templates"] + [
        f"head{head}.{name}"
        for head in range(max(1, len(bundle.manifest["encoders"])))
        for name in ARRAY_NAMES
    ]


def check_parts(bundle: Bundle) -> None:
    """Raise ValueError for what is missing. The zip's own checksums cover changed bytes."""
    require(bundle.manifest, MANIFEST_TYPES)
    ligands = [str(ligand) for ligand in bundle.manifest["ligands"]]
    if bundle.manifest["kind"] not in ("head", "paper") or not bundle.members or not ligands:
        raise ValueError("it holds no model of a known kind")
    try:
        require(bundle.manifest.get("thresholds"), dict.fromkeys(ligands, float | int))
    except ValueError as error:
        raise ValueError("it has no proper threshold") from error
    if "cutoff" in bundle.manifest:
        require(bundle.manifest, {"cutoff": float, "site_sizes": dict})
        require(bundle.members[0], {JUDGE_WEIGHTS: np.ndarray})
    for name in bundle.manifest["encoders"]:
        if not ENCODER_NAME.fullmatch(str(name)):
            raise ValueError(f"its encoder {name} is unknown")
    for member in bundle.members:
        require(member, dict.fromkeys(_array_names(bundle), np.ndarray))
