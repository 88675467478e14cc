"""Tables of local structure from solved structures, and accuracy against them."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from sdcnn.core.files import StrPath
from sdcnn.inference.tracks.form import STATES, TRACKS, Tracks

Labelled = tuple[str, Tracks]


def read_label_table(path: StrPath) -> list[Labelled]:
    """docs/local-structure.md gives the layout."""
    chains = []
    for row in pd.read_csv(path, sep="\t", dtype=str, na_filter=False).to_dict("records"):
        tracks = np.full((len(row["sequence"]), len(TRACKS)), np.nan)
        tracks[:, 0] = [STATES.index(state) if state in STATES else np.nan for state in row["ss3"]]
        for column, track in enumerate(TRACKS[1:], 1):
            if row.get(track):
                tracks[:, column] = [float(value or "nan") for value in row[track].split(",")]
        chains.append((row["sequence"], tracks))
    return chains


def accuracy(chains: Sequence[Labelled], predicted: Sequence[Tracks]) -> dict[str, float]:
    """Each score is over the residues where both are defined, and NaN if there are none."""
    truth = pd.DataFrame(np.concatenate([tracks for _, tracks in chains]), columns=list(TRACKS))
    guess = pd.DataFrame(np.concatenate(predicted), columns=list(TRACKS))
    miss = ((guess - truth + 180) % 360 - 180).abs()
    return {
        "q3": float((miss["ss3"].dropna() == 0).mean()),
        "rsa_r": float(truth["rsa"].corr(guess["rsa"])),
        "phi_mae": float(miss["phi"].mean()),
        "psi_mae": float(miss["psi"].mean()),
    }
