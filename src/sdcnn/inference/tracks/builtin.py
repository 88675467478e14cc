"""The project's own predictor of local structure: a head on ESM-2."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.bundle import Arrays
from sdcnn.encoders.checkpoints import EncoderSpec
from sdcnn.inference.head import Head
from sdcnn.inference.tracks.form import Tracks

ENCODER = EncoderSpec("150M", (21, 24, 27))
"""That of `balanced`, so that a study embeds its chains once for both."""
WEIGHTS = Path(__file__).parents[2] / "weights" / "local_structure.npz"

OUTPUTS = 8
SS3, RSA, PHI, PSI = slice(0, 3), 3, slice(4, 6), slice(6, 8)


def decode(outputs: NDArray[np.float32]) -> Tracks:
    """Angles come as a sine and a cosine. The first phi and the last psi are undefined."""
    phi, psi = (np.degrees(np.arctan2(*outputs[:, angle].T)) for angle in (PHI, PSI))
    phi[0] = psi[-1] = np.nan
    columns = [outputs[:, SS3].argmax(axis=1), outputs[:, RSA].clip(0, 1), phi, psi]
    return np.stack(columns, axis=1, dtype=np.float64)


class LocalStructure:
    def __init__(self, arrays: Arrays) -> None:
        self._head = Head(arrays)

    def __call__(self, embedding: NDArray[Any]) -> Tracks:
        return decode(self._head(embedding))
