from typing import Any

from sdcnn.scoring.metrics import score
from sdcnn.scoring.predictions import read_predictions
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    scores = score(read_predictions(smk.input[0]), smk.params.replicates, smk.params.seed)
    scores.to_csv(smk.output[0], sep="\t", index=False)
