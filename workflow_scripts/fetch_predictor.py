from typing import Any

from sdcnn.models.prefetch import prefetch
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    prefetch(smk.params.model, smk.params.folders)
