from typing import Any

from sdcnn.core.bundle import read_arrays
from sdcnn.core.chains import read_chains
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.scoring.predictions import read_predictions, write_predictions
from sdcnn.study.job import job
from sdcnn.study.leaky_protocols import LeakyProtocols
from sdcnn.study.unpacking import fold_of


@job
def main(smk: Any) -> None:
    chains, number = read_chains(smk.input.train), int(smk.wildcards.fold)
    tracks = read_tracks(smk.input.tracks)
    protocols = LeakyProtocols(chains, tracks, fold_of(smk), number, smk.params.settings)
    if smk.wildcards.protocol == "in_between":
        threshold = read_predictions(smk.input.predictions)["threshold"].iloc[0]
        predictions = protocols.in_between(read_arrays(smk.input.member), threshold)
    else:
        predictions = getattr(protocols, smk.wildcards.protocol)()
    write_predictions(predictions, smk.output[0])
