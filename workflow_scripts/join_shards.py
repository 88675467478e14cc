from typing import Any

from sdcnn.predictor.shards import join_tables
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    for name, path in smk.output.items():
        join_tables(smk.input[name], path)
