from typing import Any

from sdcnn.core.bundle import read_arrays, write_arrays
from sdcnn.core.chains import joined_labels, read_chains
from sdcnn.inference.paper_features import FeatureTables, chain_windows
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.methods.folds import read_fold
from sdcnn.methods.paper.recipes import Recipe
from sdcnn.methods.paper.resampling import balance
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    fold = read_fold(smk.input.folds, int(smk.wildcards.fold), read_chains(smk.input.train))
    recipe = Recipe.parse(smk.wildcards.model)
    windows = chain_windows(fold.fit, read_tracks(smk.input.tracks))
    rows = FeatureTables(read_arrays(smk.input.tables)).rows(windows, recipe.groups)
    rows, labels = balance(rows, joined_labels(fold.fit), recipe.balance, smk.params.seed)
    write_arrays({"rows": rows, "labels": labels}, smk.output[0])
