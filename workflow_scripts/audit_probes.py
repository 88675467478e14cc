from typing import Any

import pandas as pd

from sdcnn.core.bundle import read_arrays, read_bundle
from sdcnn.core.chains import read_chains
from sdcnn.inference.tracks.form import read_tracks
from sdcnn.methods.folds import read_fold
from sdcnn.scoring.predictions import read_predictions, write_predictions
from sdcnn.study.audit.probes import blends_against_real, with_test_pwms
from sdcnn.study.job import job


@job
def main(smk: Any) -> None:
    train, tracks, frames = read_chains(smk.input.train), read_tracks(smk.input.tracks), []
    for method in ("s-dcnn", "dcnn"):
        files = zip(smk.input[f"{method} member"], smk.input[f"{method} predictions"], strict=True)
        for number, (member, predictions) in enumerate(files):
            model = read_arrays(member), read_predictions(predictions)["threshold"][0]
            fold = read_fold(smk.input.folds, number, train, smk.params.ligands)
            frame = blends_against_real(*model, fold, tracks, smk.params.seed)
            frames.append(frame.assign(variant=f"blends_{method}"))
    if test := read_chains(smk.input.test):
        frame = with_test_pwms(read_bundle(smk.input.bundle), test, tracks)
        frames.append(frame.drop(columns="position").assign(variant="test_pwms"))
    write_predictions(pd.concat(frames), smk.output[0])
