"""The form that local structure takes, whatever its source."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from sdcnn.core.files import StrPath

TRACKS = ("ss3", "rsa", "phi", "psi")
STATES = "HEC"

Tracks = NDArray[np.float64]
"""Shape (residues, 4), in the order of `TRACKS`: index into `STATES`, fraction, degrees, degrees.

An undefined value is NaN.
"""


def write_tracks(tracks: Mapping[str, Tracks], path: StrPath) -> None:
    lengths = [len(values) for values in tracks.values()]
    np.savez(path, ids=list(tracks), lengths=lengths, values=np.concatenate(list(tracks.values())))


def read_tracks(path: StrPath) -> dict[str, Tracks]:
    """Each chain's tracks, by id."""
    with np.load(path) as stored:
        pieces = np.split(stored["values"], np.cumsum(stored["lengths"])[:-1])
        return dict(zip(stored["ids"].tolist(), pieces, strict=True))


def describe_sources(sources: Mapping[str, str]) -> str:
    """
    >>> describe_sources({"ss3": "builtin", "rsa": "builtin", "phi": "anglor", "psi": "anglor"})
    'ss3, rsa: builtin; phi, psi: anglor'
    """
    used = dict.fromkeys(sources[track] for track in TRACKS)
    if len(used) == 1:
        return next(iter(used))
    return "; ".join(
        f"{', '.join(track for track in TRACKS if sources[track] == source)}: {source}"
        for source in used
    )
