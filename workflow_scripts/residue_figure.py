from typing import Any

from sdcnn.data.chains import read_chains
from sdcnn.figures.residues import angle_figure, energy_figure, propensity_figure
from sdcnn.figures.style import save
from sdcnn.local_structure.tracks import read_tracks
from sdcnn.workflow_support.job import job


@job
def main(smk: Any) -> None:
    chains = read_chains(*smk.input.chains)
    if smk.wildcards.figure == "figure1":
        figure = angle_figure(chains, read_tracks(smk.input.tracks))
    else:
        figure = (energy_figure if smk.wildcards.figure == "figure2" else propensity_figure)(chains)
    save(figure, smk.output)
