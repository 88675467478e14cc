from typing import Any

from sdcnn.data.sources import SOURCES, fetch
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    fetch(SOURCES[smk.wildcards.source], smk.params.folders, smk.output[0])
