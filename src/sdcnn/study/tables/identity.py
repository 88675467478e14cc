"""Test scores by how close each chain is to the training set."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from sdcnn.core.text import inert
from sdcnn.scoring.metrics import score, summarise
from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.tables.score_tables import Row, labelling

BANDS = ("no relative found", "under 30%", "30% to 40%", "40% and over")
EDGES = (1e-9, 0.3, 0.4)
POOLED = "all test sets"


def identity_table(
    rows: Sequence[Row], nearest_files: Mapping[str, str], replicates: int, seed: int
) -> pd.DataFrame:
    """With several data sets, the last rows pool each method's test chains, at their thresholds."""
    frames = []
    for row in rows:
        nearest = read_predictions(nearest_files[row["dataset"]])
        band_of = dict(zip(nearest["id"], np.digitize(nearest["identity"], EDGES), strict=True))
        frame = read_predictions(row["files"][0])
        frames.append(frame.assign(band=[band_of[inert(chain)] for chain in frame["id"]]))
    labelled = list(zip(map(labelling, rows), frames, strict=True))
    for method in dict.fromkeys(row["method"] for row in rows):
        own = [(names, frame) for names, frame in labelled if names["method"] == method]
        if len(own) > 1:
            parts = (frame.assign(id=f"{n['dataset']}:" + frame["id"]) for n, frame in own)
            pooled = {"dataset": POOLED, "data": POOLED, "trained_on": ""}
            labelled.append((own[0][0] | pooled, pd.concat(parts)))
    return pd.DataFrame(
        names
        | {"identity": BANDS[band], "chains": part["id"].nunique()}
        | summarise(score(part, replicates, seed))
        for names, frame in labelled
        for band in np.unique(frame["band"])
        for part in [frame[frame["band"] == band]]
    )
