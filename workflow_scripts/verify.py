from pathlib import Path
from typing import Any

from sdcnn.workflow_support.job import job
from sdcnn.workflow_support.verifying import verify


@job
def main(smk: Any) -> None:
    print(verify(smk.input, Path(smk.params.reference)), "scores agree with the reference run")
