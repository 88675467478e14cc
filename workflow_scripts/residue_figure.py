from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.study.figures.residues import angle_figure, energy_figure, propensity_figure
from sdcnn.study.figures.style import save
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    chains = read_chains(*smk.input.chains)
    if smk.wildcards.figure == "figure1":
        figure = angle_figure(chains, read_tracks(smk.input.tracks))
    else:
        figure = (energy_figure if smk.wildcards.figure == "figure2" else propensity_figure)(chains)
    save(figure, smk.output)
