from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.methods.outside_command import calibrated_predictions
from sdcnn.scoring.predictions import write_predictions
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    predictions = calibrated_predictions(smk.input.raw, fold_of(smk), read_chains(smk.input.test))
    write_predictions(predictions, smk.output.predictions)
