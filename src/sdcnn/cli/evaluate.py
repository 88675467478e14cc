"""`sdcnn evaluate`."""

import logging
import os
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from sdcnn.cli.progress import show_progress
from sdcnn.core.chains import UNNAMED, Chain
from sdcnn.core.errors import InputError
from sdcnn.core.parallel import usable_cores
from sdcnn.core.published_sets import PUBLISHED_SETS, SETS_IN_BRIEF, published_chains
from sdcnn.core.sources import cached_source
from sdcnn.core.text import inert
from sdcnn.inference.loading import load_model
from sdcnn.inference.model import Model
from sdcnn.inputs.labelled_sets import LabelledSet, read_labelled_set
from sdcnn.inputs.proteins import Protein
from sdcnn.predictor.results import apply_model
from sdcnn.scoring.comparison import compare
from sdcnn.scoring.outside import read_outside_predictions
from sdcnn.scoring.predictions import prediction_frame

log = logging.getLogger(__name__)

ANALOGUES = {
    "GTP": ("GDP", "GNP", "GSP", "GCP", "DGT"),
    "NAD": ("NAI", "NAP", "NDP"),
    "SAM": ("SAH",),
    "COA": ("ACO",),
}


def _labelled_set(arguments: Namespace) -> LabelledSet:
    first, *more = arguments.labels
    if not more and not os.path.exists(first) and (name := first.upper()) in PUBLISHED_SETS:
        chains = published_chains(name, cached_source(PUBLISHED_SETS[name].source), UNNAMED)
        return LabelledSet(chains, [None] * len(chains))
    if first != "-" and not os.path.exists(first):
        raise InputError(f"{first} is neither a file nor a published set ({SETS_IN_BRIEF}).")
    threads = arguments.threads or usable_cores()
    labelled = read_labelled_set(arguments.labels, {UNNAMED: arguments.ligand}, threads)
    if not any("1" in chain.labels[UNNAMED] for chain in labelled.chains):
        raise InputError(f"{first}: no binding residues. Label them 1.")
    return labelled


def _outside_predictions(
    files: Sequence[str], thresholds: Sequence[float | None], chains: Sequence[Chain]
) -> Iterator[tuple[str, pd.DataFrame]]:
    if len(thresholds) not in (0, len(files), min(len(files), 1)):
        raise InputError("Give --threshold once, or once for each file of --predictions.")
    for number, file in enumerate(files):
        frame = read_outside_predictions(file, chains)
        if (given := thresholds[number % len(thresholds)] if thresholds else None) is not None:
            frame = frame.drop(columns="called", errors="ignore").assign(threshold=given)
        elif "called" not in frame and frame["threshold"].isna().any():
            raise InputError(
                f"{file} has no column named threshold or binding. Give --threshold, with a value "
                "that was chosen without these labels."
            )
        yield f"{file} ({number + 1})" if file in files[:number] else file, frame


def _model_predictions(model: Model, labelled: LabelledSet, threads: int | None) -> pd.DataFrame:
    pairs = zip(labelled.chains, labelled.contexts, strict=True)
    proteins = [Protein(chain.id, chain.sequence, context=context) for chain, context in pairs]
    results = list(show_progress(apply_model(model, proteins, threads), len(proteins)))
    scores = np.concatenate([result.probability for result in results])
    called = np.concatenate([result.binding for result in results])
    return prediction_frame(labelled.chains, scores, model.threshold).assign(called=called)


def _model_ligand(model: Model, arguments: Namespace) -> str | None:
    """The first of the labels' ligands that the model knows, itself or else by its analogue."""
    published = PUBLISHED_SETS.get(arguments.labels[0].upper())
    named = [*arguments.ligand, *([published.ligand] if published else [])]
    named += [own for code in named for own, codes in ANALOGUES.items() if code.upper() in codes]
    known = {ligand.upper() for ligand in model.ligands}
    return next((code for code in named if code.upper() in known), None)


def run(arguments: Namespace) -> None:
    labelled = _labelled_set(arguments)
    chains, sets = labelled.chains, {"all": labelled.chains}
    predictions = dict(_outside_predictions(arguments.predictions, arguments.threshold, chains))
    if arguments.model or not predictions:
        tracks = {"anglor": arguments.anglor, "netsurfp3": arguments.netsurfp3}
        model = load_model(arguments.model or "balanced", **tracks)
        model = model.reporting(_model_ligand(model, arguments))
        sets = {"unseen": [], "trained_on": []}
        for chain in chains:
            sets["trained_on" if model.was_trained_on(chain.sequence) else "unseen"].append(chain)
        log.info(
            "%s was trained on %d of these %d chains (by identical sequence).",
            *(model.name, len(sets["trained_on"]), len(chains)),
        )
        if len(model.ligands) > 1:
            log.info("Its scores are those for %s.", model.ligand)
        name = f"{model.name} (model)" if model.name in predictions else model.name
        predictions = {name: _model_predictions(model, labelled, arguments.threads)} | predictions
    predictions = {inert(name): frame for name, frame in predictions.items()}
    table = pd.DataFrame(
        {"set": name} | record
        for name, part in sets.items()
        if part
        for record in compare(predictions, part, UNNAMED)
    )
    table.to_csv(sys.stdout, sep="\t", index=False, float_format="%.4f")
