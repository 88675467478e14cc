"""`sdcnn run`."""

import os
import sys
from argparse import Namespace

from sdcnn.cli.location import workflow_folder


def run(arguments: Namespace) -> None:
    snakefile = f"--snakefile={workflow_folder() / 'Snakefile'}"
    command = [sys.executable, "-m", "snakemake", snakefile, *arguments.snakemake_arguments]
    os.execv(sys.executable, command)
