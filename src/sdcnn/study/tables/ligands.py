"""Cross-validated scores for each ligand of a data set that has several."""

from collections.abc import Mapping, Sequence

import pandas as pd

from sdcnn.core.chains import Chain
from sdcnn.core.files import StrPath
from sdcnn.scoring.metrics import calibration_error, score, summarise
from sdcnn.scoring.predictions import read_predictions, with_labels


def ligand_table(
    fold_files: Mapping[str, Sequence[StrPath]],
    train: Sequence[Chain],
    ligands: Sequence[str],
    replicates: int,
    seed: int,
) -> pd.DataFrame:
    """`fold_files` are by method."""
    records = []
    for method, files in fold_files.items():
        folds = read_predictions(*files)
        for ligand in ligands:
            frame = with_labels(folds, train, ligand)
            record = {"method": method, "ligand": ligand, "chains": frame["id"].nunique()}
            record["calibration_error"] = calibration_error(frame)
            records.append(record | summarise(score(frame, replicates, seed)))
    return pd.DataFrame(records)
