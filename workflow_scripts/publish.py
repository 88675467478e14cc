from pathlib import Path
from typing import Any

from sdcnn.study.job import job
from sdcnn.study.publishing import publish


@job
def main(smk: Any) -> None:
    files = [Path(file) for file in smk.input.copied]
    publish(files, smk.params.rows, Path(smk.params.reference), smk.params.seed)
