from typing import Any

from sdcnn.study.job import job
from sdcnn.study.publishing import publish


@job
def main(smk: Any) -> None:
    publish(list(smk.input), smk.params.rows, smk.params.seed)
