"""`sdcnn run`."""

import os
import sys
from argparse import Namespace
from importlib.util import find_spec

from sdcnn.cli.location import workflow_folder
from sdcnn.core.errors import InputError


def run(arguments: Namespace) -> None:
    if not all(map(find_spec, ("snakemake", "tensorflow"))):
        raise InputError(
            "The workflow needs the extra sdcnn[study], which this install lacks. In a clone of "
            'sdcnn, run: uv tool install ".[study]" (or: pip install ".[study]")'
        )
    snakefile = f"--snakefile={workflow_folder() / 'Snakefile'}"
    command = [sys.executable, "-m", "snakemake", snakefile, *arguments.snakemake_arguments]
    os.execv(sys.executable, command)
