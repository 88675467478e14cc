from pathlib import Path
from typing import Any

from sdcnn.study.job import job
from sdcnn.study.verifying import verify


@job
def main(smk: Any) -> None:
    print(verify(smk.input, Path(smk.params.reference)), "scores agree with the reference run")
