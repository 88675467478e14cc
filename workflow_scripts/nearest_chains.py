from typing import Any

from sdcnn.data.alignments import read_hits
from sdcnn.data.chains import read_chains
from sdcnn.data.families import nearest_training_chains
from sdcnn.evaluation.tables import write_tsv
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    train, test = read_chains(smk.input.train), read_chains(smk.input.test)
    hits = read_hits(smk.input.hits)[len(train) :]
    write_tsv(nearest_training_chains(train, test, hits), smk.output[0])
