from typing import Any

from sdcnn.study.figures.curves import curve_figure
from sdcnn.study.figures.style import save
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    save(curve_figure(smk.params.rows, smk.wildcards.figure.endswith("_curves")), smk.output)
