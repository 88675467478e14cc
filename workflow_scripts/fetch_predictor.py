from typing import Any

from sdcnn.inference.prefetch import prefetch
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    prefetch(smk.params.model, smk.params.folders)
