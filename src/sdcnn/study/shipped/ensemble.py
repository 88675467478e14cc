"""Calibrating the members' mean, on the families that none of them was fitted on."""

from collections.abc import Mapping

import numpy as np
import pandas as pd

from sdcnn.core.chains import joined_labels
from sdcnn.inference.head_model import recalibrated
from sdcnn.inference.member import ByLigand, log_odds
from sdcnn.methods.calibration import fit_line
from sdcnn.scoring.predictions import prediction_frame
from sdcnn.study.shipped.subjects import Subjects


def _reserve(subjects: Subjects, ligand: str) -> list[int]:
    unseen = subjects.scorers
    return [
        n for n, chain in enumerate(subjects.train) if all(unseen[n]) and ligand in chain.labels
    ]


def _layer(
    subjects: Subjects, means: Mapping[int, ByLigand], ligand: str, rows: list[int]
) -> list[float]:
    scores = log_odds(np.concatenate([means[n][ligand] for n in rows]))
    return list(fit_line(scores, joined_labels([subjects.train[n] for n in rows], ligand)))


def calibrate(subjects: Subjects, means: Mapping[int, ByLigand]) -> dict[str, list[float]]:
    return {
        ligand: _layer(subjects, means, ligand, _reserve(subjects, ligand))
        for ligand in subjects.ligands
    }


def reserve_predictions(subjects: Subjects, means: Mapping[int, ByLigand]) -> pd.DataFrame:
    """For the first ligand, with each half of the reserve's families calibrated on the other."""
    ligand = subjects.ligands[0]
    rows = _reserve(subjects, ligand)
    half_of = np.unique(subjects.families[rows], return_inverse=True)[1] % 2
    layers = [
        _layer(subjects, means, ligand, list(np.compress(half_of != h, rows))) for h in (0, 1)
    ]
    scores = [
        recalibrated(means[n], {ligand: layers[half]})[ligand]
        for n, half in zip(rows, half_of, strict=True)
    ]
    chains, threshold = [subjects.train[n] for n in rows], subjects.threshold(ligand)
    frame = prediction_frame(chains, np.concatenate(scores), threshold)
    return frame.assign(label=joined_labels(chains, ligand))
