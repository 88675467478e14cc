from typing import Any

from sdcnn.workflow_support.job import job
from sdcnn.workflow_support.publishing import publish


@job
def main(smk: Any) -> None:
    publish(list(smk.input), smk.params.rows, smk.params.seed)
