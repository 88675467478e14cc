from pathlib import Path
from typing import Any

from sdcnn.figures.flow import flow_chart
from sdcnn.figures.style import save
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    save(flow_chart(Path(smk.input[0]).read_text()), smk.output)
