"""`sdcnn run`."""

import os
import sys
from argparse import Namespace
from importlib.util import find_spec

from sdcnn.cli.location import workflow_folder
from sdcnn.core.errors import InputError
from sdcnn.core.text import require_utf8


def run(arguments: Namespace) -> None:
    if not all(map(find_spec, ("snakemake", "tensorflow"))):
        raise InputError(
            "The workflow needs the extra sdcnn[study], which this install lacks. In a clone of "
            'sdcnn, run: uv tool install ".[study]" (or: pip install ".[study]")'
        )
    # Snakemake reads these before the workflow can check them.
    for word in arguments.snakemake_arguments:
        if word.endswith((".yaml", ".yml", ".json")):
            require_utf8(word.removeprefix("--configfile="))
    snakefile = f"--snakefile={workflow_folder() / 'Snakefile'}"
    command = [sys.executable, "-m", "snakemake", snakefile, *arguments.snakemake_arguments]
    os.execv(sys.executable, command)
