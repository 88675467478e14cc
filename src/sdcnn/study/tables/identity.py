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


def identity_table(
    rows: Sequence[Row], nearest_files: Mapping[str, str], replicates: int, seed: int
) -> pd.DataFrame:
    records = []
    for row in rows:
        nearest = read_predictions(nearest_files[row["dataset"]])
        band_of = dict(zip(nearest["id"], np.digitize(nearest["identity"], EDGES), strict=True))
        predictions = read_predictions(*row["files"])
        bands = np.array([band_of[inert(chain)] for chain in predictions["id"]])
        for band in np.unique(bands):
            part = predictions[bands == band]
            size = {"identity": BANDS[band], "chains": part["id"].nunique()}
            records.append(labelling(row) | size | summarise(score(part, replicates, seed)))
    return pd.DataFrame(records)
