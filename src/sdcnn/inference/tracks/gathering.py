"""Putting a chain's tracks together from the source named for each."""

from collections.abc import Mapping, Sequence

import numpy as np

from sdcnn.core.files import StrPath
from sdcnn.inference.tracks.anglor import read_anglor
from sdcnn.inference.tracks.form import TRACKS, Tracks
from sdcnn.inference.tracks.netsurfp import NetSurfP


class TrackSources:
    def __init__(
        self, sources: Mapping[str, str], anglor: StrPath, netsurfp3: Sequence[StrPath]
    ) -> None:
        self._sources, self._anglor, self._netsurfp = sources, anglor, NetSurfP(netsurfp3)

    def tracks(self, chain_id: str, sequence: str, builtin: Tracks | None) -> Tracks:
        """`builtin` is our predictor's output, which is needed if any track is to come from it."""
        found = {} if builtin is None else {"builtin": builtin}
        if wanted := [track for track in TRACKS if self._sources[track] == "anglor"]:
            found["anglor"] = read_anglor(self._anglor, chain_id, sequence, wanted)
        if "netsurfp3" in self._sources.values():
            found["netsurfp3"] = self._netsurfp.tracks(chain_id, sequence)
        return np.stack([found[self._sources[t]][:, n] for n, t in enumerate(TRACKS)], axis=1)
