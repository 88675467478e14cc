from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.study.figures.residue_plots import angle_figure, energy_figure, propensity_figure
from sdcnn.study.figures.style import save
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    labelled = read_chains(*smk.input.chains), smk.params.ligands[0]
    if smk.wildcards.figure == "figure1":
        figure = angle_figure(*labelled, read_tracks(smk.input.tracks))
    else:
        draw = energy_figure if smk.wildcards.figure == "figure2" else propensity_figure
        figure = draw(*labelled)
    save(figure, smk.output)
