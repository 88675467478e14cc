from typing import Any

from sdcnn.core.bundle import write_arrays
from sdcnn.core.chains import joined_labels
from sdcnn.inference.paper_features import FeatureTables, chain_windows
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    fold = fold_of(smk)
    windows = chain_windows(fold.fit, read_tracks(smk.input.tracks))
    write_arrays(
        FeatureTables.fit(windows, joined_labels(fold.fit, fold.ligand)).arrays, smk.output[0]
    )
