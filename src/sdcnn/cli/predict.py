"""`sdcnn predict`."""

import itertools
from argparse import Namespace
from pathlib import Path
from typing import Any

from sdcnn.cli.progress import show_progress
from sdcnn.core.errors import InputError
from sdcnn.inference.loading import load_model
from sdcnn.predictor.inputs import Inputs
from sdcnn.predictor.outputs import Outputs
from sdcnn.predictor.report import Report
from sdcnn.predictor.results import apply_model
from sdcnn.predictor.tsv import ResidueTable, SummaryTable


def run(arguments: Namespace) -> None:
    inputs = Inputs(arguments.inputs)
    if arguments.structures and not inputs.has_structures:
        raise InputError("--structures needs a PDB or mmCIF input.")
    if [arguments.output, arguments.summary, arguments.report].count("-") > 1:
        raise InputError("Only one output can go to stdout. Name a file with -o.")
    with Outputs([*arguments.inputs, arguments.model, *arguments.netsurfp3]) as outputs:
        tables: list[Any] = [ResidueTable(outputs.open(arguments.output), inputs.has_structures)]
        if arguments.summary:
            tables.append(SummaryTable(outputs.open(arguments.summary)))
        page = outputs.open(arguments.report) if arguments.report else None

        # A file with nothing to score should fail before a model is downloaded.
        proteins = iter(inputs)
        first = next(proteins)
        model = load_model(arguments.model, anglor=arguments.anglor, netsurfp3=arguments.netsurfp3)
        documents: list[Any] = [Report(page, model)] if page else []
        if arguments.structures:
            from sdcnn.predictor.painting import Painter

            documents.append(Painter(Path(arguments.structures), outputs.write))

        everything = itertools.chain([first], proteins)
        results = apply_model(model, everything, arguments.threads, arguments.assume_binding)
        for result in show_progress(results):
            for writer in (*tables, *documents):
                writer.add(result)
        for document in (*documents, outputs):
            document.flush()
