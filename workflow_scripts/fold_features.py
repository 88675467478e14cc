from typing import Any

from sdcnn.core.bundle import write_arrays
from sdcnn.core.chains import joined_labels, read_chains
from sdcnn.inference.paper_features import FeatureTables, chain_windows
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.methods.folds import read_fold
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    fold = read_fold(smk.input.folds, int(smk.wildcards.fold), read_chains(smk.input.train))
    windows = chain_windows(fold.fit, read_tracks(smk.input.tracks))
    write_arrays(FeatureTables.fit(windows, joined_labels(fold.fit)).arrays, smk.output[0])
