from typing import Any

from sdcnn.study.figures.flow import flow_chart
from sdcnn.study.figures.style import save
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    save(flow_chart(**smk.params.network), smk.output)
