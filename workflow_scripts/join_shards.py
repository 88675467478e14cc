from typing import Any

from sdcnn.predictor.shards import join_tables
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    join_tables(smk.input.residues, smk.output.residues)
    join_tables(smk.input.summary, smk.output.summary)
