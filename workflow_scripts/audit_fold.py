from typing import Any

from sdcnn.core.bundle import read_arrays
from sdcnn.core.chains import read_chains
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.methods.folds import read_fold
from sdcnn.scoring.predictions import read_predictions, write_predictions
from sdcnn.study.job import job
from sdcnn.study.leaky_protocols import Audit


@job
def main(smk: Any) -> None:
    chains, number = read_chains(smk.input.train), int(smk.wildcards.fold)
    fold = read_fold(smk.input.folds, number, chains)
    audit = Audit(chains, read_tracks(smk.input.tracks), fold, number, smk.params.settings)
    if smk.wildcards.protocol == "in_between":
        threshold = read_predictions(smk.input.predictions)["threshold"].iloc[0]
        predictions = audit.in_between(read_arrays(smk.input.member), threshold)
    else:
        predictions = getattr(audit, smk.wildcards.protocol)()
    write_predictions(predictions, smk.output[0])
