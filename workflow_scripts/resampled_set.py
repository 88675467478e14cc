from typing import Any

from sdcnn.core.bundle import read_arrays, write_arrays
from sdcnn.core.chains import joined_labels
from sdcnn.inference.paper_features import FeatureTables, chain_windows
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.methods.paper.recipes import Recipe
from sdcnn.methods.paper.resampling import resample
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    fold = fold_of(smk)
    recipe = Recipe.parse(smk.wildcards.recipe)
    windows = chain_windows(fold.fit, read_tracks(smk.input.tracks))
    rows = FeatureTables(read_arrays(smk.input.tables)).rows(windows, recipe.groups, recipe.dtype)
    labels = joined_labels(fold.fit, fold.ligand)
    rows, labels = resample(rows, labels, recipe.resampling, smk.params.seed)
    write_arrays({"rows": rows, "labels": labels}, smk.output[0])
