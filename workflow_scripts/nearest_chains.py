from typing import Any

from sdcnn.core.alignments import read_hits
from sdcnn.core.chains import read_chains
from sdcnn.methods.families import nearest_training_chains
from sdcnn.study.job import job
from sdcnn.study.tables.score_tables import write_tsv


@job
def main(smk: Any) -> None:
    train, test = read_chains(smk.input.train), read_chains(smk.input.test)
    hits = read_hits(smk.input.hits)[len(train) :]
    write_tsv(nearest_training_chains(train, test, hits), smk.output[0])
