from typing import Any

from sdcnn.study.figures.scores import sweep_figure
from sdcnn.study.figures.style import save
from sdcnn.study.job import job
from sdcnn.study.tables.score_tables import read_table


@job
def main(smk: Any) -> None:
    save(sweep_figure(read_table(smk.input[0])), smk.output)
