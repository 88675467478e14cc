from typing import Any

from sdcnn.core.bundle import read_arrays, write_arrays
from sdcnn.core.chains import read_chains
from sdcnn.inference.paper_features import FeatureTables
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.methods.paper.classifier import train_fold
from sdcnn.methods.paper.recipes import Recipe
from sdcnn.scoring.predictions import write_predictions
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    resampled = read_arrays(smk.input.resampled)
    member, predictions = train_fold(
        Recipe.parse(smk.wildcards.recipe),
        smk.params.settings,
        (resampled["rows"], resampled["labels"]),
        FeatureTables(read_arrays(smk.input.tables)),
        fold_of(smk),
        read_chains(smk.input.test),
        read_tracks(smk.input.tracks),
    )
    write_arrays(member, smk.output.member)
    write_predictions(predictions, smk.output.predictions)
