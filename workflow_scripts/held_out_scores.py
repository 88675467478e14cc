from typing import Any

from sdcnn.core.bundle import write_arrays
from sdcnn.study.job import job
from sdcnn.study.shipped.loading import subjects_of


@job
def main(smk: Any) -> None:
    subjects = subjects_of(smk.input)
    write_arrays(subjects.held_out_scores(), smk.output[0])
    print(f"{(~subjects.scorers.any(axis=1)).sum()} proteins have relatives in several folds")
