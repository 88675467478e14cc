from typing import Any

from sdcnn.bundle import read_arrays, write_arrays
from sdcnn.data.chains import read_chains
from sdcnn.data.folds import read_fold
from sdcnn.evaluation.predictions import write_predictions
from sdcnn.local_structure.tracks import read_tracks
from sdcnn.paper.features import FeatureTables
from sdcnn.paper.fold import train_fold
from sdcnn.paper.recipes import Recipe
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    balanced = read_arrays(smk.input.balanced)
    member, predictions = train_fold(
        Recipe.parse(smk.wildcards.model),
        smk.params.settings,
        (balanced["rows"], balanced["labels"]),
        FeatureTables(read_arrays(smk.input.tables)),
        read_fold(smk.input.folds, int(smk.wildcards.fold), read_chains(smk.input.train)),
        read_chains(smk.input.test),
        read_tracks(smk.input.tracks),
    )
    write_arrays(member, smk.output.member)
    write_predictions(predictions, smk.output.predictions)
