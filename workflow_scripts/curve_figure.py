from typing import Any

from sdcnn.figures.curves import curve_figure
from sdcnn.figures.style import save
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    save(curve_figure(smk.params.rows, smk.wildcards.figure.endswith("_curves")), smk.output)
