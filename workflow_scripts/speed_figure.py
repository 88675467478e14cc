from typing import Any

from sdcnn.study.figures.scores import speed_figure
from sdcnn.study.figures.style import save
from sdcnn.study.job import job
from sdcnn.study.tables.score_tables import read_table


@job
def main(smk: Any) -> None:
    save(speed_figure(read_table(smk.input.scores), read_table(smk.input.speeds)), smk.output)
