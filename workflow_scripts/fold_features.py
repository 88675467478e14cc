from typing import Any

from sdcnn.bundle import write_arrays
from sdcnn.data.chains import joined_labels, read_chains
from sdcnn.data.folds import read_fold
from sdcnn.local_structure.tracks import read_tracks
from sdcnn.paper.features import FeatureTables, chain_windows
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    fold = read_fold(smk.input.folds, int(smk.wildcards.fold), read_chains(smk.input.train))
    windows = chain_windows(fold.fit, read_tracks(smk.input.tracks))
    write_arrays(FeatureTables.fit(windows, joined_labels(fold.fit)).arrays, smk.output[0])
