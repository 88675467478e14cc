"""What a bundle must hold. Once that is checked, any failure to load it is our own."""

import numpy as np

from sdcnn.core.bundle import Bundle, require
from sdcnn.encoders.checkpoints import ENCODER_NAME
from sdcnn.inference.head import layer_shapes
from sdcnn.inference.paper_features import GROUP_OF

MANIFEST_TYPES = {"kind": str, "threshold": float | int, "trained_on": list, "encoders": list}


def _array_names(bundle: Bundle) -> list[str]:
    if bundle.manifest["kind"] == "paper":
        require(bundle.manifest, {"tracks": dict})
        return ["shape", "weight0", "propensity", *(f"pwm_{track}" for track in GROUP_OF)]
    return ["stack_weights", "stack_bias", "templates"] + [
        f"head{head}.{layer}_{part}"
        for head in range(max(1, len(bundle.manifest["encoders"])))
        for layer in layer_shapes(0, 0)
        for part in ("kernel", "bias")
    ]


def check_parts(bundle: Bundle) -> None:
    """Raise ValueError for what is missing. The zip's own checksums cover changed bytes."""
    require(bundle.manifest, MANIFEST_TYPES)
    if bundle.manifest["kind"] not in ("head", "paper") or not bundle.members:
        raise ValueError("it holds no model of a known kind")
    for name in bundle.manifest["encoders"]:
        if not ENCODER_NAME.fullmatch(str(name)):
            raise ValueError(f"its encoder {name} is unknown")
    for member in bundle.members:
        require(member, dict.fromkeys(_array_names(bundle), np.ndarray))
