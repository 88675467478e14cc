"""`sdcnn evaluate`."""

import logging
import sys
from argparse import Namespace

import numpy as np
import pandas as pd

from sdcnn.cli.progress import show_progress
from sdcnn.core.chains import UNNAMED
from sdcnn.core.errors import InputError
from sdcnn.core.layouts import read_labelled
from sdcnn.inference.loading import load_model
from sdcnn.inputs.proteins import Protein
from sdcnn.predictor.results import apply_model
from sdcnn.scoring.metrics import score, summarise
from sdcnn.scoring.predictions import prediction_frame, with_labels

REPLICATES = 1000

log = logging.getLogger(__name__)


def run(arguments: Namespace) -> None:
    chains = read_labelled(arguments.chains, UNNAMED, arguments.ligand)
    if not any("1" in chain.labels[UNNAMED] for chain in chains):
        raise InputError(f"{arguments.chains}: no binding residues. Label them 1.")
    model = load_model(arguments.model, anglor=arguments.anglor, netsurfp3=arguments.netsurfp3)
    known = [chain for chain in chains if model.was_trained_on(chain.sequence)]
    unseen = [chain for chain in chains if not model.was_trained_on(chain.sequence)]
    log.info(
        "%s was trained on %d of these %d chains (by identical sequence).",
        *(model.name, len(known), len(chains)),
    )
    results = apply_model(model, (Protein(c.id, c.sequence) for c in chains), arguments.threads)
    scores = np.concatenate([r.scores.probability for r in show_progress(results, len(chains))])
    predictions = prediction_frame(chains, scores, model.threshold)
    table = pd.DataFrame(
        {"set": name, "chains": len(part)}
        | summarise(score(with_labels(predictions, part, UNNAMED), REPLICATES))
        for name, part in (("unseen", unseen), ("trained_on", known))
        if part
    )
    table.to_csv(sys.stdout, sep="\t", index=False, float_format="%.4f")
