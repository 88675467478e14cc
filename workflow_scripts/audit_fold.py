from typing import Any

from sdcnn.core.chains import read_chains
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.scoring.predictions import write_predictions
from sdcnn.study.audit.leaky_protocols import LeakyProtocols
from sdcnn.study.job import job
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    chains, number = read_chains(smk.input.train), int(smk.wildcards.fold)
    tracks = read_tracks(smk.input.tracks)
    protocols = LeakyProtocols(chains, tracks, fold_of(smk), number, smk.params.settings)
    write_predictions(getattr(protocols, smk.wildcards.protocol)(), smk.output[0])
