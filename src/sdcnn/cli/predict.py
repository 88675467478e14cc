"""`sdcnn predict`."""

import logging
from argparse import Namespace
from pathlib import Path
from typing import Any

from sdcnn.cli.progress import show_progress
from sdcnn.core.errors import InputError
from sdcnn.inference.first_pass import FIRST_PASS_MODEL
from sdcnn.inference.loading import load_model
from sdcnn.inference.model import Model
from sdcnn.inputs.user_files import Inputs
from sdcnn.predictor.formats import format_of
from sdcnn.predictor.outputs import Outputs
from sdcnn.predictor.painting import Painter
from sdcnn.predictor.report import Report
from sdcnn.predictor.results import Result, apply_model
from sdcnn.predictor.sites import describe_uncalled
from sdcnn.predictor.table_writers import ResidueTable, SummaryTable, site_writer

SMALL_RUN = 20
"""Up to this many proteins, their uncalled pockets are mentioned."""

log = logging.getLogger(__name__)


def _mention_uncalled(result: Result, model: Model) -> None:
    if result.scores.first_pass_only:
        log.info(
            "%s is unlikely to bind %s, so it stopped at the first pass, with the scores of %s. "
            "--assume-binding runs %s on it.",
            *(result.protein.id, model.ligand, FIRST_PASS_MODEL, model.name),
        )
    for pocket in result.uncalled:
        ends = result.names(pocket.positions[[0, -1]]).replace(" ", " to ")
        log.info(
            "%s has a pocket of %d residues, %s, that %s",
            *(result.protein.id, len(pocket.positions), ends, describe_uncalled(pocket, model)),
        )


def run(arguments: Namespace) -> None:
    inputs = Inputs(arguments.inputs)
    if arguments.structures and not inputs.has_structures:
        raise InputError("--structures needs a PDB or mmCIF input.")
    read = [*arguments.inputs, *(source.path for source in inputs.sources)]
    with Outputs([*read, arguments.model, *arguments.netsurfp3]) as outputs:
        tables: list[Any] = [ResidueTable(outputs, arguments.output, inputs.has_structures)]
        if arguments.summary:
            tables.append(SummaryTable(outputs, arguments.summary))
        if arguments.sites:
            tables.append(site_writer(outputs, arguments.sites))
        if page := arguments.report:
            format_of(page, ["html"])
            page = outputs.open(page)

        model = load_model(arguments.model, anglor=arguments.anglor, netsurfp3=arguments.netsurfp3)
        model = model.reporting(arguments.ligand)
        documents: list[Any] = (
            [Report(page, model, inputs, arguments.assume_binding)] if page else []
        )
        if arguments.structures:
            documents.append(Painter(Path(arguments.structures), outputs))

        results = apply_model(model, inputs, arguments.threads, arguments.assume_binding)
        for result in show_progress(results, len(inputs.lengths)):
            for writer in (*tables, *documents):
                writer.add(result)
            if len(inputs.lengths) <= SMALL_RUN:
                _mention_uncalled(result, model)
        for document in (*documents, outputs):
            document.flush()
