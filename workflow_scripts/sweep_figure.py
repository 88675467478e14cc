from typing import Any

from sdcnn.evaluation.tables import read_table
from sdcnn.figures.scores import sweep_figure
from sdcnn.figures.style import save
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    save(sweep_figure(read_table(smk.input[0])), smk.output)
