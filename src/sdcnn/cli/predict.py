"""`sdcnn predict`."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from sdcnn.cli.progress import show_progress
from sdcnn.core.errors import InputError
from sdcnn.inference.loading import load_model
from sdcnn.inputs.user_files import Inputs
from sdcnn.predictor.outputs import Outputs
from sdcnn.predictor.painting import Painter
from sdcnn.predictor.report import Report
from sdcnn.predictor.results import apply_model
from sdcnn.predictor.tsv import ResidueTable, SummaryTable


def run(arguments: Namespace) -> None:
    inputs = Inputs(arguments.inputs)
    if arguments.structures and not inputs.has_structures:
        raise InputError("--structures needs a PDB or mmCIF input.")
    read = [*arguments.inputs, *(source.path for source in inputs.sources)]
    with Outputs([*read, arguments.model, *arguments.netsurfp3]) as outputs:
        tables: list[Any] = [ResidueTable(outputs.open(arguments.output), inputs.has_structures)]
        if arguments.summary:
            tables.append(SummaryTable(outputs.open(arguments.summary)))
        page = outputs.open(arguments.report) if arguments.report else None

        model = load_model(arguments.model, anglor=arguments.anglor, netsurfp3=arguments.netsurfp3)
        documents: list[Any] = [Report(page, model)] if page else []
        if arguments.structures:
            documents.append(Painter(Path(arguments.structures), outputs))

        results = apply_model(model, inputs, arguments.threads, arguments.assume_binding)
        for result in show_progress(results, len(inputs.lengths)):
            for writer in (*tables, *documents):
                writer.add(result)
        for document in (*documents, outputs):
            document.flush()
